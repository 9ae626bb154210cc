#include "ir/instruction.h"

#include <algorithm>

namespace wavehone::ir {

Instruction Instruction::make(const isa::Opcode& opcode, Operands operands) {
  assert(operands.size() == opcode.slots.size());
  for (unsigned index = 0; index < operands.size(); ++index) {
    Operand& operand = operands[index];
    operand.marks.set(Mark::definition, opcode.slots[index].is_definition && operand.is_register());
  }
  for (const Register each : opcode.implicit_definitions) {
    operands.push_back({Operand::of(each), {Mark::definition, Mark::implicit}});
  }
  for (const Register each : opcode.implicit_uses)
    operands.push_back({Operand::of(each), Mark::implicit});

  Instruction instruction{.opcode = &opcode, .operands = std::move(operands), .is_edited = true};
  instruction.size = static_cast<std::uint8_t>(opcode.size + (instruction.has_literal() ? 4 : 0));
  return instruction;
}

const Operand* Instruction::find(Role role) const {
  const std::optional<unsigned> slot = opcode->slot_of(role);
  return slot ? &operands[*slot] : nullptr;
}

std::int64_t Instruction::field(Role role) const {
  const Operand* operand = find(role);
  return operand != nullptr && operand->is_field() ? operand->number() : 0;
}

std::span<const Operand> Instruction::explicit_operands() const {
  return {operands.begin(), opcode->slots.size()};
}

std::span<const Operand> Instruction::implicit_operands() const {
  return {operands.begin() + opcode->slots.size(), operands.end()};
}

Operands Instruction::extra_operands() const {
  std::vector<Register> uses = opcode->implicit_uses;
  std::vector<Register> definitions = opcode->implicit_definitions;
  Operands extra;
  for (const Operand& operand : implicit_operands()) {
    std::vector<Register>& own = operand.is_definition() ? definitions : uses;
    if (operand.is_register() && !operand.marks.has(Mark::implicit)) continue;  // as a PHI has
    if (operand.is_register() && std::erase(own, operand.reg()) == 0) extra.push_back(operand);
  }
  return extra;
}

bool Instruction::has_literal() const {
  for (unsigned index = 0; index < opcode->slots.size(); ++index) {
    const Operand& operand = operands[index];
    if (operand.is_literal() || (operand.is_opaque() && opcode->slots[index].takes_literal)) {
      return true;
    }
  }
  return false;
}

std::int64_t Instruction::hardware_field() const { return field(Role::simm16); }

unsigned Instruction::wait_states() const {
  if (!opcode->has(isa::Trait::is_nop)) {
    // What inline assembly holds is unknown, and may be nothing.
    const bool may_be_empty = opcode->is_meta || opcode->kinds.has(isa::Kind::inline_assembly) ||
                              !opcode->kinds.has(isa::Kind::any);
    return may_be_empty ? 0 : 1;
  }
  constexpr std::int64_t count_bits = 0xf;
  return operands[0].is_field() ? static_cast<unsigned>(operands[0].number() & count_bits) + 1 : 1;
}

bool Instruction::keeps_part_of_result() const {
  constexpr std::int64_t preserve = 2;
  return opcode->has(isa::Trait::reads_destination) || opcode->other_half == isa::OtherHalf::kept ||
         opcode->other_half == isa::OtherHalf::unknown ||
         (opcode->is(Flag::sdwa) && field(Role::dst_unused) == preserve);
}

bool Instruction::reads(Register value) const {
  bool found = false;
  for_each_read(*this, [&](Register each) { found = found || each.overlaps(value); });
  return found;
}

bool Instruction::writes(Register value) const {
  return std::ranges::any_of(operands, [&](const Operand& operand) {
    return operand.is_definition() && operand.overlaps(value);
  });
}

void Instruction::replace_with(Instruction replacement) {
  assert(!is_pinned);
  for (std::size_t index = replacement.opcode->slots.size(); index < replacement.operands.size();
       ++index) {
    Operand& implicit = replacement.operands[index];
    if (!implicit.marks.has(Mark::implicit)) continue;
    for (const Operand& old : operands) {
      if (!old.same_value(implicit) || old.is_definition() != implicit.is_definition()) continue;
      for (const Mark mark : {Mark::kill, Mark::dead, Mark::undef}) {
        if (old.marks.has(mark)) implicit.marks.add(mark);
      }
    }
  }
  for (const Operand& extra : extra_operands()) {
    const auto is_same = [&](const Operand& other) {
      return other.same_value(extra) && other.is_definition() == extra.is_definition();
    };
    if (std::ranges::none_of(replacement.implicit_operands(), is_same))
      replacement.operands.push_back(extra);
  }
  replacement.ignores_zero_sign = ignores_zero_sign;
  replacement.origin = origin;
  replacement.origin_size = origin_size;
  replacement.is_edited = true;
  *this = std::move(replacement);
}

}  // namespace wavehone::ir
