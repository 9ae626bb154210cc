// Gives one user of a DPP move the move's source and control.
#pragma once

#include <vector>

#include "passes/dpp/move.h"

namespace wavehone::passes {

/// The rewrite of one user. Instructions are in program order.
struct CombinedUser {
  ir::Position at;
  std::vector<ir::Instruction> instructions;  ///< replace the user
  std::vector<ir::Instruction> hoisted;       ///< replace the move
  bool needs_copy = false;                    ///< one of the instructions is a new move
};

OrMissed<CombinedUser> combine(const DppMove& move, const DppUse& use,
                               const analysis::DefUse& def_use);

}  // namespace wavehone::passes
