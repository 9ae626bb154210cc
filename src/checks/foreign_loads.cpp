#include "checks/foreign_loads.h"

#include <vector>

#include "analysis/dataflow.h"
#include "ir/effects.h"
#include "ir/entry.h"
#include "waits/scoreboard.h"

namespace wavehone::checks {
namespace {

using ir::Block;

bool ends_with_call(const Block& block) {
  return !block.instructions.empty() && ir::is_call(block.instructions.back());
}

/// The code between the places where control arrives and the next wait on one counter.
struct Exposure {
  isa::RegSet used;
  bool returns = false;
};

/// A wait ends a path if its count is at most `limit`.
Exposure exposure_of(const ir::Function& function, isa::Counter counter, unsigned limit,
                     bool starts_after_calls) {
  std::vector<bool> is_seen(function.blocks.size());
  analysis::Blocks due;
  const auto visit = [&](ir::BlockIndex block) {
    if (!is_seen[block]) due.push_back(block);
    is_seen[block] = true;
  };
  for (ir::BlockIndex index = 0; index < function.blocks.size(); ++index) {
    const Block& block = function.blocks[index];
    if (block.is_entry && !ir::is_launch_entry(function, index)) visit(index);
    if (starts_after_calls && ends_with_call(block)) std::ranges::for_each(block.successors, visit);
  }
  Exposure exposure;
  const auto passes = [&](const ir::Instruction& each) {
    const std::optional<isa::Wait> wait = ir::wait_of(each, function.target());
    if (wait && (*wait)[counter] <= limit) return false;
    for (const ir::Operand& operand : each.operands) {
      if (operand.is_register()) exposure.used.add(mc::storage_of(operand.reg()));
    }
    return true;
  };
  while (!due.empty()) {
    const Block& block = function.blocks[due.back()];
    due.pop_back();
    if (!std::ranges::all_of(block.instructions, passes)) continue;
    exposure.returns |= block.is_exit && !ends_with_call(block);
    std::ranges::for_each(block.successors, visit);
  }
  return exposure;
}

}  // namespace

ForeignLoads::ForeignLoads(const ir::Module& input) {
  for (const ir::Function& function : input.functions) {
    if (!function.is_mir() && std::ranges::any_of(function.blocks, &Block::is_exit))
      add_loads_of(function);
  }
  for (unsigned index = 0; index < counters_.size(); ++index) {
    OfCounter& loads = counters_[index];
    for (const ir::Function& function : input.functions) {
      if (loads.pending.empty() || loads.outlasts_call) break;
      loads.outlasts_call =
          exposure_of(function, static_cast<isa::Counter>(index), 0, false).returns;
    }
  }
}

void ForeignLoads::add_loads_of(const ir::Function& function) {
  const isa::Target& target = function.target();
  const auto transfer = [&](ir::BlockIndex index, waits::Scoreboard& state) {
    for (ir::Position at{index, 0}; at < function.end_of(index); ++at.index) {
      if (const auto wait = ir::wait_of(function[at], target)) state.wait(*wait);
      if (!isa::may_be_counted(*function[at].opcode)) continue;
      for (const isa::CounterEvent event : ir::counter_events(function[at], target)) {
        state.count(event, target);
        if (event.guards_sources) continue;
        ir::for_each_write(function[at], [&](mc::Register held) {
          state.add({.owner = at, .registers = held, .event = event});
        });
      }
    }
    if (!function.blocks[index].is_exit) return;
    for (const waits::PendingAccess& access : state.pending()) {
      OfCounter& loads = counters_[static_cast<unsigned>(access.event.counter)];
      loads.pending.add(access.registers);
      loads.outlasts_call |= !ends_with_call(function.blocks[index]);
    }
    state = {};  // these are recorded
  };
  analysis::solve<analysis::Direction::forward, waits::Scoreboard>(
      function, [](ir::BlockIndex /*block*/) { return waits::Scoreboard(); }, transfer);
}

bool ForeignLoads::is_worsened(const ir::Function& before, const ir::Function& after) const {
  for (unsigned index = 0; index < counters_.size(); ++index) {
    const OfCounter& loads = counters_[index];
    if (loads.pending.empty()) continue;
    // A wait for 0 surely covers the load, and any other wait may.
    for (const unsigned limit : {0U, isa::Wait::no_limit - 1}) {
      const auto used_by = [&](const ir::Function& function) {
        return exposure_of(function, static_cast<isa::Counter>(index), limit, loads.outlasts_call)
            .used;
      };
      const isa::RegSet at_risk = used_by(after) & loads.pending;
      if (!at_risk.empty() && !(at_risk - used_by(before)).empty()) return true;
    }
  }
  return false;
}

}  // namespace wavehone::checks
