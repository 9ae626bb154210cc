#include "waits/pending_registers.h"

#include "analysis/dataflow.h"
#include "ir/effects.h"
#include "waits/scoreboard.h"

namespace wavehone::waits {
namespace {

/// Returns whether the instruction is one that may change what is in flight.
bool transfer(const ir::Function& function, ir::Position at, Scoreboard& state) {
  const ir::Instruction& instruction = function[at];
  const isa::Target& target = function.target();
  if (is(instruction, isa::Kind::counter_wait)) {
    if (const auto wait = ir::wait_of(instruction, target)) state.wait(*wait);
    return true;
  }
  if (!isa::may_be_counted(*instruction.opcode)) return false;
  for (const isa::CounterEvent event : ir::counter_events(instruction, target)) {
    state.count(event, target);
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
  analysis::solve<analysis::Direction::forward, Scoreboard>(
      function, [](ir::BlockIndex /*block*/) { return Scoreboard(); },
      [&](ir::BlockIndex block, Scoreboard& state) {
        PendingRegisters& pending = blocks[block] = {state.pending_units()};
        for (ir::Position at{block}; at.index < function.blocks[block].instructions.size();
             ++at.index) {
          if (transfer(function, at, state))
            pending.changes.push_back({at.index, state.pending_units()});
        }
      });
  return blocks;
}

}  // namespace wavehone::waits
