#include "checks/mistakes/work_item_values.h"

#include <numeric>

#include "checks/paths/scalar_facts.h"
#include "ir/effects.h"
#include "isa/alu_ops.h"
#include "isa/conditions.h"
#include "isa/constants.h"

namespace wavehone::checks {
namespace {

using ir::Instruction;
using isa::RegSet;
using isa::Trait;
using mc::Register;
using Words = std::vector<std::uint32_t>;
namespace named = mc::named;

}  // namespace

WorkItemValues::WorkItemValues(const ir::Function& function)
    : target_(&function.target()), work_items_(work_items_of(function)), full_masks_(named::exec) {
  if (!function.kernel) return;
  Words ids(work_items_);
  std::iota(ids.begin(), ids.end(), 0);
  set(Register::of(mc::Bank::vgpr, 0), std::make_shared<const Words>(std::move(ids)));
}

unsigned WorkItemValues::work_items_of(const ir::Function& function) {
  return function.kernel ? std::clamp(function.kernel->workgroups.largest, 1U, max_work_items)
                         : max_work_items;
}

WorkItemValues::Value WorkItemValues::value_of(Register dword) const {
  if (dword.halves != 2 || !known_.overlaps(dword)) return {};
  return values_.at(isa::unit_of(dword));
}

bool WorkItemValues::has_full_mask() const {
  return full_masks_.contains(target_->lane_mask(named::exec));
}

void WorkItemValues::set(Register dword, Value value) {
  if (dword.halves != 2 || dword.overlaps(named::null)) return;
  values_[isa::unit_of(dword)] = std::move(value);
  known_.add(dword);
}

void WorkItemValues::forget(const RegSet& units) {
  (units & known_).for_each([&](isa::RegUnit unit) { values_.erase(unit); });
  known_ = known_ - units;
  full_masks_ = full_masks_ - units;
}

WorkItemValues::Value WorkItemValues::result_of(const Instruction& instruction) const {
  const isa::Opcode& opcode = *instruction.opcode;
  if (!is(instruction, {isa::Kind::salu, isa::Kind::valu}) || opcode.is(isa::Flag::sopp) ||
      (opcode.is_vector_alu() && !has_full_mask()))
    return {};
  SmallVector<Value, 3> sources;
  for (unsigned index = 0; index < opcode.slots.size(); ++index) {
    const ir::Operand& operand = instruction.operands[index];
    if (opcode.slots[index].is_definition) continue;
    if (operand.is_field() && opcode.slots[index].role != mc::Role::simm16) {
      if (operand.number() != 0) return {};  // a modifier
    } else if (const std::optional<std::uint32_t> constant = constant_in(instruction, index)) {
      sources.push_back(std::make_shared<const Words>(1, *constant));
    } else if (Value value = operand.is_register() ? value_of(operand.reg()) : nullptr) {
      sources.push_back(std::move(value));
    } else {
      return {};
    }
  }
  if (sources.empty() || sources.size() > 3) return {};
  const std::optional<isa::Comparison> comparison = isa::comparison_of(opcode);
  const isa::LaneFunction by_lane = isa::lane_function_of(opcode);
  const auto plain = opcode.alu_op != nullptr ? opcode.alu_op->evaluate : nullptr;
  if (!comparison && by_lane == nullptr && plain == nullptr) return {};

  const auto is_uniform = [](const Value& each) { return each->size() == 1; };
  const bool is_scalar = !opcode.is_vector_alu() || is(instruction, isa::Kind::lane_read);
  Words result((is_scalar || by_lane == nullptr) && std::ranges::all_of(sources, is_uniform)
                   ? 1
                   : work_items_);
  for (unsigned item = 0; item < result.size(); ++item) {
    const unsigned lane = item % target_->wave_size;
    std::array<std::uint32_t, 3> in{};
    for (unsigned index = 0; index < sources.size(); ++index)
      in[index] = in_item(sources[index], is_scalar ? item - lane : item);
    if (comparison) {
      result[item] = comparison->holds(in[0], in[1]) ? 1 : 0;
    } else {
      result[item] =
          by_lane != nullptr ? by_lane(in[0], in[1], in[2], lane) : plain(in[0], in[1], in[2]);
    }
  }
  return std::make_shared<const Words>(std::move(result));
}

/// Follows the moves and ORs by which code saves and restores EXEC.
bool WorkItemValues::yields_full_mask(const Instruction& instruction) const {
  const isa::Opcode& opcode = *instruction.opcode;
  if (opcode.has(Trait::saves_exec)) return has_full_mask();
  if (opcode.exec_op != isa::ExecOp::move && opcode.exec_op != isa::ExecOp::bit_or) return false;
  return std::ranges::any_of(instruction.explicit_operands(), [&](const ir::Operand& each) {
    if (each.is_use()) return full_masks_.contains(each.reg());
    return each.is_inline() && isa::delivered_bits(each, mc::ValueType::int32) == ~0U;
  });
}

void WorkItemValues::execute(const Instruction& instruction) {
  const isa::Opcode& opcode = *instruction.opcode;
  is_opaque_ |= opcode.has(Trait::starts_indexing) || is(instruction, isa::Kind::set_vskip);
  if (is_opaque_ || ir::clobbers_all_registers(instruction)) return forget(known_ | full_masks_);
  Value result = result_of(instruction);
  const bool is_full_mask = yields_full_mask(instruction);
  ir::for_each_write(instruction, [&](Register written) {
    if (known_.overlaps(written) || full_masks_.overlaps(written)) forget(RegSet(written));
  });
  if (is_full_mask) full_masks_.add(instruction.operands[0].reg());
  if (!result) return;
  const ir::Operand& first = instruction.operands[0];
  set(first.is_definition() ? first.reg() : named::scc, std::move(result));
}

}  // namespace wavehone::checks
