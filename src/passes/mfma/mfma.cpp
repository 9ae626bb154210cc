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
#include "ir/editor.h"
#include "ir/encoding/select.h"
#include "passes/mfma/mir_banks.h"
#include "regalloc/allocator.h"
#include "support/bytes.h"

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

/// Why the function's registers must stay as they are.
std::optional<std::string_view> skip_reason_of(const ir::Function& function,
                                               isa::RegisterCounts named) {
  if (function.any_instruction(ir::clobbers_all_registers) ||
      std::ranges::any_of(function.blocks, &ir::Block::is_exit))
    return "other code sees this function's registers";
  if (function.is_shared) return "another function runs this code too";
  if (!analysis::DefUse::can_describe(function)) return "register numbers are dynamic";
  if (!function.kernel || !function.target().has(isa::Feature::unified_register_file)) return {};
  const isa::RegisterCounts allocated = function.kernel->registers;
  if (named.vgprs > allocated.vgprs) return "the VGPRs reach into the AGPRs";
  if (named.agprs > allocated.agprs) return "the descriptor sets aside too few AGPRs";
  return {};
}

/// A kernel may take more registers as long as its occupancy stays. Other code may take no more.
regalloc::Budget budget_of(const ir::Function& function, isa::RegisterCounts named) {
  constexpr unsigned bank_size = isa::vector_bank_size;
  const isa::Target& target = function.target();
  if (!function.kernel) return {named.vgprs, named.agprs, 2 * bank_size};
  const isa::RegisterCounts allocated = function.kernel->registers;
  if (!target.has(isa::Feature::unified_register_file))
    return {allocated.vgprs, allocated.vgprs, 2 * bank_size};
  const isa::RegisterFile& file = target.chip->registers;
  const unsigned waves = isa::occupancy(target, {.vgprs = isa::unified_count(allocated)});
  const unsigned total = file.total / waves / file.granule * file.granule;
  return {std::min(total, bank_size), bank_size, total};
}

/// Returns false, with `function` partly edited, if an instruction cannot take its new registers.
bool renumber(ir::Function& function, const regalloc::Webs& webs,
              const regalloc::Assignment& assignment) {
  ir::Editor editor(function);
  std::vector<Position> identity_copies;
  for (auto ref = webs.operand_refs.begin(); ref != webs.operand_refs.end();) {
    const Position at = ref->at;
    const ir::Instruction& instruction = function[at];
    ir::Operands operands = llvm::to_vector<16>(instruction.explicit_operands());
    bool has_moved = false;
    for (; ref != webs.operand_refs.end() && ref->at == at; ++ref) {
      ir::Operand& operand = operands[ref->slot];
      const regalloc::PhysReg place = assignment.register_of(*ref);
      const mc::Register moved = mc::Register::of(place.bank, place.index, operand.reg().dwords());
      has_moved = has_moved || !operand.is(moved);
      operand = {ir::Operand::of(moved), operand.flags};
    }
    if (!has_moved) continue;
    if (regalloc::is_vector_copy(instruction, *function.isa) &&
        operands[0].same_value(operands[1])) {
      // A block keeps one instruction, for the branches that come to it.
      editor.replace(at, ir::make_nop(*function.isa, 1));
      identity_copies.push_back(at);
    } else if (auto moved = ir::in_any_bank_form(*instruction.opcode, operands, function)) {
      editor.replace(at, std::move(*moved));
    } else {
      return false;
    }
  }
  editor.erase_all(identity_copies);
  return true;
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

/// Fits the descriptor to the registers that are now used. A cap on the occupancy stays: such a
/// kernel gets no fewer registers than it had, and its budget keeps it from getting too many.
void update_allocation(ir::Kernel& kernel, isa::RegisterCounts used, const isa::Target& target) {
  kernel.new_register_counts = {.vgprs = used.vgprs, .agprs = used.agprs};
  if (!target.has(isa::Feature::unified_register_file)) return;
  auto total =
      static_cast<unsigned>(align_up(isa::unified_count(used), isa::descriptor_granule(target)));
  if (kernel.is_capped) total = std::max(total, isa::unified_count(kernel.registers));
  kernel.registers.vgprs = static_cast<unsigned>(align_up(std::max(used.vgprs, 1U), 4));
  kernel.registers.agprs = total - kernel.registers.vgprs;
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
  if (const auto reason = skip_reason_of(function, named)) return give_up(*reason);

  const regalloc::Webs webs = regalloc::find_webs(context.analyses.get<analysis::DefUse>());
  const auto& loops = context.analyses.get<analysis::LoopInfo>();
  const auto [assignment, missed_copies] =
      allocate(webs, function, loops, budget_of(function, named));
  for (const auto& [copy, failure] : missed_copies) {
    if (function[copy.to.at].opcode->has(Trait::copies_accumulator) &&
        !(assignment && assignment->is_identity(copy)))
      remarks.miss("mfma", function, copy.to.at, fmt::format("stays: {}", describe(failure)));
  }
  if (!assignment) return;
  ir::Function result = function;
  if (!renumber(result, webs, *assignment)) return give_up("an instruction cannot be renumbered");

  if (agpr_moves_in_loops(result, loops) > agpr_moves_in_loops(function, loops))
    return give_up("that would bring more moves into a loop");
  if (result.kernel) update_allocation(*result.kernel, assignment->counts, result.target());
  result.is_renumbered = true;
  function = std::move(result);
}

}  // namespace wavehone::passes
