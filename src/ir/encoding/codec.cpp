#include "ir/encoding/codec.h"

#include <algorithm>
#include <map>

#include <llvm/ADT/StringMap.h>
#include <llvm/Support/Allocator.h>

#include "ir/encoding/vgpr_msbs.h"

namespace wavehone::ir {
namespace {

constexpr std::size_t max_instruction = 20;
/// A thread's cache is emptied at this size, which is about 30 MB.
constexpr std::size_t max_encodings = 120'000;

/// Nearly all encodings whose top two bits are set have two dwords, and most others one.
std::size_t likely_dwords(ByteView code) {
  return load<std::uint32_t>(code, 0) >> 30U == 3 ? 2 : 1;
}

/// Whether a source field of any format, within these dwords, may announce a literal after them.
/// LLVM 22 follows a dangling pointer when it reports that a literal is cut off.
bool may_have_literal(ByteView code, std::size_t dwords) {
  constexpr std::uint32_t literal = 0xff;
  const auto announces = [&](std::size_t dword, std::initializer_list<unsigned> shifts) {
    return std::ranges::any_of(shifts, [&](unsigned shift) {
      return (load<std::uint32_t>(code, 4 * dword) >> shift & literal) == literal;
    });
  };
  return announces(0, {0, 8}) || (dwords == 2 && code.size() >= 8 && announces(1, {0, 9, 18, 24}));
}

Instruction lift(const mc::Decoded& decoded, const isa::InstructionSet& set) {
  const mc::InstrDesc& real = set.codec().describe(decoded.instruction.opcode);
  const isa::Opcode& opcode = set.row(real.id);

  Operands operands;
  for (std::size_t slot = 0; slot < opcode.slots.size(); ++slot) {
    operands.push_back(Operand::field(0));
  }
  for (unsigned index = 0; index < real.slots.size(); ++index) {
    const std::optional<unsigned> slot =
        opcode.real == real.id ? opcode.real_slots[index] : isa::matching_slot(opcode, real, index);
    if (slot) operands[*slot] = decoded.instruction.operands[index];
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
  Instruction instruction = Instruction::make(opcode, operands);
  // A bit turns an LDS access into a GDS one, whose base and size are in M0.
  if (instruction.field(Role::gds) != 0 && !instruction.reads(mc::named::m0)) {
    instruction.operands.push_back(Operand::of(mc::named::m0));
  }
  instruction.source.size = instruction.size = static_cast<std::uint8_t>(decoded.size);
  instruction.is_edited = false;
  return instruction;
}

std::optional<Bytes> lower(const Instruction& instruction, const isa::InstructionSet& set) {
  const isa::Opcode& opcode = *instruction.opcode;
  if (!opcode.real) return {};
  mc::Instruction lowered{*opcode.real};
  for (const unsigned slot : opcode.real_slots)
    lowered.operands.push_back(without_msbs(instruction.operands[slot]));
  return set.codec().encode(lowered);
}

/// Whether the instruction's bytes may also begin a longer instruction. The src0 field announces
/// DPP and SDWA even in an opcode without src0, and LLVM overlooks that if the second dword is
/// missing.
bool may_be_prefix(const Instruction& instruction) {
  const isa::Opcode& opcode = *instruction.opcode;
  return opcode.has(isa::Trait::is_prefix) ||
         (instruction.is_pinned && opcode.is_vector_alu() && !opcode.slot_of(Role::src0));
}

std::optional<Instruction> decode_anew(ByteView code, const isa::InstructionSet& set) {
  const std::optional<mc::Decoded> decoded = set.codec().decode(code);
  if (!decoded || decoded->size > max_instruction) return {};
  // LLVM's decoder lets a tuple run past v255 on every target.
  const auto is_beyond = [&](const mc::Operand& each) {
    return each.is_register() && each.reg().end_index() > set.target().addressable_vgprs();
  };
  if (std::ranges::any_of(decoded->instruction.operands, is_beyond)) return {};
  Instruction instruction = lift(*decoded, set);
  // LLVM's decoder drops bits that it has no operand for, which the hardware may still heed.
  instruction.is_pinned = lower(instruction, set) != code.substr(0, decoded->size);
  return instruction;
}

}  // namespace

/// Instructions by their bytes. An entry's address is stable.
struct Decoder::Known : llvm::StringMap<Instruction, llvm::BumpPtrAllocator> {};

Decoder::Decoder(const isa::InstructionSet& set) : set_(set) {
  thread_local std::map<const isa::InstructionSet*, std::shared_ptr<Known>> by_set;
  std::size_t count = 0;
  for (const auto& [other, known] : by_set) count += known->size();
  if (count > max_encodings) by_set.clear();
  std::shared_ptr<Known>& known = by_set[&set];
  if (!known) known = std::make_shared<Known>();
  known_ = known;
}

const Instruction* Decoder::decode(ByteView code) {
  if (code.size() < 4) return nullptr;
  const std::size_t likely = likely_dwords(code);
  for (const std::size_t dwords : std::array<std::size_t, 5>{likely, 3 - likely, 3, 4, 5}) {
    if (4 * dwords > code.size()) continue;
    const auto found = known_->find(code.substr(0, 4 * dwords));
    if (found != known_->end() && !may_be_prefix(found->second)) return &found->second;
  }
  // LLVM tries its tables from the longest encoding that fits, so it gets the likely length first.
  // An instruction that encodes back to those bytes is complete, unless it is a prefix.
  std::optional<Instruction> fresh;
  if (!may_have_literal(code, likely) && !set_.target().has(isa::Feature::long_literals))
    fresh = decode_anew(code.substr(0, 4 * likely), set_);
  if (!fresh || fresh->is_pinned || may_be_prefix(*fresh)) fresh = decode_anew(code, set_);
  if (!fresh) return nullptr;
  const ByteView bytes = code.substr(0, fresh->size);
  return &known_->try_emplace(bytes, std::move(*fresh)).first->second;
}

std::optional<Bytes> encode(const Instruction& instruction, const isa::InstructionSet& set) {
  std::optional<Bytes> code = lower(instruction, set);
  const bool has_msbs = set.target().has(isa::Feature::vgpr_msbs);
  if (has_msbs && !msbs_needed_by(instruction)) return {};
  Decoder decoder(set);  // also fills the cache for when the output is lifted again
  const Instruction* again = code ? decoder.decode(*code) : nullptr;
  if (again == nullptr || again->size != code->size() || again->size != instruction.size) return {};
  if (again->opcode != instruction.opcode) return {};
  for (std::size_t slot = 0; slot < again->opcode->slots.size(); ++slot) {
    // The decoder repeats some modifier bits in several fields.
    const Operand meant =
        has_msbs ? without_msbs(instruction.operands[slot]) : instruction.operands[slot];
    if (!meant.is_field() && !meant.same_value(again->operands[slot])) return {};
  }
  return code;
}

}  // namespace wavehone::ir
