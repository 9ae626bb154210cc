#include "waits/dependences.h"

#include <algorithm>
#include <map>

#include "analysis/dataflow.h"
#include "ir/editor.h"
#include "ir/effects.h"
#include "ir/entry.h"
#include "ir/hints.h"
#include "waits/scoreboard.h"

namespace wavehone::waits {
namespace {

using ir::Position;

/// Calls `visit(at, scoreboard)` before each instruction and at each block's end, until the states
/// settle. The last call for each place is the one that counts.
template <typename Visit>
void track_accesses(const ir::Function& function, Visit visit) {
  const isa::Target& target = function.target();
  const auto run = [&](ir::BlockIndex block, Scoreboard& state) {
    for (Position at{block}; at < function.end_of(block); ++at.index) {
      visit(at, state);
      const ir::Instruction& instruction = function[at];
      if (is(instruction, isa::Kind::counter_wait))
        state.wait(ir::wait_of(instruction, target).value_or(isa::Wait()));
      if (!isa::may_be_counted(*instruction.opcode)) continue;
      for (const isa::CounterEvent event : ir::counter_events(instruction, target)) {
        state.count(event, target);
        state.add({.owner = at, .on = PendingAccess::On::completion, .event = event});
      }
    }
    visit(function.end_of(block), state);
  };
  analysis::solve<analysis::Direction::forward, Scoreboard>(
      function, [](ir::BlockIndex) { return Scoreboard(); }, run);
}

/// The first instruction from `at` on that is neither a wait nor a hint.
ir::InstId first_waiter(const ir::Function& function, Position at) {
  for (; at < function.end_of(at.block); ++at.index) {
    if (!is(function[at], isa::Kind::counter_wait) && !ir::is_prefix_hint(function[at]))
      return function[at].id;
  }
  return ir::InstId::none;
}

struct LiftedWait {
  std::vector<WaitEdge> edges;
  isa::Wait rest;
};

LiftedWait lift(const isa::Wait& wait, Position at, const Scoreboard& state,
                const ir::Function& function) {
  LiftedWait lifted;
  const ir::InstId before = first_waiter(function, at);
  for (unsigned index = 0; index < isa::counter_count; ++index) {
    const auto counter = static_cast<isa::Counter>(index);
    const auto sets_count = [&](const PendingAccess& each) {
      return each.event.counter == counter && each.younger == wait[counter];
    };
    if (std::ranges::none_of(state.pending(), sets_count)) {
      lifted.rest.tighten(counter, wait[counter]);
      continue;
    }
    for (const PendingAccess& each : state.pending()) {
      if (each.event.counter == counter && each.younger >= wait[counter])
        lifted.edges.push_back({function[each.owner].id, counter, before, at.block});
    }
  }
  return lifted;
}

}  // namespace

std::optional<isa::Wait> movable_wait(const ir::Instruction& instruction,
                                      const isa::Target& target) {
  const auto is_plain = [](const ir::Operand& operand) {
    return operand.is_field() || operand.overlaps(mc::named::null);
  };
  const bool is_movable = !instruction.is_pinned && is(instruction, isa::Kind::counter_wait) &&
                          std::ranges::all_of(instruction.explicit_operands(), is_plain);
  return is_movable ? ir::wait_of(instruction, target) : std::nullopt;
}

std::vector<WaitEdge> lift_waits(ir::Function& function) {
  if (function.is_mir() || !ir::starts_wave(function) || function.any_instruction(ir::is_call))
    return {};

  std::map<Position, LiftedWait> waits;
  track_accesses(function, [&](Position at, const Scoreboard& state) {
    if (at == function.end_of(at.block)) return;
    if (const std::optional<isa::Wait> wait = movable_wait(function[at], function.target()))
      waits[at] = lift(*wait, at, state, function);
  });

  std::vector<WaitEdge> edges;
  ir::Editor editor(function);
  for (const auto& [at, lifted] : waits) {
    if (lifted.edges.empty()) continue;
    edges.insert(edges.end(), lifted.edges.begin(), lifted.edges.end());
    editor.erase(at);
    for (ir::Instruction& each : ir::make_waits(*function.isa, lifted.rest))
      editor.insert(at, std::move(each));
  }
  editor.commit();
  return edges;
}

void emit_waits(ir::Function& function, std::span<const WaitEdge> edges) {
  // An instruction may have moved to another block, so only a block's end is found by its block.
  const auto key_of = [](ir::InstId before, ir::BlockIndex block) {
    return std::pair(before, before == ir::InstId::none ? block : 0);
  };
  std::multimap<std::pair<ir::InstId, ir::BlockIndex>, WaitEdge> by_waiter;
  for (const WaitEdge& edge : edges) by_waiter.emplace(key_of(edge.before, edge.block), edge);

  std::map<Position, isa::Wait> waits;
  track_accesses(function, [&](Position at, Scoreboard& state) {
    const ir::InstId id = at == function.end_of(at.block) ? ir::InstId::none : function[at].id;
    const auto [first, end] = by_waiter.equal_range(key_of(id, at.block));
    if (first == end) return;
    isa::Wait& wait = waits[at] = {};
    for (const auto& [key, edge] : std::ranges::subrange(first, end)) {
      for (const PendingAccess& each : state.pending()) {
        if (each.event.counter == edge.counter && function[each.owner].id == edge.access)
          wait.tighten(edge.counter, each.younger);
      }
    }
    state.wait(wait);
  });

  ir::Editor editor(function);
  for (const auto& [at, wait] : waits) {
    for (ir::Instruction& each : ir::make_waits(*function.isa, wait))
      editor.insert(at, std::move(each));
  }
  editor.commit();
}

}  // namespace wavehone::waits
