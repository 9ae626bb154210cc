#include "formats/object/cfg_recovery/build_cfg.h"

#include <algorithm>

#include "ir/encoding/layout.h"

namespace wavehone::formats {
namespace {

using ir::Block;
using isa::Control;

ir::Instruction instruction_at(const CodeMap& map, std::uint32_t offset) {
  ir::Instruction instruction = *map.at(offset);
  instruction.source.offset = offset;
  instruction.is_pinned = instruction.is_pinned || map.has(offset, Tag::pinned);
  if (map.relocation_in(offset, instruction.size) != nullptr) {
    instruction.is_pinned = true;
    for (std::size_t index = 0; index < instruction.operands.size(); ++index) {
      if (instruction.operands[index].is_literal())
        instruction.operands.set(index, ir::Operand::opaque(offset));
    }
    // A branch gets the offset that the linker will fill in.
    if (const std::optional<std::int64_t> target = map.target_of(offset, instruction)) {
      instruction.operands.set(instruction.opcode->slots.size() - 1,
                               ir::Operand::field((*target - offset - 4) / 4));
    }
  }
  return instruction;
}

bool ends_block(const ir::Instruction& instruction) {
  const Control control = instruction.opcode->control;
  return control != Control::none && control != Control::read_pc;
}

Block code_block(const CodeMap& map, std::uint32_t start, std::uint32_t limit,
                 const Alignments& alignments) {
  Block block{.is_entry = map.has(start, Tag::entry),
              .source = {start},
              .is_fixed = map.has(start, Tag::fixed)};
  const auto aligned = alignments.upper_bound(start);
  if (aligned != alignments.end()) limit = std::min(limit, aligned->first);
  std::uint32_t end = start;
  std::size_t count = 0;
  for (bool goes_on = true; goes_on; ++count) {
    const ir::Instruction& last = *map.at(end);
    end += last.size;
    goes_on = end < limit && map.at(end) != nullptr && !ends_block(last) &&
              !map.has(end, {Tag::entry, Tag::jumped_to});
  }
  block.instructions.reserve(count);
  for (std::uint32_t offset = start; offset < end; offset += block.instructions.back().size)
    block.instructions.push_back(instruction_at(map, offset));
  block.source.size = end - start;
  return block;
}

Block gap_block(const CodeMap& map, std::uint32_t start, std::uint32_t limit) {
  bool is_padding = true;
  std::uint32_t offset = start;
  for (; offset < limit && map.at(offset) == nullptr; offset += 4) {
    is_padding = is_padding && map.is_filler(offset) && !map.has(offset, {Tag::data, Tag::pinned});
  }
  return {.kind = is_padding ? Block::Kind::padding : Block::Kind::data,
          .source = {start, std::min(offset, limit) - start},
          .is_fixed = !is_padding};
}

void connect(ir::Function& function, ir::BlockIndex from, const CodeMap& map) {
  const auto link = [&](std::optional<std::int64_t> offset) {
    const auto to = std::ranges::lower_bound(
        function.blocks, offset.value_or(-1), {},
        [](const Block& each) { return std::int64_t{each.source.offset}; });
    if (to != function.blocks.end() && to->source.offset == offset &&
        to->kind == Block::Kind::code) {
      function.add_edge(from, static_cast<ir::BlockIndex>(to - function.blocks.begin()));
    } else {
      function.blocks[from].is_exit = true;
    }
  };
  Block& block = function.blocks[from];
  const ir::Instruction& last = block.instructions.back();
  if (!ends_flow(last)) link(block.source.end());
  switch (last.opcode->control) {
    case Control::jump:
    case Control::conditional_jump:
    case Control::indirect_jump: link(map.target_of(last.source.offset, last)); break;
    case Control::call:
    case Control::indirect_call:
    case Control::unmodelled: block.is_exit = true; break;
    case Control::none:
    case Control::end:
    case Control::read_pc: break;
  }
}

/// A code object does not say what its author aligned. A loop's head that padding leads up to was.
void guess_alignment(ir::Function& function, ir::BlockIndex index, const CodeMap& map) {
  constexpr std::uint32_t fetch_window = 32;
  constexpr std::uint32_t cache_line = 64;
  Block& block = function.blocks[index];
  const Block& before = function.blocks[index - 1];
  const bool is_loop_head =
      std::ranges::any_of(block.predecessors, [&](ir::BlockIndex from) { return from >= index; });
  const bool is_padded =
      before.kind == Block::Kind::padding ||
      (before.kind == Block::Kind::code && map.is_filler(before.instructions.back().source.offset));
  const std::uint64_t address = map.file.sections[map.section].address + block.source.offset;
  if (is_loop_head && is_padded && address % fetch_window == 0) {
    block.alignment = address % cache_line == 0 ? cache_line : fetch_window;
  }
}

}  // namespace

ir::Function build_function(const CodeMap& map, const FunctionStart& start, std::uint32_t end,
                            const Alignments& alignments) {
  ir::Function function{
      .name = start.name, .isa = start.isa, .kernel = start.kernel, .section = map.section};
  for (std::uint32_t offset = start.offset; offset < end;) {
    Block block = map.at(offset) != nullptr ? code_block(map, offset, end, alignments)
                                            : gap_block(map, offset, end);
    if (const auto asked = alignments.find(offset); asked != alignments.end()) {
      block.alignment = asked->second.bytes;
      block.max_padding = asked->second.max_padding;
    }
    offset += block.source.size;
    for (ir::Instruction& instruction : block.instructions) instruction.id = function.new_id();
    function.blocks.push_back(std::move(block));
  }
  for (ir::BlockIndex index = 0; index < function.blocks.size(); ++index) {
    if (function.blocks[index].kind == Block::Kind::code) connect(function, index, map);
  }
  for (ir::BlockIndex index = 1; alignments.empty() && index < function.blocks.size(); ++index) {
    guess_alignment(function, index, map);
  }
  return function;
}

}  // namespace wavehone::formats
