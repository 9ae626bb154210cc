// Where new code can go before a loop, and which registers it can touch there.
#pragma once

#include <optional>

#include "analysis/loops.h"

namespace wavehone::passes {

bool contains(const analysis::Loop& loop, ir::BlockIndex block, const analysis::LoopInfo& loops);

/// The last instruction of the only block from which control enters `loop`, unless that block is in
/// another loop than those around `loop`.
std::optional<ir::Position> last_before(const analysis::Loop& loop, const analysis::LoopInfo& loops,
                                        const ir::Function& function);

/// Whether `from` is near `to` in one block, and no instruction between them touches `value`.
bool is_untouched_between(mc::Register value, ir::Position from, ir::Position to,
                          const ir::Function& function);

/// Whether a load into `value` may be in flight before the instruction at `at`. A load has landed
/// once an instruction has touched its register.
bool may_be_loading(mc::Register value, ir::Position at, const ir::Function& function);

}  // namespace wavehone::passes
