#include "ir/encoding/codec.h"

#include <deque>
#include <map>

#include "support/index_table.h"

namespace wavehone::ir {
namespace {

constexpr std::size_t max_instruction = 20;
/// A thread forgets the encodings that it knows once they are so many, some 30 MB.
constexpr std::size_t max_encodings = 120'000;

/// Nearly all encodings whose top two bits are set have two dwords, and most others one.
std::size_t likely_dwords(ByteView code) {
  return load<std::uint32_t>(code, 0) >> 30U == 3 ? 2 : 1;
}

/// Whether a short encoding's sources seem to call for a literal, DPP or SDWA.
bool seems_extended(ByteView code) {
  constexpr std::uint32_t sdwa = 0xf9;
  constexpr std::uint32_t literal = 0xff;
  const auto word = load<std::uint32_t>(code, 0);
  const bool is_vector = word >> 31U == 0;
  if (is_vector) return (word & 0x1ffU) >= sdwa && (word & 0x1ffU) <= literal;
  return (word & 0xffU) == literal || (word >> 8U & 0xffU) == literal;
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
    lowered.operands.push_back(instruction.operands[slot]);
  return set.codec().encode(lowered);
}

/// Whether its bytes may also begin a longer instruction. The field of a first source announces DPP
/// and SDWA even where there is no such source, and LLVM overlooks that if the rest does not fit.
bool may_be_prefix(const Instruction& instruction) {
  const isa::Opcode& opcode = *instruction.opcode;
  return opcode.has(isa::Trait::is_prefix) ||
         (instruction.is_pinned && opcode.is_vector_alu() && !opcode.slot_of(Role::src0));
}

std::optional<Instruction> decode_anew(ByteView code, const isa::InstructionSet& set) {
  const std::optional<mc::Decoded> decoded = set.codec().decode(code);
  if (!decoded || decoded->size > max_instruction) return {};
  Instruction instruction = lift(*decoded, set);
  // LLVM's decoder drops bits that it has no operand for, which the hardware may still heed.
  instruction.is_pinned = lower(instruction, set) != code.substr(0, decoded->size);
  return instruction;
}

}  // namespace

struct Decoder::Known {
  using Words = std::array<std::uint32_t, max_instruction / 4>;

  /// An encoding's words, with zeros after them.
  struct Key {
    Key() = default;
    Key(ByteView code, std::size_t dwords) : hash(static_cast<std::uint32_t>(dwords)) {
      for (std::size_t index = 0; index < dwords; ++index)
        hash = mix(hash, words[index] = load<std::uint32_t>(code, 4 * index));
    }

    std::uint32_t hash = 0;
    Words words{};
  };

  struct Entry {
    Key key;
    Instruction instruction;
  };

  [[nodiscard]] const Instruction* find(const Key& key, std::size_t dwords) const {
    const Entry* entry = nullptr;
    const auto is_same = [&](std::uint32_t index) {
      entry = &entries[index];
      return entry->instruction.size == 4 * dwords &&
             std::ranges::equal(entry->key.words, key.words, std::equal_to());
    };
    return table.find(key.hash, is_same) != 0 ? &entry->instruction : nullptr;
  }

  /// Most of the time goes into waiting for memory, so the words that come soon are asked for now.
  void look_ahead(ByteView code, std::size_t dwords) const {
    constexpr std::size_t distance = 32;
    if (code.size() < distance + max_instruction) return;
    for (std::size_t index = 0; index < dwords; ++index) {
      const ByteView later = code.substr(distance + 4 * index);
      table.prefetch(Key(later, likely_dwords(later)).hash);
    }
  }

  const Instruction& add(const Key& key, Instruction instruction) {
    table.find_or_add(key.hash, static_cast<std::uint32_t>(entries.size()),
                      [](std::uint32_t /*index*/) { return false; });
    return entries.emplace_back(Entry{key, std::move(instruction)}).instruction;
  }

  IndexTable table;
  std::deque<Entry> entries{1};  ///< the table has no index 0
};

Decoder::Decoder(const isa::InstructionSet& set) : set_(set) {
  thread_local std::map<const isa::InstructionSet*, std::shared_ptr<Known>> by_set;
  std::size_t count = 0;
  for (const auto& [other, known] : by_set) count += known->entries.size();
  if (count > max_encodings) by_set.clear();
  std::shared_ptr<Known>& known = by_set[&set];
  if (!known) known = std::make_shared<Known>();
  known_ = known;
}

const Instruction* Decoder::decode(ByteView code) {
  if (code.size() < 4) return nullptr;
  const std::size_t likely = likely_dwords(code);
  known_->look_ahead(code, likely);
  for (const std::size_t dwords : std::array<std::size_t, 5>{likely, 3 - likely, 3, 4, 5}) {
    if (4 * dwords > code.size()) continue;
    const Instruction* found = known_->find({code, dwords}, dwords);
    if (found == nullptr || may_be_prefix(*found)) continue;
    __builtin_prefetch(found->operands.begin());
    __builtin_prefetch(found->operands.end());
    return found;
  }
  // LLVM searches its tables from the longest encoding that fits, so it first gets no more than is
  // likely. What encodes back to those very bytes is whole, unless it is a prefix.
  const std::size_t first_try = seems_extended(code) ? 2 : likely;
  std::optional<Instruction> fresh = decode_anew(code.substr(0, 4 * first_try), set_);
  if (!fresh || fresh->is_pinned || may_be_prefix(*fresh)) fresh = decode_anew(code, set_);
  if (!fresh) return nullptr;
  const Known::Key key(code, fresh->size / 4U);
  if (const Instruction* prefix = known_->find(key, fresh->size / 4U)) return prefix;
  return &known_->add(key, std::move(*fresh));
}

std::optional<Bytes> encode(const Instruction& instruction, const isa::InstructionSet& set) {
  std::optional<Bytes> code = lower(instruction, set);
  Decoder decoder(set);  // the written code is lifted again, and then finds this one known
  const Instruction* again = code ? decoder.decode(*code) : nullptr;
  if (again == nullptr || again->size != code->size() || again->size != instruction.size) return {};
  if (again->opcode != instruction.opcode) return {};
  for (std::size_t slot = 0; slot < again->opcode->slots.size(); ++slot) {
    // The decoder repeats some modifier bits in several fields.
    const Operand& meant = instruction.operands[slot];
    if (!meant.is_field() && !meant.same_value(again->operands[slot])) return {};
  }
  return code;
}

}  // namespace wavehone::ir
