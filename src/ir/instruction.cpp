#include "ir/instruction.h"

#include <algorithm>

namespace wavehone::ir {
namespace {

/// Whether `implicit` are those that `Instruction::make` gives the opcode, and no others.
bool is_only_own(std::span<const Operand> implicit, const isa::Opcode& opcode) {
  const std::size_t definitions = opcode.implicit_definitions.size();
  if (implicit.size() != definitions + opcode.implicit_uses.size()) return false;
  for (std::size_t index = 0; index < implicit.size(); ++index) {
    const bool defines = index < definitions;
    const Register own =
        defines ? opcode.implicit_definitions[index] : opcode.implicit_uses[index - definitions];
    if (!implicit[index].is(own) || implicit[index].is_definition() != defines) return false;
  }
  return true;
}

}  // namespace

SharedOperands::SharedOperands(const Operands& operands)
    : size_(static_cast<std::uint32_t>(operands.size())) {
  auto data = std::make_shared<Operand[]>(size_);  // NOLINT(modernize-avoid-c-arrays)
  std::ranges::copy(operands, data.get());
  data_ = std::move(data);
}

void SharedOperands::set(std::size_t index, Operand value) {
  Operands edited(begin(), end());
  edited[index] = value;
  *this = edited;
}

void SharedOperands::push_back(Operand value) {
  Operands edited(begin(), end());
  edited.push_back(value);
  *this = edited;
}

Instruction Instruction::make(const isa::Opcode& opcode, Operands operands) {
  assert(operands.size() == opcode.slots.size());
  for (unsigned index = 0; index < operands.size(); ++index) {
    Operand& operand = operands[index];
    operand.flags.set(OperandFlag::definition,
                      opcode.slots[index].is_definition && operand.is_register());
  }
  for (const Register each : opcode.implicit_definitions) {
    operands.push_back({Operand::of(each), {OperandFlag::definition, OperandFlag::implicit}});
  }
  for (const Register each : opcode.implicit_uses)
    operands.push_back({Operand::of(each), OperandFlag::implicit});

  Instruction instruction{.opcode = &opcode, .operands = operands, .is_edited = true};
  instruction.size = instruction.encoded_size();
  return instruction;
}

Operands Instruction::extra_operands() const {
  if (is_only_own(implicit_operands(), *opcode)) return {};
  std::vector<Register> uses = opcode->implicit_uses;
  std::vector<Register> definitions = opcode->implicit_definitions;
  Operands extra;
  for (const Operand& operand : implicit_operands()) {
    std::vector<Register>& own = operand.is_definition() ? definitions : uses;
    if (operand.is_register() && !operand.flags.has(OperandFlag::implicit))
      continue;  // as a PHI has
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

std::uint8_t Instruction::encoded_size() const {
  if (!has_literal()) return static_cast<std::uint8_t>(opcode->size);
  const bool is_long = std::ranges::any_of(explicit_operands(), &Operand::is_long_literal);
  return static_cast<std::uint8_t>(opcode->size + (is_long ? 8 : 4));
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

}  // namespace wavehone::ir
