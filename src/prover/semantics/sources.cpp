#include "prover/semantics/sources.h"

#include <algorithm>

#include "mc/inline_constants.h"
#include "prover/semantics/fields.h"
#include "prover/terms/bit_fields.h"

namespace wavehone::prover {
namespace {

using isa::Flag;
using mc::ValueType;

std::uint32_t modifiers_in(const ir::Instruction& instruction, const SourceSlot& slot) {
  if (!slot.modifiers) return 0;
  const ir::Operand& field = instruction.operands[*slot.modifiers];
  if (!field.is_field()) throw ProofFailure({.reason = "a source's modifiers are not a number"});
  return static_cast<std::uint32_t>(field.number());
}

Words words_in(SymbolicState& state, const Semantics& semantics, const SourceSlot& slot) {
  const ir::Instruction& instruction = state.instruction();
  const ir::Operand& operand = instruction.operands[slot.value];
  if (operand.is_register()) {
    Words words = state.read(operand);
    // CDNA5 ISA, 7.7.1: one SGPR serves both halves.
    if (slot.type == ValueType::packed_32 && operand.reg().is_scalar() &&
        state.function.target().is(isa::on::gfx12_5))
      words.back() = words.front();
    return words;
  }
  if (operand.is_field() && instruction.opcode->slots[slot.value].role == isa::Role::simm16) {
    const auto field = static_cast<std::uint16_t>(operand.number());
    const std::int32_t extended =
        semantics.extends_with_zeros ? field : static_cast<std::int16_t>(field);
    return {state.terms.constant(static_cast<std::uint32_t>(extended))};
  }
  const bool is_wide = mc::width_of(slot.type) == 64 || slot.type == ValueType::packed_32 ||
                       (slot.type == ValueType::none && semantics.op == AlgebraicOp::move);
  return state.deliver(operand, slot.type, is_wide ? 2 : 1, semantics.flag_name);
}

Source read_source(SymbolicState& state, const Semantics& semantics, const SourceSlot& slot) {
  const ir::Instruction& instruction = state.instruction();
  const ir::Operand& operand = instruction.operands[slot.value];
  Source source{.words = words_in(state, semantics, slot),
                .range = source_bits(slot, instruction),
                .is_packed = semantics.is_packed,
                .modifiers = modifiers_in(instruction, slot)};
  if (!slot.bits.is_whole()) return source;
  if (slot.selector && mc::width_of(slot.type) == 16) source.half = Half::low;
  if (instruction.opcode->is({Flag::vop3p, Flag::sdwa})) return source;

  if (&slot == semantics.sources.data()) source.modifiers &= ~modifier::op_sel_hi;
  if (operand.is_register() && operand.reg().halves == 1) {
    source.half = half_named_by(operand.reg());
  } else if (mc::width_of(slot.type) == 16 && source.words.size() == 1) {
    source.half = (source.modifiers & modifier::op_sel) != 0 ? Half::high : Half::low;
  }
  if (source.half) source.modifiers &= ~modifier::op_sel;
  return source;
}

}  // namespace

Term Source::value(Terms& terms, Mask lanes) const {
  std::uint32_t rest = modifiers;
  Term bits = Term::nothing;
  if (!range.is_whole()) {
    bits = extract(terms, terms.restrict(words[0], lanes), range);
    if (half) bits = terms.half(bits, *half, lanes);
  } else if (half) {
    bits = terms.half(words[0], *half, lanes);
  } else if (is_packed && words.size() <= 2) {
    const auto element = [&](std::uint32_t selector) {
      const unsigned index = (modifiers & selector) != 0 ? 1 : 0;
      return words.size() == 1 ? terms.half(words[0], static_cast<Half>(index), lanes)
                               : terms.restrict(words[index], lanes);
    };
    const Term low = element(modifier::op_sel);
    const Term high = element(modifier::op_sel_hi);
    bits = words.size() == 1 ? terms.pack(low, high) : terms.operation(Name::tuple, {low, high});
    rest &= ~(modifier::op_sel | modifier::op_sel_hi);
  } else if (words.size() == 1) {
    bits = terms.restrict(words[0], lanes);
  } else {
    Words seen;
    for (const Term word : words) seen.push_back(terms.restrict(word, lanes));
    bits = terms.operation(Name::tuple, std::span(seen.begin(), seen.size()));
  }
  return rest == 0 ? bits : terms.operation(Name::modified, {bits, terms.constant(rest)});
}

Source Source::element(Half which) const {
  const bool is_low = which == Half::low;
  const bool takes_second = (modifiers & (is_low ? modifier::op_sel : modifier::op_sel_hi)) != 0;
  const bool negates = (modifiers & (is_low ? modifier::neg : modifier::neg_hi)) != 0;
  return {.words = {words[takes_second ? 1 : 0]}, .modifiers = negates ? modifier::neg : 0};
}

void read_sources(SymbolicState& state, const Semantics& semantics, std::vector<Source>& sources) {
  sources.clear();
  for (const SourceSlot& slot : semantics.sources) {
    sources.push_back(read_source(state, semantics, slot));
  }
  const std::span<const ir::Operand> implicit = state.instruction().implicit_operands();
  for (const mc::Register reg : semantics.implicit_sources) {
    const auto written = std::ranges::find_if(
        implicit, [&](const ir::Operand& operand) { return operand.is_use() && operand.is(reg); });
    const ir::Operand plain = ir::Operand::of(reg);
    sources.push_back({state.read(written != implicit.end() ? *written : plain)});
  }
}

bool selects_high_destination(const ir::Instruction& instruction, const Semantics& semantics) {
  return !semantics.sources.empty() && !instruction.opcode->is({Flag::vop3p, Flag::sdwa}) &&
         (modifiers_in(instruction, semantics.sources[0]) & modifier::op_sel_hi) != 0;
}

Term field_term(Terms& terms, unsigned name, std::int64_t number) {
  const auto bits = static_cast<std::uint64_t>(number);
  return terms.operation(
      Name::field,
      {terms.constant(static_cast<std::uint32_t>(bits)),
       terms.constant(static_cast<std::uint32_t>(bits >> 32U)), terms.constant(name)},
      true);
}

}  // namespace wavehone::prover
