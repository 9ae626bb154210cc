#include "formats/object/cfg_recovery/code_map.h"

#include <algorithm>

#include "ir/encoding/layout.h"
#include "isa/constants.h"

namespace wavehone::formats {

using isa::Control;

bool ends_flow(const ir::Instruction& instruction) {
  const Control control = instruction.opcode->control;
  return control == Control::jump || control == Control::indirect_jump || control == Control::end;
}

std::optional<mc::Register> jump_address(const ir::Instruction& jump) {
  const auto operands = jump.explicit_operands();
  const auto source = std::ranges::find_if(operands, &ir::Operand::is_use);
  return source == operands.end() ? std::nullopt : std::optional(source->reg().element(0));
}

std::optional<std::int32_t> distance_in(const ir::Operand& source) {
  if (source.kind() == ir::Operand::Kind::literal)
    return static_cast<std::int32_t>(source.number());
  const std::optional<std::uint64_t> bits = isa::delivered_bits(source, mc::ValueType::int64);
  if (!bits || !std::in_range<std::int32_t>(static_cast<std::int64_t>(*bits))) return {};
  return static_cast<std::int32_t>(*bits);
}

CodeMap::CodeMap(const ElfFile& elf, std::uint32_t index, std::span<const FunctionStart> starts)
    : file(elf),
      section(index),
      code_(elf.sections[index].contents),
      starts_(starts),
      instructions_(align_up(code_.size(), 4) / 4),
      tags_(instructions_.size()) {}

void CodeMap::add(Tag tag, std::uint64_t offset, std::uint64_t length) {
  if (offset >= size()) return;
  const std::uint64_t end = offset + std::min<std::uint64_t>(length, size() - offset);
  for (std::uint64_t word = offset / 4; word * 4 < end; ++word) tags_[word].add(tag);
}

std::optional<std::uint32_t> CodeMap::falls_into(std::uint32_t offset) const {
  if (offset < 4 || !has(offset - 4, Tag::covered)) return {};
  std::uint32_t before = offset - 4;
  while (at(before) == nullptr) before -= 4;
  return ends_flow(*at(before)) ? std::nullopt : std::optional(before);
}

std::optional<ElfPlace> CodeMap::place_of(std::int64_t offset) const {
  const auto bits = static_cast<std::uint64_t>(offset);
  if (contains(offset)) return ElfPlace{section, bits};
  return file.is_relocatable ? std::nullopt : file.place_of(file.sections[section].address + bits);
}

const FunctionStart& CodeMap::start_before(std::uint32_t offset) const {
  return *std::prev(std::ranges::upper_bound(starts_, offset, {}, &FunctionStart::offset));
}

const isa::InstructionSet& CodeMap::isa_at(std::uint32_t offset) const {
  return *start_before(offset).isa;
}

std::uint32_t CodeMap::function_start(std::uint32_t offset) const {
  return start_before(offset).offset;
}

std::uint32_t CodeMap::function_end(std::uint32_t offset) const {
  const auto next = std::ranges::upper_bound(starts_, offset, {}, &FunctionStart::offset);
  return next == starts_.end() ? size() : next->offset;
}

const ir::Instruction* CodeMap::peek(std::uint32_t offset) {
  if (offset >= size() || offset % 4 != 0) return nullptr;
  const auto next = std::ranges::upper_bound(starts_, offset, {}, &FunctionStart::offset);
  const isa::InstructionSet* set = std::prev(next)->isa;
  const std::uint32_t end = next == starts_.end() ? size() : next->offset;
  return decoders_.try_emplace(set, *set).first->second.decode(code_.substr(offset, end - offset));
}

bool is_filler(ByteView code, std::uint32_t offset) {
  if (offset + 4 > code.size()) return false;
  const auto word = load<std::uint32_t>(code, offset);
  return word == 0 || word == ir::s_nop_0 || word == ir::s_code_end;
}

std::uint32_t CodeMap::padding_start(std::uint32_t offset) {
  const std::uint32_t end = function_end(offset);
  const auto [known, is_new] = padding_starts_.try_emplace(end, end);
  std::uint32_t& start = known->second;
  if (is_new && end % 4 == 0) {
    const std::uint32_t first = start_before(offset).offset;
    while (start > first && is_filler(start - 4)) start -= 4;
  }
  return start;
}

const ElfRelocation* CodeMap::relocation_in(std::uint32_t offset, unsigned length) const {
  const auto found = std::ranges::lower_bound(file.relocations, ElfPlace{section, offset}, {},
                                              &ElfRelocation::place);
  const bool is_inside =
      found != file.relocations.end() && found->place < ElfPlace{section, offset + length};
  return is_inside ? &*found : nullptr;
}

std::optional<std::int64_t> CodeMap::target_of(std::uint32_t offset,
                                               const ir::Instruction& instruction) const {
  const Control control = instruction.opcode->control;
  if (control == Control::indirect_jump) {
    const auto known = long_jumps_.find(offset);
    return known == long_jumps_.end() ? std::nullopt : std::optional<std::int64_t>(known->second);
  }
  if (control != Control::jump && control != Control::conditional_jump &&
      control != Control::call) {
    return {};
  }
  if (instruction.opcode->has(isa::Trait::adds_to_pc)) {
    const std::optional<std::int32_t> distance = distance_in(instruction.operands[0]);
    if (!distance || relocation_in(offset, instruction.size) != nullptr) return {};
    return std::int64_t{offset} + instruction.size + *distance;
  }
  if (const ElfRelocation* relocation = relocation_in(offset, 4)) {
    const std::optional<ElfPlace> place = file.target_of(*relocation);
    if (!place || place->section != section) return {};
    return static_cast<std::int64_t>(place->offset);
  }
  return std::int64_t{offset} + 4 + 4 * std::int64_t{load<std::int16_t>(code_, offset)};
}

/// Takes the bytes at `offset` for an instruction. Null if they cannot be one.
const ir::Instruction* CodeMap::claim(std::uint32_t offset) {
  const ir::Instruction* instruction = peek(offset);
  if (instruction == nullptr) {
    obstacles.push_back({offset, "control reaches a word that is no instruction"});
    return nullptr;
  }
  for (std::uint32_t word = offset; word < offset + instruction->size; word += 4) {
    if (has(word, {Tag::covered, Tag::data})) {
      obstacles.push_back({offset, "control reaches data, or the middle of an instruction"});
      return nullptr;
    }
  }
  add(Tag::covered, offset, instruction->size);
  return instructions_[offset / 4] = instruction;
}

void CodeMap::follow(std::uint32_t offset, const ir::Instruction& instruction,
                     std::vector<std::uint32_t>& pending) {
  const Control control = instruction.opcode->control;
  if (control == Control::read_pc) pc_readers.push_back(offset);
  if (control == Control::call || control == Control::indirect_call) calls.push_back(offset);
  if (control == Control::indirect_jump || control == Control::indirect_call) {
    indirect_jumps.insert(offset);
  }
  const std::optional<std::int64_t> target = target_of(offset, instruction);
  // Only a literal can take another distance.
  const bool is_rigid =
      instruction.opcode->has(isa::Trait::adds_to_pc) && (!target || !instruction.has_literal());
  if (control == Control::unmodelled || is_rigid) {
    obstacles.push_back(
        {offset, "an instruction uses code addresses in a way that we do not follow", true});
  }
  if (!target) return;
  if (!is_rigid && relocation_in(offset, 4) == nullptr) {
    references.push_back(
        {ir::Fixup::Kind::branch, offset, offset + instruction.size, *target, instruction.size});
    add(Tag::pinned, offset);
  }
  if (*target < 0 || *target > size()) {
    obstacles.push_back({offset, "a branch leaves its section", true, true});
    return;
  }
  const auto inside = static_cast<std::uint32_t>(*target);
  const bool is_local = function_end(inside) == function_end(offset) && control != Control::call;
  add(is_local ? Tag::jumped_to : Tag::entry, inside);
  pending.push_back(inside);
}

void CodeMap::trace(std::uint32_t offset) {
  for (std::vector<std::uint32_t> pending{offset}; !pending.empty();) {
    offset = pending.back();
    pending.pop_back();
    // A compiler lets code that cannot be reached run off into the padding.
    const std::uint32_t end = padding_start(offset);
    while (offset < end && at(offset) == nullptr) {
      const ir::Instruction* instruction = claim(offset);
      if (instruction == nullptr) break;
      if (instruction->opcode->control != Control::none) follow(offset, *instruction, pending);
      if (ends_flow(*instruction)) break;
      offset += instruction->size;
      add(Tag::fallen_into, offset);
    }
  }
}

void CodeMap::enter(std::uint32_t offset) {
  add(Tag::entry, offset);
  trace(offset);
}

void CodeMap::add_long_jump(std::uint32_t from, std::uint32_t to) {
  long_jumps_[from] = to;
  indirect_jumps.erase(from);
  add(function_end(from) == function_end(to) ? Tag::jumped_to : Tag::entry, to);
  trace(to);
}

}  // namespace wavehone::formats
