// The bytes of LDS that the waves of a workgroup touch with one instruction.
#pragma once

#include <bitset>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "checks/mistakes/work_item_values.h"

namespace wavehone::checks {

using Waves = std::bitset<WorkItemValues::max_work_items / 32>;

/// `size` bytes at each offset from each work-item's `base`.
struct Footprint {
  /// Of a DS load or store, or a direct-to-LDS load. Nothing if its address is unknown.
  static std::optional<Footprint> of(const ir::Instruction& access, const WorkItemValues& values,
                                     const isa::Target& target);

  WorkItemValues::Value base;
  std::array<std::uint32_t, 2> offsets{};  ///< the same twice, if the access has one
  std::uint32_t size = 0;
  // The hull of the bytes.
  std::int64_t first = 0;
  std::int64_t end = 0;
};

class FootprintComparer {
 public:
  explicit FootprintComparer(const ir::Function& function);

  /// A byte that both touch, in two different `waves` or else within one.
  std::optional<std::int64_t> shared_byte(const Footprint& left, const Footprint& right,
                                          Waves waves, bool between_waves) {
    if (left.end <= right.first || right.end <= left.first) return {};
    return search(left, right, waves, between_waves);
  }

 private:
  /// Sorted pairs of an address and a wave.
  using Addresses = std::vector<std::pair<std::int64_t, unsigned>>;

  std::optional<std::int64_t> search(const Footprint& left, const Footprint& right, Waves waves,
                                     bool between_waves);
  const Addresses& addresses_in(const WorkItemValues::Value& base);

  unsigned work_items_;
  unsigned wave_size_;
  std::map<WorkItemValues::Value, Addresses> sorted_;  ///< many accesses share a base
};

}  // namespace wavehone::checks
