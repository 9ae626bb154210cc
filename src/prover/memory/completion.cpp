// A relational dataflow analysis of both sides' counters.
//
// The lattice. The state at a node is a set of accesses that may be in flight on the changed side.
// Each has its age on both sides, along one path: a wait completes an access whose age is at least
// its limit. On the original side the access may instead have completed. An access is dominated by
// one of its kind and queue that is no younger in the original and no older in the changed
// function, and the state keeps only those that are not. So a join loses nothing, and two programs
// that wait alike agree on every path.
//
// The transfer rule. Once an access has completed in the original, the next effect that relies on
// its kind is its deadline. It must have completed before that effect in the changed function.
//
// Other code may leave anything in flight, and may wait with any limit. So at a call or an exit no
// access may be younger than in the original, and after one, accesses of every age are in flight.
#include "prover/memory/completion.h"

#include <algorithm>
#include <array>
#include <set>

#include "prover/flow/entry_conditions.h"
#include "prover/memory/timeline.h"
#include "prover/structural_equality.h"

namespace wavehone::prover {
namespace {

using enum EffectKind;

/// A branch is never in flight, so its kind is free to stand for the accesses of other code.
constexpr EffectKind inherited = branch;
/// The age of an access that a wait has completed.
constexpr unsigned complete = isa::Wait::no_limit;

/// The kinds of access whose completion an effect may rely on.
EffectKinds relied_on_by(const EffectPair& pair, Synchronisation& synchronisation) {
  const EffectKind effect = pair.kind;
  EffectKinds relied = effect == fence ? kinds::all : inherited;
  if (kinds::accesses.has(effect)) {
    relied.add(kinds::stores | fence);
    if (kinds::stores.has(effect) || synchronisation.has_sign()) relied.add(kinds::loads);
    if (effect == lds_load) relied.remove(lds_load);  // LDS runs in order
    if (kinds::in_lds.has(effect)) relied.add(load_to_lds);
    if (effect == load_to_lds) relied.add(kinds::lds_readers);
  }
  if (synchronisation.lets_loads_lag(pair)) relied.remove(kinds::global_loads);
  return relied;
}

struct Access {
  [[nodiscard]] bool dominates(const Access& other) const {
    return queue == other.queue && kind == other.kind && age.original >= other.age.original &&
           age.changed <= other.age.changed;
  }

  Queue queue;
  EffectKind kind = inherited;
  PerSide<unsigned> age{};
  std::optional<ir::Position> at;  ///< in the original, for messages
};
using State = std::vector<Access>;

/// Returns whether `state` has changed.
bool insert(State& state, const Access& access) {
  if (std::ranges::any_of(state, [&](const Access& each) { return each.dominates(access); }))
    return false;
  std::erase_if(state, [&](const Access& each) { return access.dominates(each); });
  state.push_back(access);
  return true;
}

/// An instruction that may rely on the completion of some accesses.
struct Observer {
  PerSide<const Step*> step{};
  EffectKinds relies_on;
};

/// Answers, for one node, by when the changed side must have completed an access.
class Deadlines {
 public:
  explicit Deadlines(std::vector<Observer> observers) : observers_(std::move(observers)) {
    std::ranges::sort(observers_, {}, [](const Observer& each) { return each.step.original; });
    earliest_.resize(observers_.size() + 1);
    for (std::size_t index = observers_.size(); index-- > 0;) {
      const Observer& observer = observers_[index];
      earliest_[index] = earliest_[index + 1];
      for (unsigned kind = 0; kind < effect_kind_count; ++kind) {
        const Step*& earliest = earliest_[index][kind];
        if (observer.relies_on.has(static_cast<EffectKind>(kind)) &&
            (earliest == nullptr || observer.step.changed < earliest))
          earliest = observer.step.changed;
      }
    }
  }

  /// The changed side's first step that relies on an access which the original completes at `time`.
  [[nodiscard]] const Step* after(Time time, EffectKind kind, const Timeline& original) const {
    const auto next = std::ranges::upper_bound(observers_, time, {}, [&](const Observer& each) {
      return original.time_of(each.step.original);
    });
    return earliest_[static_cast<std::size_t>(next - observers_.begin())]
                    [static_cast<std::size_t>(kind)];
  }

 private:
  std::vector<Observer> observers_;
  /// By observer and by kind of access: the answer for that observer and all later ones.
  std::vector<std::array<const Step*, effect_kind_count>> earliest_;
};

struct NodeFacts {
  PerSide<Timeline> timelines;
  Deadlines deadlines;
  std::vector<PerSide<const Step*>> fences;
  std::vector<PerSide<const Step*>> handovers;  ///< the fences that run other code
  State leaves_in_flight;                       ///< of the accesses that start in the node
};

/// Whether unknown code runs at this fence, or a wait whose limit is unknown.
bool hands_over(const ir::Function& function, const Step& step) {
  if (step.leaves) return true;
  const isa::Opcode& opcode = *function[*step.at].opcode;
  return opcode.is_call || opcode.kinds.has({isa::Kind::counter_wait, isa::Kind::inline_assembly});
}

[[noreturn]] void refuse(const Access& access, const Step* deadline) {
  throw ProofFailure(
      {.first = access.at,
       .second = deadline != nullptr ? deadline->at : std::nullopt,
       .reason = access.kind == inherited
                     ? "the second program waits less for the accesses of a caller or a callee"
                     : "this access has completed here in the first program, but may still be in "
                       "flight in the second",
       .differs = true});
}

class CompletionCheck {
 public:
  CompletionCheck(Functions functions, const ProductCfg& cfg, const Pairing& pairing)
      : functions_(functions), cfg_(cfg), pairing_(pairing) {}

  void run(std::span<const SharedConflict> conflicts, Synchronisation& synchronisation) {
    std::vector<std::vector<Observer>> observers(cfg_.nodes.size());
    for (const SharedConflict& each : conflicts)
      observers[each.node].push_back({each.step, kinds::loads | EffectKinds{fence, lane_move}});
    for (NodeIndex node = 0; node < cfg_.nodes.size(); ++node) {
      for (const EffectPair& pair : pairing_[node])
        observers[node].push_back({pair.step, relied_on_by(pair, synchronisation)});
      add_facts(node, std::move(observers[node]));
    }
    const State unknown = inherited_accesses();
    const bool has_caller = is_called(*functions_.original) ||
                            (functions_.original->is_mir() && !functions_.original->kernel);
    std::vector<State> on_entry(cfg_.nodes.size());
    for (const NodeIndex node : cfg_.order) {
      const Node& about = cfg_.nodes[node];
      if (about.is_entry && (!about.is_start || has_caller)) on_entry[node] = unknown;
      follow_own_accesses(node, unknown);
    }
    State on_exit;
    cfg_.solve(
        [&](NodeIndex node) {
          on_exit = facts_[node].leaves_in_flight;
          for (const Access& access : on_entry[node]) follow(facts_[node], access, {}, on_exit);
        },
        [&](NodeIndex next) {
          bool has_changed = false;
          for (const Access& access : on_exit) has_changed |= insert(on_entry[next], access);
          return has_changed;
        });
  }

 private:
  void add_facts(NodeIndex node, std::vector<Observer> observers) {
    const auto timeline = [&](Side side) {
      return Timeline(*functions_[side], cfg_.steps_of(node, side), side);
    };
    NodeFacts& facts = facts_.emplace_back(NodeFacts{
        {timeline(Side::original), timeline(Side::changed)}, Deadlines(std::move(observers))});
    for (const EffectPair& pair : pairing_[node]) {
      for (const isa::CounterEvent event : events_of(pair))
        queues_.insert({event.counter, event.queue});
      if (pair.kind != fence) continue;
      facts.fences.push_back(pair.step);
      if (hands_over(*functions_.original, *pair.step.original))
        facts.handovers.push_back(pair.step);
    }
  }

  [[nodiscard]] isa::CounterEvents events_of(const EffectPair& pair) const {
    const Step& step = *pair.step.original;
    if (step.leaves) return {};
    return all_counter_events((*functions_.original)[*step.at], functions_.original->target());
  }

  /// An access of every age in every queue. The queues that this function never adds to are alike.
  State inherited_accesses() {
    for (unsigned index = 0; index < isa::counter_count; ++index) {
      for (const auto ordering : {isa::OrderingClass::unordered, isa::OrderingClass::memory})
        queues_.insert({static_cast<isa::Counter>(index), ordering});
    }
    State accesses;
    for (const Queue queue : queues_) {
      const unsigned capacity = isa::capacity_of(queue.counter, functions_.original->target());
      for (unsigned age = 0; age < std::min(capacity, queue.is_ordered() ? capacity : 1); ++age)
        accesses.push_back({queue, inherited, {age, age}});
    }
    return accesses;
  }

  void follow_own_accesses(NodeIndex node, const State& unknown) {
    NodeFacts& facts = facts_[node];
    const auto times_of = [&](PerSide<const Step*> step) {
      return PerSide<Time>{facts.timelines.original.time_of(step.original),
                           facts.timelines.changed.time_of(step.changed)};
    };
    for (const EffectPair& pair : pairing_[node]) {
      for (const isa::CounterEvent event : events_of(pair)) {
        follow(facts, {{event.counter, event.queue}, pair.kind, {}, pair.step.original->at},
               times_of(pair.step), facts.leaves_in_flight);
      }
    }
    for (const PerSide<const Step*> handover : facts.handovers) {
      for (const Access& access : unknown)
        follow(facts, access, times_of(handover), facts.leaves_in_flight);
    }
  }

  /// Follows `access` through the rest of a node, and adds it to `on_exit` if it stays in flight.
  static void follow(const NodeFacts& facts, Access access, PerSide<Time> since, State& on_exit) {
    const auto& [original, changed] = facts.timelines;
    const InFlight first{access.queue, since.original, access.age.original};
    const InFlight second{access.queue, since.changed, access.age.changed};
    const Time awaited = first.age == complete ? first.since : original.awaited(first);
    const Time done = std::min(changed.awaited(second), changed.displaced(second));
    const auto is_late_for = [&](const Step* step) {
      return step != nullptr && done >= changed.time_of(step);
    };
    const auto next_of = [&](const std::vector<PerSide<const Step*>>& steps, Time time) {
      const auto next = std::ranges::upper_bound(steps, time, {}, [&](const auto& each) {
        return facts.timelines.original.time_of(each.original);
      });
      return next == steps.end() ? PerSide<const Step*>{} : *next;
    };

    // Nothing in a program shows where it relies on a full counter, so only a fence is taken to.
    for (const Step* deadline : {facts.deadlines.after(awaited, access.kind, original),
                                 next_of(facts.fences, original.displaced(first)).changed}) {
      if (is_late_for(deadline)) refuse(access, deadline);
    }
    const PerSide<const Step*> handover = next_of(facts.handovers, first.since);
    if (is_late_for(handover.changed) &&
        changed.age_at(second, changed.time_of(handover.changed)) <
            original.age_at(first, original.time_of(handover.original))) {
      throw ProofFailure({access.at, handover.changed->at,
                          "fewer accesses follow this one, and other code may count them"});
    }
    if (handover.changed != nullptr || done != never) return;
    if (awaited != never && access.kind == inherited) refuse(access, nullptr);
    access.age = {awaited != never ? complete : original.age_at(first, never),
                  changed.age_at(second, never)};
    insert(on_exit, access);
  }

  Functions functions_;
  const ProductCfg& cfg_;
  const Pairing& pairing_;
  std::vector<NodeFacts> facts_;  ///< by node
  std::set<Queue> queues_;
};

/// Whether both sides of a node have the same sequence of effects, and the changed side has each of
/// the original's waits at the same place in it.
bool waits_alike(Functions functions, const ProductCfg& cfg, NodeIndex node,
                 std::span<const EffectPair> pairs) {
  PerSide<std::vector<std::pair<std::size_t, const ir::Instruction*>>> waits;
  for (const Side side : sides) {
    std::size_t effects = 0;
    for (const Step& step : cfg.steps_of(node, side)) {
      if (effects < pairs.size() && pairs[effects].step[side] == &step) {
        ++effects;
      } else if (step.at && is((*functions[side])[*step.at], isa::Kind::counter_wait)) {
        waits[side].emplace_back(effects, &(*functions[side])[*step.at]);
      }
    }
    if (effects != pairs.size()) return false;
  }
  auto next = waits.original.begin();
  for (const auto& [effects, wait] : waits.changed) {
    if (next != waits.original.end() && next->first == effects &&
        same_instruction(*next->second, *wait))
      ++next;
  }
  return next == waits.original.end();
}

}  // namespace

void check_completion(Functions functions, const ProductCfg& cfg, const Pairing& pairing,
                      std::span<const SharedConflict> conflicts, Synchronisation& synchronisation) {
  const auto is_alike = [&](NodeIndex node) {
    return waits_alike(functions, cfg, node, pairing[node]);
  };
  if (std::ranges::all_of(cfg.order, is_alike)) return;
  CompletionCheck(functions, cfg, pairing).run(conflicts, synchronisation);
}

}  // namespace wavehone::prover
