#include "ir/scheduling_mode.h"

#include <algorithm>

#include "isa/hardware_register.h"

namespace wavehone::ir {
namespace {

constexpr isa::Architectures has_expert_mode = isa::Architecture::gfx12_0;
constexpr isa::HardwareField mode_bits{26, 0, 2};

bool is_expert_at_end(const Block& block, bool is_expert) {
  for (const Instruction& each : block.instructions) is_expert = is_expert_after(each, is_expert);
  return is_expert;
}

/// Marks the blocks that the mode reaches from `pending`. Returns whether control may leave the
/// function with the mode on.
bool propagate(const Function& function, std::vector<BlockIndex> pending,
               std::vector<bool>& is_expert) {
  bool leaves = false;
  while (!pending.empty()) {
    const BlockIndex index = pending.back();
    pending.pop_back();
    const Block& block = function.blocks[index];
    if (!is_expert_at_end(block, is_expert[index])) continue;
    leaves = leaves || block.is_exit;
    for (const BlockIndex next : block.successors) {
      if (!is_expert[next]) pending.push_back(next);
      is_expert[next] = true;
    }
  }
  return leaves;
}

}  // namespace

bool is_expert_after(const Instruction& instruction, bool is_expert) {
  if (!instruction.opcode->kinds.has(isa::Kind::set_register)) return is_expert;
  const auto field = isa::HardwareField::of(instruction.hardware_field());
  if (!field.overlaps(mode_bits)) return is_expert;
  const Operand& value = instruction.operands[0];
  if (!value.is_field() && !value.is_literal()) return true;
  const unsigned written = std::min(field.width, mode_bits.width - field.offset);
  if ((value.number() & ((1 << written) - 1)) != 0) return true;
  return is_expert && written < mode_bits.width;
}

std::vector<bool> find_expert_blocks(const Function& function) {
  if (!function.target().is(has_expert_mode)) return {};
  std::vector<BlockIndex> setters;
  std::vector<BlockIndex> called;  // entries other than those where a wave starts
  for (BlockIndex index = 0; index < function.blocks.size(); ++index) {
    const Block& block = function.blocks[index];
    const auto turns_on = [&](const Instruction& each) { return is_expert_after(each, false); };
    if (std::ranges::any_of(block.instructions, turns_on)) setters.push_back(index);
    if (block.is_entry && index != 0 && !block.is_fixed) called.push_back(index);
  }
  if (setters.empty()) return {};

  std::vector<bool> is_expert(function.blocks.size());
  if (propagate(function, setters, is_expert)) {
    // The function may have called a subroutine of its own.
    for (const BlockIndex index : called) is_expert[index] = true;
    propagate(function, called, is_expert);
  }
  return is_expert;
}

}  // namespace wavehone::ir
