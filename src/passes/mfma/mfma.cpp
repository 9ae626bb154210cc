// v_accvgpr_read_b32  v8, a0
// v_mul_f32           v8, v1, v8              =>   v_mul_f32  v8, v1, v8
// v_accvgpr_write_b32 a0, v8                       v_mfma     v[8:11], v2, v3, v[8:11]
// v_mfma              a[0:3], v2, v3, a[0:3]
//
// The code already has registers, so this allocator may give up: it never spills, adds no copy, and
// changes nothing unless fewer copies remain.
#include "passes/mfma/mfma.h"

#include <algorithm>

#include "analysis/register_usage.h"
#include "passes/mfma/mir_banks.h"
#include "regalloc/allocator.h"
#include "regalloc/rewriter.h"

namespace wavehone::passes {
namespace {

using ir::Position;
using isa::Trait;

std::optional<Position> first_agpr_copy(const ir::Function& function) {
  std::optional<Position> first;
  function.for_each_position([&](Position at) {
    if (!first && function[at].opcode->has(Trait::copies_accumulator) &&
        regalloc::is_vector_copy(function[at], *function.isa))
      first = at;
  });
  return first;
}

std::size_t agpr_moves_in_loops(const ir::Function& function, const analysis::LoopInfo& loops) {
  std::size_t count = 0;
  function.for_each_position([&](Position at) {
    if (loops.depth(at.block) > 0 && function[at].opcode->has(Trait::copies_accumulator)) ++count;
  });
  return count;
}

std::string_view describe(regalloc::CoalesceFailure failure) {
  switch (failure) {
    case regalloc::CoalesceFailure::banks:
      return "other instructions tie its two ends to different banks";
    case regalloc::CoalesceFailure::pin: return "a value that must keep its register is in the way";
    case regalloc::CoalesceFailure::tuples:
      return "its two ends have places in tuples that do not line up";
    case regalloc::CoalesceFailure::interference:
      return "one end changes while the other is still needed";
    case regalloc::CoalesceFailure::pressure: break;
  }
  return "there is no room for its two ends in one register";
}

/// A kernel that gets its LDS at launch was tuned for a launch that we do not know. Its LDS may
/// allow no more waves, or its author may have asked for none, so the scheduler gets the registers.
std::optional<unsigned> occupancy_cap(const ir::Function& function, const Tuning& tuning) {
  if (tuning.max_occupancy || !timing::has_unknown_lds(function, tuning.launch))
    return tuning.max_occupancy;
  isa::RegisterCounts vectors = function.kernel->registers;
  vectors.sgprs = 0;
  return isa::occupancy(function.target(), vectors);
}

}  // namespace

void choose_banks(ir::Function& function, Context& context) {
  Remarks& remarks = context.remarks;
  if (function.is_mir()) return choose_virtual_banks(function, context);
  const std::optional<Position> first = first_agpr_copy(function);
  if (!first) return;
  const auto give_up = [&](std::string_view reason) {
    remarks.miss("mfma", function, *first, fmt::format("no copy is removed: {}", reason));
  };
  const isa::RegisterCounts named = analysis::registers_named(function);
  if (const auto reason = regalloc::why_registers_stay(function, named)) return give_up(*reason);

  const regalloc::Webs webs = regalloc::find_webs(context.analyses.get<analysis::DefUse>());
  const auto& loops = context.analyses.get<analysis::LoopInfo>();
  const auto [assignment, missed_copies] =
      allocate(webs, function, loops, regalloc::budget_of(function, named));
  for (const auto& [copy, failure] : missed_copies) {
    if (function[copy.to.at].opcode->has(Trait::copies_accumulator) &&
        !(assignment && assignment->is_identity(copy)))
      remarks.miss("mfma", function, copy.to.at, fmt::format("stays: {}", describe(failure)));
  }
  if (!assignment) return;
  ir::Function result = function;
  if (!regalloc::renumber(result, webs, *assignment))
    return give_up("an instruction cannot be renumbered");

  if (agpr_moves_in_loops(result, loops) > agpr_moves_in_loops(function, loops))
    return give_up("that would bring more moves into a loop");
  if (result.kernel) {
    regalloc::update_allocation(*result.kernel, assignment->counts, result.target(),
                                occupancy_cap(function, context.tuning));
    if (result.kernel->is_capped && !function.kernel->is_capped && !context.tuning.max_occupancy)
      remarks.miss("mfma", function, {},
                   "the occupancy stays, though more waves might fit: pass --lds");
  }
  result.is_renumbered = true;
  function = std::move(result);
}

}  // namespace wavehone::passes
