#include "waits/pending_registers.h"

#include "analysis/dataflow.h"
#include "waits/events.h"
#include "waits/scoreboard.h"

namespace wavehone::waits {
namespace {

mc::VectorSet owned_in(const Scoreboard& state) {
  mc::VectorSet owned;
  for (const PendingAccess& access : state.pending()) {
    for (unsigned element = 0; element < access.registers.dwords(); ++element)
      owned.add(mc::VectorSet::number_of(access.registers) + element);
  }
  return owned;
}

/// Returns whether the instruction is one that may change what is in flight.
bool pass(const ir::Function& function, ir::Position at, Scoreboard& state) {
  const ir::Instruction& instruction = function[at];
  const isa::Target& target = function.target();
  if (instruction.opcode->has(isa::Trait::waits)) {
    if (const auto wait = wait_of(instruction, target)) state.wait(*wait);
    return true;
  }
  if (!isa::may_be_counted(*instruction.opcode)) return false;
  for (const isa::CounterEvent event : counter_events(instruction, target)) {
    state.count(event, isa::capacity_of(event.counter, target));
    for (const ir::Operand& operand : instruction.operands) {
      if (is_held_by(event, operand) && operand.reg().is_vector())
        state.add({.owner = at, .registers = operand.reg(), .event = event});
    }
  }
  return true;
}

}  // namespace

std::vector<PendingRegisters> find_pending_registers(const ir::Function& function) {
  std::vector<PendingRegisters> blocks(function.blocks.size());
  analysis::solve_forward<Scoreboard>(
      function, [](ir::BlockIndex /*block*/) { return Scoreboard(); },
      [&](ir::BlockIndex block, Scoreboard& state) {
        PendingRegisters& flights = blocks[block] = {owned_in(state)};
        for (ir::Position at{block}; at.index < function.blocks[block].instructions.size();
             ++at.index) {
          if (pass(function, at, state)) flights.changes.push_back({at.index, owned_in(state)});
        }
      });
  return blocks;
}

}  // namespace wavehone::waits
