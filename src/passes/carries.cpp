#include "passes/carries.h"

#include <algorithm>
#include <ranges>

#include "ir/editing.h"
#include "ir/selector.h"
#include "isa/algebra.h"
#include "isa/constants.h"
#include "passes/provenance.h"
#include "passes/substitution.h"

namespace wavehone::passes {
namespace {

using analysis::Facts;
using ir::Instruction;
using ir::Operand;
using ir::Position;

bool holds_literal(const ir::Source& source, const Facts& facts, Position at) {
  if (!source.value.is_register()) return false;
  if (const std::optional<std::uint32_t> dword = dword_in(facts, source.value, at)) {
    return !isa::inline_delivering(*dword, mc::ValueType::int32);
  }
  return std::ranges::any_of(equivalents_of(facts, source.value.reg(), at), &Operand::is_opaque);
}

bool has_long_carry(const Instruction& instruction, const isa::InstructionSet& set) {
  return instruction.opcode->is_long() && isa::without_carry(set, *instruction.opcode) != nullptr;
}

// d, c = v_add_co_u32_e64 k, b   =>   d = v_add_co_u32_e32 k, b
//                                     c = COPY vcc
std::optional<Instruction> shortened(const Facts& facts, Position at, mc::Register vcc) {
  const ir::Function& function = facts.function();
  std::optional<ir::Alu> alu = ir::Alu::of(function[at], *function.isa);
  if (!alu || !alu->lane_mask->reg().is_virtual() || !facts.is_dead(at, vcc)) return {};
  if (holds_literal(alu->sources[1], facts, at)) alu = alu->commuted(*function.isa);
  if (!alu || !holds_literal(alu->sources[0], facts, at)) return {};
  alu->lane_mask = Operand::of(vcc);
  for (Instruction& each : ir::encodings(*alu, function)) {
    if (!each.opcode->is_long() && each.find(mc::Role::src0)->same_value(alu->sources[0].value))
      return std::move(each);
  }
  return {};
}

}  // namespace

void shorten_carries(ir::Function& function) {
  if (function.target().has(isa::Feature::vop3_literal)) return;
  const mc::Register vcc = function.target().lane_mask(mc::named::vcc);
  std::vector<Position> candidates;
  function.for_each_position([&](Position at) {
    if (has_long_carry(function[at], *function.isa)) candidates.push_back(at);
  });
  if (candidates.empty()) return;

  const Facts facts(function);
  std::vector<std::pair<Position, Instruction>> copies;
  for (const Position at : candidates) {
    std::optional<Instruction> changed = shortened(facts, at, vcc);
    if (!changed) continue;
    const Operand carry = *function[at].find(mc::Role::sdst);
    if (!facts.is_dead(at, carry.reg())) {
      copies.emplace_back(Position{at.block, at.index + 1},
                          *make_copy(carry, {Operand::of(vcc), ir::Mark::kill}, function));
    }
    function[at].replace_with(std::move(*changed));
  }
  ir::BackwardEditor editor(function);
  for (auto& [at, copy] : std::views::reverse(copies))
    ir::insert(editor.open(at), at, std::move(copy));
}

}  // namespace wavehone::passes
