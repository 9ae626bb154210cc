#include "ir/function.h"

#include <algorithm>

#include "mc/register_classes.h"
#include "support/bytes.h"

namespace wavehone::ir {

std::size_t Function::instruction_count() const {
  std::size_t count = 0;
  for (const Block& block : blocks) count += block.instructions.size();
  return count;
}

std::uint64_t Function::code_size() const {
  // Layout regenerates the padding before an aligned block.
  const auto is_filler = [&](BlockIndex index, const Instruction& instruction) {
    const bool is_aligned = index + 1 < blocks.size() && blocks[index + 1].alignment > 4;
    return is_aligned && instruction.opcode->has(isa::Trait::is_padding) && instruction.is_pinned;
  };
  std::uint64_t offset = 0;
  std::uint64_t code_end = 0;
  for (BlockIndex index = 0; index < blocks.size(); ++index) {
    const Block& block = blocks[index];
    const std::uint64_t padding = align_up(offset, block.alignment) - offset;
    if (block.max_padding == 0 || padding <= block.max_padding) offset += padding;
    if (block.kind == Block::Kind::data) offset += block.source.size;
    if (block.kind != Block::Kind::code) continue;
    if (block.is_fixed) offset = block.source.offset - blocks.front().source.offset;
    for (const Instruction& instruction : block.instructions)
      offset += is_filler(index, instruction) ? 0 : instruction.size;
    code_end = offset;
  }
  return code_end;
}

bool Function::is_edited() const {
  return std::ranges::any_of(blocks, [](const Block& block) {
    std::uint32_t kept_bytes = 0;
    for (const Instruction& instruction : block.instructions) {
      if (instruction.is_edited || instruction.is_moved) return true;
      kept_bytes += instruction.source.size;
    }
    return block.kind == Block::Kind::code && kept_bytes != block.source.size;
  });
}

Position Function::find_source(std::uint32_t offset) const {
  const auto block = std::prev(std::ranges::upper_bound(blocks, offset, {}, &Block::source_offset));
  const auto found =
      std::ranges::lower_bound(block->instructions, offset, {}, &Instruction::source_offset);
  return {static_cast<BlockIndex>(block - blocks.begin()),
          static_cast<std::uint32_t>(found - block->instructions.begin())};
}

Register Function::virtual_register(std::uint32_t id) const {
  constexpr std::uint8_t widest = 64;
  const std::optional<mc::ClassId> class_id = virtual_classes[id];
  if (!class_id) return {Bank::unknown, widest, 0, id};
  const mc::RegisterClass known = mc::describe(*class_id);
  Bank bank = known.banks == EnumSet<Bank>{Bank::vgpr, Bank::agpr} ? Bank::vector : Bank::unknown;
  for (const Bank only : {Bank::sgpr, Bank::vgpr, Bank::agpr}) {
    if (known.banks == only) bank = only;
  }
  return {bank, known.halves == 0 ? widest : static_cast<std::uint8_t>(known.halves), 0, id};
}

void Function::add_edge(BlockIndex from, BlockIndex to) {
  if (std::ranges::count(blocks[from].successors, to) != 0) return;
  blocks[from].successors.push_back(to);
  blocks[to].predecessors.push_back(from);
}

}  // namespace wavehone::ir
