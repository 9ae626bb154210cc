#include "ir/entry.h"

#include <algorithm>
#include <set>
#include <vector>

namespace wavehone::ir {
namespace {

/// Each lane of a matrix product usually depends on the same lane of the factor B. It does not if
/// the factors are broadcast, if the result's blocks lie in different registers and not in
/// different lanes, or if a factor may fill only the lower half of a wave64.
bool may_ignore_own_lane(const Instruction& product, const isa::Target& target) {
  const std::optional<isa::Matrix>& shape = product.opcode->matrix;
  if (!shape) return target.wave_size == 64;
  return (shape->blocks > 1 && shape->m > 4) ||
         (shape->can_broadcast && (product.field(Role::cbsz) | product.field(Role::blgp)) != 0);
}

}  // namespace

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

bool is_launch_entry(const Function& function, BlockIndex block) {
  return (block == 0 || function.blocks[block].is_fixed) && starts_wave(function);
}

bool shares_wave(const Function& function) {
  bool leaves = false;
  function.for_each_position([&](Position at) {
    leaves = leaves || function.blocks[at.block].is_exit || function[at].opcode->is_call;
  });
  return leaves || !starts_wave(function);
}

bool has_undefined_inactive_lanes(const Function& function) {
  if (!starts_wave(function)) return false;
  using enum isa::Kind;
  isa::Kinds kinds;
  bool defines_lanes = false;
  std::vector<Register> factors;
  std::set<unsigned> lane_writes;  // by VGPR number
  function.for_each_position([&](Position at) {
    const Instruction& each = function[at];
    kinds.add(each.opcode->kinds);
    if (is(each, lane_write) && each.operands[0].is_register())
      lane_writes.insert(each.operands[0].reg().index());
    if (!is(each, {mfma, wmma})) return;
    defines_lanes = defines_lanes || may_ignore_own_lane(each, function.target());
    const Operand* factor = each.find(Role::src1);
    if (factor != nullptr && factor->is_register()) factors.push_back(factor->reg());
  });
  const auto has_lane_write = [&](Register factor) {
    return factor.bank == Bank::vgpr &&
           lane_writes.lower_bound(factor.index()) != lane_writes.lower_bound(factor.end_index());
  };
  return kinds.has({mfma, wmma}) && !kinds.has({exp, interpolation, lds_direct_load}) &&
         !defines_lanes && std::ranges::none_of(factors, has_lane_write);
}

}  // namespace wavehone::ir
