#include "driver/analyze/pressure.h"

#include "analysis/liveness.h"
#include "analysis/register_usage.h"
#include "ir/effects.h"

namespace wavehone::driver {
namespace {

using isa::RegSet;
using isa::RegUnit;

/// Every register is live at a call or a return, but only those up to the highest that the function
/// names count as its own. That also leaves out VCC and the other special registers.
RegSet own_registers(const ir::Function& function) {
  const isa::RegisterCounts named = analysis::registers_named(function);
  return RegSet::range(0, named.sgprs) |
         RegSet::range(isa::first_vector_unit, isa::first_vector_unit + named.vgprs) |
         RegSet::range(isa::first_agpr_unit, isa::first_agpr_unit + named.agprs);
}

isa::RegisterCounts count(const RegSet& live, const isa::Target& target) {
  isa::RegisterCounts counts;
  live.for_each([&](RegUnit unit) {
    ++(unit < isa::first_vector_unit                                ? counts.sgprs
       : unit < isa::first_vector_unit + target.addressable_vgprs() ? counts.vgprs
                                                                    : counts.agprs);
  });
  return counts;
}

RegSet live_before(const ir::Function& function, ir::Position at, RegSet live,
                   const analysis::Liveness& liveness) {
  const ir::Instruction& instruction = function[at];
  RegSet overwritten;
  ir::for_each_write(instruction, [&](mc::Register value) {
    RegSet(value).for_each([&](RegUnit unit) {
      if (!liveness.keeps_old_value(at, unit)) overwritten.add(unit);
    });
  });
  live = live - overwritten;
  for (unsigned slot = 0; slot < instruction.operands.size(); ++slot) {
    if (!instruction.operands[slot].is_use()) continue;
    const mc::Register value = mc::storage_of(instruction.operands[slot].reg());
    for (unsigned element = 0; element < value.dwords(); ++element) {
      if (value.is_scalar() || ir::reads_element(instruction, slot, element))
        live.add(value.element(element));
    }
  }
  return live;
}

bool names_virtual_register(const ir::Instruction& instruction) {
  return std::ranges::any_of(instruction.operands, [](const ir::Operand& operand) {
    return operand.is_register() && operand.reg().is_virtual();
  });
}

}  // namespace

RegisterPressure::RegisterPressure(const ir::Function& function) {
  if (function.any_instruction(names_virtual_register) || !analysis::DefUse::can_describe(function))
    return;
  const analysis::DefUse def_use(function);
  const analysis::Liveness liveness(def_use);
  const RegSet own = own_registers(function);
  for (ir::BlockIndex block = 0; block < function.blocks.size(); ++block) {
    auto& counts = blocks_.emplace_back(function.blocks[block].instructions.size());
    RegSet live = liveness.live_out(block);
    for (ir::Position at = function.end_of(block); at.index-- > 0;) {
      counts[at.index] = count(live & own, function.target());
      live = ir::clobbers_all_registers(function[at]) ? own
                                                      : live_before(function, at, live, liveness);
    }
  }
}

}  // namespace wavehone::driver
