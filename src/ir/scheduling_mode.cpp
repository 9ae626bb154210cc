#include "ir/scheduling_mode.h"

#include <algorithm>
#include <numeric>

#include "ir/entry.h"
#include "isa/hardware_register.h"

namespace wavehone::ir {
namespace {

constexpr isa::Architectures has_expert_mode = isa::on::gfx12;
constexpr isa::HardwareField mode_bits{26, 0, 2};

bool is_expert_at_end(const Block& block, bool is_expert) {
  for (const Instruction& each : block.instructions) is_expert = is_expert_after(each, is_expert);
  return is_expert;
}

/// Marks every block that the mode reaches from a marked block or from an `s_setreg`. Returns
/// whether control may leave the function with the mode on.
bool propagate(const Function& function, std::vector<bool>& is_expert) {
  std::vector<BlockIndex> pending(function.blocks.size());
  std::iota(pending.begin(), pending.end(), 0);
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

void propagate_expert_mode(Module& module) {
  bool may_call = false;    // some function leaves with the mode on
  bool may_return = false;  // a callee does, having turned it on itself
  for (const Function& function : module.functions) {
    if (!function.target().is(has_expert_mode)) continue;
    std::vector<bool> is_expert(function.blocks.size());
    if (!propagate(function, is_expert)) continue;
    may_call = true;
    may_return = may_return || !starts_wave(function);
  }
  for (Function& function : module.functions) {
    function.inherits_expert_mode =
        may_call && shares_wave(function) && (may_return || !starts_wave(function));
  }
}

std::vector<bool> find_expert_blocks(const Function& function) {
  if (!function.target().is(has_expert_mode)) return {};
  std::vector<bool> is_expert(function.blocks.size());
  if (propagate(function, is_expert) || function.inherits_expert_mode) {
    // The mode comes back in at each entry that is called, and then at each return from a call.
    bool may_return = function.inherits_expert_mode;
    for (BlockIndex index = 0; index < function.blocks.size(); ++index) {
      const bool is_start = index == 0 && !function.inherits_expert_mode;
      if (function.blocks[index].is_entry && !is_start && !is_launch_entry(function, index))
        is_expert[index] = may_return = true;
    }
    for (const Block& block : function.blocks) {
      if (!may_return || !block.is_exit || !is_call(block.instructions.back())) continue;
      for (const BlockIndex next : block.successors) is_expert[next] = true;
    }
    propagate(function, is_expert);
  }
  bool is_ever_on = false;
  function.for_each_position([&](Position at) {
    is_ever_on = is_ever_on || is_expert_after(function[at], false) || is_expert[at.block];
  });
  return is_ever_on ? is_expert : std::vector<bool>();
}

}  // namespace wavehone::ir
