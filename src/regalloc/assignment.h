// Gives each bundle its registers.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "regalloc/coalescing.h"
#include "regalloc/live_reg_matrix.h"

namespace wavehone::regalloc {

/// The most registers that a function may have.
struct Budget {
  unsigned vgprs = 0;
  unsigned agprs = 0;
  unsigned total = 0;  ///< where the two banks share a file
};

/// Which bundles keep their registers where they can.
enum class HintPolicy : std::uint8_t { none, urgent, all };

struct Packing {
  HintPolicy stay = HintPolicy::none;
  std::span<const WebIndex> urgent;  ///< bundles that come before the others
  bool has_padding = true;
};

struct Assignment {
  [[nodiscard]] Place place_of(const OperandRef& ref) const {
    return {places[ref.web].bank, places[ref.web].index + ref.column};
  }
  [[nodiscard]] bool is_idle(const Copy& copy) const {
    return place_of(copy.to) == place_of(copy.from);
  }

  std::vector<Place> places;  ///< by web
  isa::RegisterCounts counts;
  std::optional<WebIndex> left_over;  ///< the bundle that found no room; then the rest is void
};

/// Places one set of bundles, in as many ways as it is asked to.
class Assigner {
 public:
  Assigner(const Webs& webs, const Bundles& bundles, Budget budget);

  [[nodiscard]] Assignment place(const Packing& packing) const;

 private:
  class Attempt;

  /// What no packing changes of a bundle.
  struct Item {
    WebIndex bundle = 0;
    WebIndex bank_class = 0;
    Banks banks;
    unsigned width = 0;
    std::optional<unsigned> parity;
    std::uint64_t area = 0;
    std::size_t next_of_class = 0;  ///< in `items_`; the last leads back to the first
    std::size_t first_mask = 0;
    std::size_t first_padding = 0;  ///< its margins' stamps follow those of its life
    std::size_t end_mask = 0;
  };

  const Webs& webs_;
  const Bundles& bundles_;
  Budget budget_;
  std::vector<Item> items_;  ///< wide ones first, then long ones
  std::vector<LiveRegMatrix::WordMask> masks_;
};

}  // namespace wavehone::regalloc
