// Property simulation: a forward search from the producer merges the facts of two paths only where
// the producer is in the same state on both, that is equally far away or equally deep in its queue.
#include "checks/paths/feasible_paths.h"

#include <set>
#include <utility>

#include "hazards/code_view.h"
#include "waits/in_flight.h"
#include "waits/missing_waits.h"

namespace wavehone::checks {
namespace {

using ir::Position;

/// The searches of one function take at most this many steps for each of its instructions, plus
/// `spare_steps`. After that, every path counts as feasible.
constexpr std::int64_t steps_per_instruction = 64;
constexpr std::int64_t spare_steps = 1 << 18;

/// Adds `facts` to `known`. Returns whether that changed.
bool merge(std::optional<ScalarFacts>& known, ScalarFacts facts) {
  if (known) return known->join(facts);
  known = std::move(facts);
  return true;
}

/// Calls `visit(successor, facts)` for each edge out of `block` that `facts` allow.
template <typename Visit>
void for_each_feasible_edge(const ir::Function& function, ir::BlockIndex block,
                            const ScalarFacts& facts, Visit visit) {
  for (const ir::BlockIndex next : function.blocks[block].successors) {
    ScalarFacts refined = facts;
    if (refined.assume(condition_of_edge(function, block, next))) visit(next, std::move(refined));
  }
}

void execute_until(const CodeView& code, Position end, ScalarFacts& facts) {
  for (Position at{end.block, 0}; at < end; ++at.index) facts.execute(code[at]);
}

}  // namespace

void FeasiblePaths::analyse_entries(const CodeView& code) {
  const ir::Function& function = code.function();
  at_entry_.resize(function.blocks.size());
  steps_left_ = spare_steps;
  std::set<ir::BlockIndex> due;
  for (ir::BlockIndex block = 0; block < function.blocks.size(); ++block) {
    steps_left_ += steps_per_instruction * code.end_of(block).index;
    if (!function.blocks[block].is_entry && !function.blocks[block].predecessors.empty()) continue;
    at_entry_[block].emplace();
    due.insert(block);
  }
  while (!due.empty() && steps_left_ > 0) {
    const ir::BlockIndex block = due.extract(due.begin()).value();
    ScalarFacts facts = at_entry_[block].value();
    execute_until(code, code.end_of(block), facts);
    steps_left_ -= code.end_of(block).index + 1;
    for_each_feasible_edge(function, block, facts, [&](ir::BlockIndex next, ScalarFacts refined) {
      if (merge(at_entry_[next], std::move(refined))) due.insert(next);
    });
  }
}

/// Calls `step(property, position)` along each feasible path after `producer`, until it returns
/// false. The property starts at 0. Returns false if the search ran out of steps.
template <typename Step>
bool FeasiblePaths::search(const CodeView& code, Position producer, Step step) {
  if (steps_left_ <= 0) return false;
  if (!at_entry_[producer.block]) return true;
  using Node = std::pair<ir::BlockIndex, unsigned>;
  std::map<Node, std::optional<ScalarFacts>> reached;
  std::set<Node> due;
  const auto run = [&](Position from, unsigned property) {
    for (Position at = from; at < code.end_of(at.block); ++at.index, --steps_left_) {
      if (!step(property, at)) return std::optional<unsigned>();
    }
    return std::optional(property);
  };
  const auto leave = [&](ir::BlockIndex block, std::optional<unsigned> property,
                         const ScalarFacts& at_start) {
    if (!property) return;
    ScalarFacts facts = at_start;
    execute_until(code, code.end_of(block), facts);
    steps_left_ -= code.end_of(block).index + 1;
    for_each_feasible_edge(code.function(), block, facts,
                           [&](ir::BlockIndex next, ScalarFacts refined) {
                             if (merge(reached[{next, *property}], std::move(refined)))
                               due.emplace(next, *property);
                           });
  };
  leave(producer.block, run({producer.block, producer.index + 1}, 0), *at_entry_[producer.block]);
  while (!due.empty() && steps_left_ > 0) {
    const auto [block, property] = due.extract(due.begin()).value();
    leave(block, run({block, 0}, property), reached[{block, property}].value());
  }
  return due.empty();
}

/// Nothing if the search ran out of steps.
const std::optional<FeasiblePaths::Extent>& FeasiblePaths::extent_of(const CodeView& code,
                                                                     Position load) {
  const auto [known, is_new] = extents_.try_emplace(load);
  if (!is_new) return known->second;
  Extent extent;
  for (const isa::CounterEvent event : ir::counter_events(code[load], code.target())) {
    Position first{load.block, load.index + 1};
    const auto step = [&](unsigned& younger, Position at) {
      if (at.index == 0) first = at;
      std::uint32_t& last = extent[first];
      last = std::max(last, at.index);
      waits::InFlight access{event, younger};
      const bool survives = access.survives(
          {code[at], code.function().blocks[at.block], code.target()}, code.target());
      younger = access.younger;
      return survives;
    };
    if (!search(code, load, step)) return known->second;
  }
  return known->second = std::move(extent);
}

bool FeasiblePaths::may_be_in_flight(const CodeView& code, const Finding& finding) {
  if (std::exchange(revision_, code.revision()) != code.revision()) {
    extents_.clear();
    loads_.clear();
    code.for_each_position([&](Position at) {
      if (!isa::may_be_counted(*code[at].opcode)) return;
      ir::for_each_write(code[at], [&](mc::Register held) {
        for (unsigned index = 0; index < held.dwords(); ++index)
          loads_[isa::unit_of(held.element(index))].push_back(at);
      });
    });
  }
  const auto reaches_consumer = [&](Position load) {
    const std::optional<Extent>& extent = extent_of(code, load);
    if (!extent) return true;
    const Position at = finding.consumer;
    return std::any_of(extent->lower_bound({at.block, 0}), extent->upper_bound(at),
                       [&](const auto& range) { return at.index <= range.second; });
  };
  if (reaches_consumer(*finding.producer)) return true;
  if (!finding.shared) return false;
  // The scoreboard keeps one of the loads that have the same counters and registers.
  const isa::CounterEvents events = ir::counter_events(code[*finding.producer], code.target());
  return std::ranges::any_of(loads_[isa::unit_of(*finding.shared)], [&](Position load) {
    if (--steps_left_ <= 0) return true;
    const isa::CounterEvents own = ir::counter_events(code[load], code.target());
    return std::ranges::find_first_of(own, events) != own.end() && reaches_consumer(load);
  });
}

/// In the rule's unit and over the feasible paths, but at most what the rule needs.
unsigned FeasiblePaths::distance_between(const CodeView& code, const Finding& finding) {
  const Rule& rule = *finding.rule;
  unsigned nearest = finding.needed;
  const bool is_complete = search(code, *finding.producer, [&](unsigned& distance, Position at) {
    if (at == finding.consumer) nearest = std::min(nearest, distance);
    if (rule.cleared_by != nullptr && rule.cleared_by(code[at], code.target())) return false;
    if (rule.wait_states != 0) distance += code[at].wait_states();
    if (rule.valu_window != 0 && is(code[at], isa::Kind::valu)) ++distance;
    return distance < nearest;
  });
  return is_complete ? std::max(nearest, finding.found) : finding.found;
}

unsigned FeasiblePaths::infeasible_shortfall(const CodeView& code, const Finding& finding) {
  if (!finding.producer || code.function().is_mir()) return 0;
  const Position producer = *finding.producer;
  if (producer.block == finding.consumer.block && producer < finding.consumer) return 0;
  const Rule& rule = *finding.rule;
  const bool is_pair = !rule.is_dataflow && rule.find == nullptr;
  if (!is_pair && !waits::awaits_load(rule)) return 0;
  if (at_entry_.empty()) analyse_entries(code);
  if (is_pair) return distance_between(code, finding) - finding.found;
  return may_be_in_flight(code, finding) ? 0 : finding.shortfall();
}

}  // namespace wavehone::checks
