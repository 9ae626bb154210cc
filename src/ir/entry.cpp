#include "ir/entry.h"

#include <algorithm>

namespace wavehone::ir {

bool is_call(const Instruction& instruction) {
  return instruction.opcode->control == isa::Control::call ||
         instruction.opcode->control == isa::Control::indirect_call;
}

bool starts_wave(const Function& function) {
  if (function.is_shared) return false;
  if (function.kernel) return true;
  if (function.is_mir() || function.blocks.empty()) return false;
  // LLVM opens each callee with a wait for its caller's loads.
  const std::vector<Instruction>& start = function.blocks.front().instructions;
  if (!start.empty() && start.front().opcode->kinds.has(isa::Kind::counter_wait)) return false;
  return std::ranges::none_of(function.blocks, [](const Block& block) {
    return block.is_exit && !is_call(block.instructions.back());
  });
}

bool has_undefined_inactive_lanes(const Function& function) {
  if (!starts_wave(function)) return false;
  isa::Kinds kinds;
  function.for_each_position([&](Position at) { kinds.add(function[at].opcode->kinds); });
  using enum isa::Kind;
  return kinds.has({mfma, wmma}) && !kinds.has({exp, interpolation, lds_direct_load});
}

}  // namespace wavehone::ir
