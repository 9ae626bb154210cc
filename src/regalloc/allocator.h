// Chooses the copies to keep, and a register for every web.
#pragma once

#include <cstdint>
#include <optional>

#include "regalloc/assignment.h"

namespace wavehone::regalloc {

/// The cost of one instruction at this loop depth.
std::uint64_t weight_at(unsigned depth);

/// Why a copy stays, if it does.
struct MissedCopy {
  Copy copy;
  CoalesceFailure failure = CoalesceFailure::pressure;
};

struct Allocation {
  std::optional<Assignment> assignment;   ///< nothing if no copy can go within the budget
  std::vector<MissedCopy> missed_copies;  ///< one for each copy
};

Allocation allocate(const Webs& webs, const ir::Function& function, const analysis::LoopInfo& loops,
                    Budget budget);

}  // namespace wavehone::regalloc
