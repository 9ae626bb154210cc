// Finds new code for one block: an order, and registers that allow it.
#pragma once

#include <vector>

#include "passes/schedule/plan.h"

namespace wavehone::passes::scheduling {

struct BlockTask {
  const Region& region;
  const Surroundings& surroundings;
  Tail tail;
  BankCounts register_limits{};
  bool keeps_order = false;
  unsigned trials = 0;  ///< that the search may make, besides a few fixed ones
};

/// The plans that beat the block's code and lose at no latency, the best last. At most one moves
/// instructions.
std::vector<Plan> plan_block(const BlockTask& task, hazards::HazardRecognizer& recognizer);

}  // namespace wavehone::passes::scheduling
