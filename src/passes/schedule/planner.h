// Plans every block of a function, the innermost loops first, within a budget of work.
#pragma once

#include <vector>

#include "analysis/loops.h"
#include "passes/context.h"
#include "passes/schedule/plan.h"
#include "timing/loop_path.h"

namespace wavehone::passes::scheduling {

/// By block: as `plan_block` gives them.
using Plans = std::vector<std::vector<Plan>>;

Plans plan_function(const ir::Function& function, const analysis::LoopInfo& loops,
                    const timing::Machine& machine, timing::Residency residency,
                    const LateContext& context);

/// One trip of `loop`. Fetch stalls are left out, as `align` places the code afterwards.
timing::LoopPath unaligned_path(timing::LoopPaths& paths, const analysis::Loop& loop);

/// The end of `block`, as far back as a hazard reaches, without the padding that may follow it.
Tail tail_of(const ir::Function& function, ir::BlockIndex block, unsigned window);

}  // namespace wavehone::passes::scheduling
