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
namespace named = mc::named;

}  // namespace

WorkItemValues::WorkItemValues(const ir::Function& function)
    : target_(&function.target()), work_items_(work_items_of(function)), full_masks_(named::exec) {
  if (!function.kernel) return;
  Dwords ids{.shift = 0};
  ids.words.resize(work_items_);
  std::iota(ids.words.begin(), ids.words.end(), 0);
  set(Register::of(mc::Bank::vgpr, 0), std::make_shared<const Dwords>(std::move(ids)));
}

unsigned WorkItemValues::work_items_of(const ir::Function& function) {
  return function.kernel ? std::clamp(function.kernel->workgroups.largest, 1U, max_work_items)
                         : max_work_items;
}

WorkItemValues::Value WorkItemValues::value_of(Register dword) const {
  if (dword.halves != 2 || !known_.overlaps(dword)) return {};
  return values_.lookup(isa::unit_of(dword));
}

bool WorkItemValues::has_full_mask() const {
  constexpr isa::RegUnit low = isa::unit_of(named::exec);
  return full_masks_.contains(low) && (target_->wave_size == 32 || full_masks_.contains(low + 1));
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
  const auto is_unknown = [&](const ir::Operand& each) {
    return each.is_use() && (each.reg().halves != 2 || !known_.overlaps(each.reg()));
  };
  if (std::ranges::any_of(instruction.explicit_operands(), is_unknown)) return {};

  std::array<Dwords, 3> constants{{{{0}}, {{0}}, {{0}}}};
  std::array<const Dwords*, 3> sources{constants.data(), &constants[1], &constants[2]};
  unsigned count = 0;
  for (unsigned index = 0; index < opcode.slots.size(); ++index) {
    const ir::Operand& operand = instruction.operands[index];
    if (opcode.slots[index].is_definition) continue;
    if (operand.is_field() && opcode.slots[index].role != mc::Role::simm16) {
      if (operand.number() != 0) return {};  // a modifier
      continue;
    }
    const std::optional<std::uint32_t> constant = constant_in(instruction, index);
    if (count == sources.size() || (!constant && !operand.is_register())) return {};
    if (constant) constants[count].words[0] = *constant;
    if (!constant) sources[count] = value_of(operand.reg()).get();
    ++count;
  }
  return count != 0 ? evaluate(opcode, sources) : nullptr;
}

WorkItemValues::Value WorkItemValues::evaluate(const isa::Opcode& opcode,
                                               std::array<const Dwords*, 3> sources) const {
  const auto& [a, b, c] = sources;
  const auto compute = [&](unsigned finest_shift, auto function) {
    Dwords result{.shift = finest_shift};
    // A scalar result takes its wave's first lane.
    if (!opcode.is_vector_alu() || opcode.kinds.has(isa::Kind::lane_read))
      result.shift = std::max<unsigned>(result.shift, std::countr_zero(target_->wave_size));
    for (unsigned item = 0; item < work_items_; item += 1U << result.shift)
      result.words.push_back(function((*a)[item], (*b)[item], (*c)[item], item));
    return std::make_shared<const Dwords>(std::move(result));
  };
  using Word = std::uint32_t;
  const unsigned shift = std::min({a->shift, b->shift, c->shift});
  const isa::AluOp* op = opcode.alu_op;
  if (op == nullptr || op->operation == isa::Operation::first_lane) {
    if (const std::optional<isa::Comparison> comparison = isa::comparison_of(opcode))
      return compute(shift,
                     [&](Word x, Word y, Word, unsigned) { return comparison->holds(x, y); });
    if (const isa::LaneFunction by_lane = isa::lane_function_of(opcode)) {
      return compute(opcode.is_vector_alu() ? 0 : shift,
                     [&](Word x, Word y, Word z, unsigned item) {
                       return by_lane(x, y, z, item & (target_->wave_size - 1));
                     });
    }
  }
  if (op == nullptr || op->evaluate == nullptr) return {};
  return compute(shift, [&](Word x, Word y, Word z, unsigned) { return op->evaluate(x, y, z); });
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
