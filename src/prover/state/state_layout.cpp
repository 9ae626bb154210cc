#include "prover/state/state_layout.h"

#include <algorithm>

namespace wavehone::prover {
namespace {

template <typename Visit>
void for_each_register(const ir::Function& function, Visit visit) {
  for (const ir::Block& block : function.blocks) {
    for (const ir::Instruction& instruction : block.instructions) {
      for (const ir::Operand& operand : instruction.operands) {
        if (operand.is_register()) visit(operand);
      }
    }
  }
}

StateLayout::Units units_named_in(const ir::Function& function) {
  StateLayout::Units is_named{};
  for_each_register(function, [&](const ir::Operand& operand) {
    const mc::Register reg = operand.reg();
    if (!reg.is_virtual())
      std::fill_n(is_named.begin() + StateLayout::unit_of(reg), reg.dwords(), true);
  });
  return is_named;
}

/// Where VGPRs and AGPRs share a file, a VGPR past the descriptor's `accum_offset` is an AGPR.
bool reaches_into_agprs(const ir::Function& function, const StateLayout::Units& is_named) {
  if (function.is_mir() || !function.kernel ||
      !function.target().has(isa::Feature::unified_register_file))
    return false;
  const auto names_any = [&](mc::Bank bank, unsigned from) {
    const auto all = std::span(is_named).subspan(StateLayout::unit_of(mc::Register::of(bank, 0)),
                                                 StateLayout::bank_size);
    return std::ranges::count(all.subspan(std::min(from, StateLayout::bank_size)), true) != 0;
  };
  return names_any(mc::Bank::vgpr, function.kernel->registers.vgprs) &&
         names_any(mc::Bank::agpr, 0);
}

}  // namespace

StateLayout::StateLayout(Functions functions) {
  const PerSide<Units> named{units_named_in(*functions.original),
                             units_named_in(*functions.changed)};
  if (reaches_into_agprs(*functions.original, named.original) ||
      reaches_into_agprs(*functions.changed, named.changed)) {
    first_agpr_ = functions.original->kernel->registers.vgprs;
    if (first_agpr_ != functions.changed->kernel->registers.vgprs) {
      throw ProofFailure({.reason = "VGPRs reach into the AGPRs, which start at different places"});
    }
  }
  add_physical(named, functions.original->target());
  for (const Side side : sides) add_virtual(side, *functions[side]);
}

void StateLayout::add_physical(const PerSide<Units>& named, const isa::Target& target) {
  using namespace mc::named;
  Units is_named{};
  const auto add = [&](mc::Register reg) {
    std::fill_n(is_named.begin() + aliased_unit_of(reg), reg.dwords(), true);
  };
  for (const mc::Register each : {exec, vcc, scc, m0, mode, flat_scratch, index_enable, vector_skip,
                                  vccz_is_stale, stale_vccz})
    add(each);
  for (unsigned unit = 0; unit < unit_count; ++unit) {
    if (named.original[unit] || named.changed[unit]) add(register_at(unit, target));
  }
  for (unsigned unit = 0; unit < unit_count; ++unit) {
    if (!is_named[unit]) continue;
    units_[unit] = static_cast<std::uint16_t>(physical_count_++);
    const mc::Register reg = register_at(unit, target);
    cells_.push_back({reg.element(reg.bank == mc::Bank::agpr ? bank_size - first_agpr_ : 0)});
  }
  const std::vector<Cell> one_side = cells_;
  cells_.insert(cells_.end(), one_side.begin(), one_side.end());
}

void StateLayout::add_virtual(Side side, const ir::Function& function) {
  if (!function.is_ssa()) return;
  std::vector<unsigned> widths(function.virtual_classes.size());
  for_each_register(function, [&](const ir::Operand& operand) {
    unsigned& width = widths[operand.reg().virtual_id];
    width = std::max(width, operand.reg().end_index());
  });
  virtual_starts_[side].resize(widths.size());
  for (std::uint32_t id = 1; id < widths.size(); ++id) {
    virtual_starts_[side][id] = size();
    const mc::Register whole = function.virtual_register(id);
    for (unsigned index = 0; index < widths[id]; ++index) cells_.push_back({whole.element(index)});
  }
  for_each_register(function, [&](const ir::Operand& operand) {
    if (!operand.is_definition() || !operand.reg().is_virtual()) return;
    for (unsigned index = 0; index < operand.reg().dwords(); ++index) {
      // An implicit definition may only mark liveness, so it makes the cell non-SSA.
      cells_[first(side, operand.reg()) + index].definitions +=
          operand.flags.has(ir::OperandFlag::implicit) ? 2 : 1;
    }
  });
}

}  // namespace wavehone::prover
