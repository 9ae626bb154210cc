// Gives one user of a DPP move the move's source and control.
#pragma once

#include <vector>

#include "passes/dpp/move.h"

namespace wavehone::passes {

/// What becomes of one user. Instructions are in the order in which they run.
struct CombinedUser {
  ir::Position at;
  std::vector<ir::Instruction> instructions;  ///< take its place
  std::vector<ir::Instruction> hoisted;       ///< take the place of the move
  bool needs_copy = false;                    ///< one of all these is a new move
};

OrObstacle<CombinedUser> combine(const DppMove& move, const DppUse& use,
                                 const analysis::DefUse& def_use);

}  // namespace wavehone::passes
