#include "passes/dpp/exec_modes.h"

#include <algorithm>

#include "isa/dpp.h"

namespace wavehone::passes {
namespace {

using ir::Instruction;
using ir::Position;
using isa::ExecMode;

std::size_t index_of(const Instruction& instruction) {
  return static_cast<std::size_t>(instruction.id);
}

/// Whether a result goes where the analysis does not follow. No mode is demanded through EXEC.
bool escapes(const Instruction& instruction, Position at, const analysis::DefUse& def_use) {
  return std::ranges::any_of(instruction.operands, [&](const ir::Operand& each) {
    if (!each.is_definition()) return false;
    if (each.reg().is_virtual()) return !def_use.definition(each.reg(), at);
    return !each.flags.has(ir::OperandFlag::dead) && !each.overlaps(mc::named::exec);
  });
}

}  // namespace

ExecModes::ExecModes(const analysis::DefUse& def_use) : def_use_(def_use) {
  const ir::Function& function = def_use.function();
  if (!function.is_ssa()) return;
  // Any instruction may stay in whole-quad mode for its neighbours' sake, but not in a strict mode.
  ExecMode ambient = ExecMode::exact;
  ExecMode widest = ExecMode::exact;
  function.for_each_position([&](Position at) {
    const isa::Opcode& opcode = *function[at].opcode;
    if (!isa::may_widen_exec(opcode)) return;
    const ExecMode mode = std::max(isa::mode_demanded_by(opcode), ExecMode::whole_quad);
    if (mode == ExecMode::whole_quad) ambient = mode;
    widest = std::max(widest, mode);
  });
  if (widest == ExecMode::exact) return;

  at_least_.assign(function.id_count + 1, ExecMode::exact);
  at_most_.assign(function.id_count + 1, ambient);
  function.for_each_position([&](Position at) {
    const Instruction& instruction = function[at];
    const ExecMode mode = isa::mode_demanded_by(*instruction.opcode);
    raise(at_most_, at, escapes(instruction, at, def_use) ? widest : mode, false);
    // llc deletes a marker that nothing reads.
    if (mode != ExecMode::exact && instruction.operands[0].is_register() &&
        !def_use.is_dead(at, instruction.operands[0].reg()))
      raise(at_least_, at, mode, true);
  });
}

void ExecModes::raise(Modes& modes, Position start, ExecMode mode, bool is_certain) const {
  const ir::Function& function = def_use_.function();
  SmallVector<Position, 16> pending{start};
  while (!pending.empty()) {
    const Position at = pending.pop_back_val();
    const Instruction& instruction = function[at];
    if (modes[index_of(instruction)] >= mode) continue;
    if (is_certain && at != start && !isa::passes_mode_on(*instruction.opcode)) continue;
    modes[index_of(instruction)] = mode;
    for (const ir::Operand& operand : instruction.operands) {
      if (!operand.is_use() || !operand.reg().is_virtual()) continue;
      if (is_certain && operand.flags.has(ir::OperandFlag::undef)) continue;
      if (const auto definition = def_use_.definition(operand.reg(), at))
        pending.push_back(*definition);
    }
  }
}

std::optional<ExecMode> ExecModes::at(Position at) const {
  if (at_least_.empty()) return ExecMode::exact;
  const std::size_t index = index_of(def_use_.function()[at]);
  return at_least_[index] == at_most_[index] ? std::optional(at_least_[index]) : std::nullopt;
}

}  // namespace wavehone::passes
