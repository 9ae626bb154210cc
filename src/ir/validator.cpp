#include "ir/validator.h"

#include <algorithm>

#include <fmt/format.h>

#include "ir/encoding/codec.h"

namespace wavehone::ir {
namespace {

using Problem = std::optional<std::string_view>;

Problem check_edges(const Function& function, BlockIndex index) {
  const auto are_mirrored = [&](std::vector<BlockIndex> Block::* edges,
                                std::vector<BlockIndex> Block::* reverse) {
    return std::ranges::all_of(function.blocks[index].*edges, [&](BlockIndex other) {
      return other < function.blocks.size() &&
             std::ranges::count(function.blocks[other].*reverse, index) == 1;
    });
  };
  if (!are_mirrored(&Block::successors, &Block::predecessors) ||
      !are_mirrored(&Block::predecessors, &Block::successors))
    return "an edge is not listed once at each of its ends";
  const Block& block = function.blocks[index];
  if (block.kind != Block::Kind::code && !block.instructions.empty())
    return "data or padding holds instructions";
  if (index > 0 && function.blocks[index - 1].source.end() != block.source.offset)
    return "the blocks do not tile the input";
  return {};
}

Problem check_operands(const Instruction& instruction, const Function& function) {
  if (instruction.operands.size() < instruction.opcode->slots.size()) return "it lacks operands";
  for (const Operand& operand : instruction.operands) {
    if (operand.is_register() && operand.reg().is_virtual() &&
        operand.reg().virtual_id >= function.virtual_classes.size())
      return "it names a virtual register that the function lacks";
  }
  if (function.is_mir() || !instruction.is_edited) return {};
  if (instruction.is_pinned) return "it is pinned, but was changed";
  // `encode` also fails on a wrong size. An instruction with no encoding is the writer's to report.
  Instruction resized = instruction;
  resized.size = instruction.encoded_size();
  if (resized.size != instruction.size && encode(resized, *function.isa))
    return "its size is not that of its encoding";
  return {};
}

/// `remaining` is the part of the block's source range after the earlier instructions.
Problem check_place(const Function& function, Position at, SourceRange& remaining) {
  const Instruction& instruction = function[at];
  const isa::Control control = instruction.opcode->control;
  if (!function.is_mir() && control != isa::Control::none && control != isa::Control::read_pc &&
      at.index + 1 != function.end_of(at.block).index)
    return "it transfers control in the middle of a block";
  if (instruction.is_pinned && !instruction.is_in_place()) return "it is pinned, but was moved";
  if (!instruction.is_in_place()) return {};
  const SourceRange source = instruction.source;
  if (source.offset < remaining.offset || source.end() > remaining.end())
    return "it is out of its place, but not marked as moved";
  remaining = {source.end(), remaining.end() - source.end()};
  return {};
}

}  // namespace

std::optional<std::string> validate(const Function& function) {
  std::vector<bool> is_taken(function.id_count + 1);
  is_taken[0] = true;
  for (Position at; at.block < function.blocks.size(); ++at.block) {
    if (const Problem problem = check_edges(function, at.block))
      return fmt::format("block {}: {}", at.block, *problem);
    SourceRange remaining = function.blocks[at.block].source;
    for (at.index = 0; at < function.end_of(at.block); ++at.index) {
      const auto id = static_cast<std::uint32_t>(function[at].id);
      Problem problem = "its id is not its own";
      if (id < is_taken.size() && !is_taken[id]) {
        is_taken[id] = true;
        problem = check_operands(function[at], function);
      }
      if (!problem) problem = check_place(function, at, remaining);
      if (problem) return fmt::format("i{} ({}): {}", id, function[at].opcode->name, *problem);
    }
  }
  return {};
}

}  // namespace wavehone::ir
