#include "ir/codec.h"

namespace wavehone::ir {
namespace {

constexpr std::size_t longest_instruction = 20;

Instruction lift(const mc::Decoded& decoded, const isa::InstructionSet& set) {
  const mc::Description& real = set.machine().describe(decoded.instruction.opcode);
  const isa::Opcode& opcode = set.row(real.id);

  Operands operands;
  for (std::size_t slot = 0; slot < opcode.slots.size(); ++slot) {
    operands.push_back(Operand::field(0));
  }
  for (unsigned index = 0; index < real.slots.size(); ++index) {
    if (const auto slot = isa::matching_slot(opcode, real, index)) {
      operands[*slot] = decoded.instruction.operands[index];
    }
  }
  // The decoder leaves a tied operand out, or fills it with any register.
  for (std::size_t slot = 0; slot < opcode.slots.size(); ++slot) {
    if (const auto tied = opcode.slots[slot].tied_to; tied && operands[*tied].is_register()) {
      operands[slot] = operands[*tied];
    }
  }
  // Where another source is the tied one, it may leave out a DPP instruction's old value too.
  if (const auto old = opcode.slot_of(Role::old); old && !operands[*old].is_register()) {
    operands[*old] = operands[0];
  }
  Instruction instruction = Instruction::make(opcode, std::move(operands));
  // A bit turns an LDS access into a GDS one, whose base and size are in M0.
  if (instruction.field(Role::gds) != 0 && !instruction.reads(mc::named::m0)) {
    instruction.operands.push_back(Operand::of(mc::named::m0));
  }
  instruction.size = instruction.origin_size = static_cast<std::uint8_t>(decoded.size);
  instruction.is_edited = false;
  return instruction;
}

std::optional<Bytes> lower(const Instruction& instruction, const isa::InstructionSet& set) {
  const isa::Opcode& opcode = *instruction.opcode;
  if (!opcode.real) return {};
  const mc::Description& real = set.machine().describe(*opcode.real);
  mc::Instruction lowered{real.id};
  for (unsigned index = 0; index < real.slots.size(); ++index) {
    lowered.operands.push_back(instruction.operands[*isa::matching_slot(opcode, real, index)]);
  }
  return set.machine().encode(lowered);
}

}  // namespace

const Instruction* Decoder::decode(ByteView code) {
  for (std::size_t size = 4; size <= std::min(code.size(), longest_instruction); size += 4) {
    const auto found = known_.find(code.substr(0, size));
    if (found != known_.end() && !found->second.opcode->has(isa::Trait::is_prefix)) {
      return &found->second;
    }
  }
  const std::optional<mc::Decoded> decoded = set_.machine().decode(code);
  if (!decoded) return nullptr;
  const ByteView bytes = code.substr(0, decoded->size);
  Instruction instruction = lift(*decoded, set_);
  // LLVM's decoder drops bits that it has no operand for, which the hardware may still heed.
  instruction.is_pinned = lower(instruction, set_) != bytes;
  return &known_.try_emplace(bytes, std::move(instruction)).first->second;
}

std::optional<Bytes> encode(const Instruction& instruction, const isa::InstructionSet& set) {
  std::optional<Bytes> code = lower(instruction, set);
  const std::optional<mc::Decoded> decoded = code ? set.machine().decode(*code) : std::nullopt;
  if (!decoded || decoded->size != code->size() || decoded->size != instruction.size) return {};

  const Instruction again = lift(*decoded, set);
  if (again.opcode != instruction.opcode) return {};
  for (std::size_t slot = 0; slot < again.opcode->slots.size(); ++slot) {
    // The decoder repeats some modifier bits in several fields.
    const Operand& meant = instruction.operands[slot];
    if (!meant.is_field() && !meant.same_value(again.operands[slot])) return {};
  }
  return code;
}

}  // namespace wavehone::ir
