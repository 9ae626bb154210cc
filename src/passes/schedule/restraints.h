// What must stay as it is in a function that is scheduled.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "analysis/loops.h"
#include "passes/context.h"
#include "passes/schedule/region.h"

namespace wavehone::passes::scheduling {

enum class Freedom : std::uint8_t { none, waits_only, full };

struct BlockFreedom {
  Freedom freedom = Freedom::full;
  std::string_view reason;  ///< why it is not full
  ir::Position cause;
};

struct FunctionRestraints {
  Restraints of_instructions;
  std::vector<BlockFreedom> of_blocks;
};

/// The result refers to `function` and `context`.
FunctionRestraints find_restraints(const ir::Function& function, const analysis::LoopInfo& loops,
                                   const LateContext& context);

}  // namespace wavehone::passes::scheduling
