// LDS banks and cache lines, and what they make an access cost.
#pragma once

#include <cstdint>
#include <span>

#include "isa/target.h"

namespace wavehone::emulator {

/// One lane's part of an access.
struct LaneAccess {
  std::uint64_t address;
  unsigned bytes;
  unsigned lane;
};

struct LdsCost {
  unsigned cycles = 0;
  unsigned conflicts = 0;  ///< the cycles beyond one for each group of lanes
};

/// The lanes are served in groups. Each cycle, a bank gives one dword to any lanes of one group.
/// `accesses` has at most one entry for each lane, and all have the same size.
LdsCost lds_cost(const isa::Target& target, std::span<const LaneAccess> accesses, bool is_write);

unsigned count_cache_lines(const isa::Target& target, std::span<const LaneAccess> accesses);

}  // namespace wavehone::emulator
