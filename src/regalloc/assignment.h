// Gives each bundle its registers.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "regalloc/coalescing.h"
#include "regalloc/live_reg_matrix.h"
#include "regalloc/register_file.h"

namespace wavehone::regalloc {

/// Which bundles keep their registers where they can.
enum class HintPolicy : std::uint8_t { none, urgent, all };

struct Strategy {
  HintPolicy hints = HintPolicy::none;
  std::span<const WebIndex> urgent;  ///< bundles that come before the others
  bool has_padding = true;
};

struct Assignment {
  [[nodiscard]] PhysReg register_of(const OperandRef& ref) const {
    return {registers[ref.web].bank, registers[ref.web].index + ref.column};
  }
  [[nodiscard]] bool is_identity(const Copy& copy) const {
    return register_of(copy.to) == register_of(copy.from);
  }

  std::vector<PhysReg> registers;  ///< by web
  isa::RegisterCounts counts;
  std::optional<WebIndex> unassigned;  ///< a bundle that did not fit; the rest is then invalid
};

/// Assigns registers to one set of bundles, under any number of strategies.
class Assigner {
 public:
  Assigner(const Webs& webs, const Bundles& bundles, Budget budget);

  [[nodiscard]] Assignment assign(const Strategy& strategy) const;

 private:
  class Attempt;

  /// The properties of a bundle that no strategy changes.
  struct Item {
    WebIndex bundle = 0;
    WebIndex bank_class = 0;
    Banks banks;
    unsigned width = 0;
    std::optional<unsigned> parity;
    std::uint64_t area = 0;
    std::size_t next_of_class = 0;  ///< in `items_`; the last leads back to the first
    std::size_t first_mask = 0;
    std::size_t first_padding = 0;  ///< the masks of its padding follow those of its segments
    std::size_t end_mask = 0;
  };

  const Webs& webs_;
  const Bundles& bundles_;
  Budget budget_;
  std::vector<Item> items_;  ///< sorted by width, then by area, descending
  std::vector<LiveRegMatrix::WordMask> masks_;
};

}  // namespace wavehone::regalloc
