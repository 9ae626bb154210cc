// Gives MIR's carry operations the encoding in which they can take a literal.
#include <algorithm>

#include "ir/editor.h"
#include "ir/encoding/select.h"
#include "isa/alu_ops.h"
#include "isa/constants.h"
#include "passes/fold/copy_propagation.h"
#include "passes/fold/fold.h"
#include "passes/fold/fold_operand.h"

namespace wavehone::passes {
namespace {

using analysis::DefUse;
using ir::Instruction;
using ir::Operand;
using ir::Position;

bool holds_literal(const ir::Source& source, const DefUse& def_use, Position at) {
  if (!source.value.is_register()) return false;
  if (const std::optional<std::uint32_t> dword = dword_in(def_use, source.value, at)) {
    return !isa::inline_delivering(*dword, mc::ValueType::int32);
  }
  return std::ranges::any_of(equivalents_of(def_use, source.value.reg(), at), &Operand::is_opaque);
}

bool has_long_carry(const Instruction& instruction, const isa::InstructionSet& set) {
  return instruction.opcode->is_long() && isa::without_carry(set, *instruction.opcode) != nullptr;
}

// d, c = v_add_co_u32_e64 k, b   =>   d = v_add_co_u32_e32 k, b
//                                     c = COPY vcc
std::optional<Instruction> shortened(const DefUse& def_use, Position at, mc::Register vcc) {
  const ir::Function& function = def_use.function();
  std::optional<ir::Alu> alu = ir::Alu::of(function[at], *function.isa);
  if (!alu || !alu->lane_mask->reg().is_virtual() || !def_use.is_dead(at, vcc)) return {};
  if (holds_literal(alu->sources[1], def_use, at)) alu = alu->commuted(*function.isa);
  if (!alu || !holds_literal(alu->sources[0], def_use, at)) return {};
  alu->lane_mask = Operand::of(vcc);
  for (Instruction& each : ir::encodings(*alu, function)) {
    if (!each.opcode->is_long() && each.find(mc::Role::src0)->same_value(alu->sources[0].value))
      return std::move(each);
  }
  return {};
}

}  // namespace

void shorten_carries(ir::Function& function, analysis::AnalysisManager& analyses) {
  if (function.target().has(isa::Feature::vop3_literal)) return;
  const mc::Register vcc = function.target().lane_mask(mc::named::vcc);
  std::vector<Position> candidates;
  function.for_each_position([&](Position at) {
    if (has_long_carry(function[at], *function.isa)) candidates.push_back(at);
  });
  if (candidates.empty()) return;

  const auto& def_use = analyses.get<DefUse>();
  ir::Editor editor(function);
  for (const Position at : candidates) {
    std::optional<Instruction> changed = shortened(def_use, at, vcc);
    if (!changed) continue;
    const Operand carry = *function[at].find(mc::Role::sdst);
    if (!def_use.is_dead(at, carry.reg())) {
      editor.insert({at.block, at.index + 1},
                    *make_copy(carry, {Operand::of(vcc), ir::OperandFlag::kill}, function));
    }
    editor.replace(at, std::move(*changed));
  }
  editor.commit();
}

}  // namespace wavehone::passes
