// Both programs run side by side on terms, over one graph of paired stretches of code.
//
// The lattice. A state gives each dword of each side's registers a term, which stands for a value
// in every lane. It describes the concrete states that some choice of its symbols gives. A set of
// lanes is a Boolean function of the bits of scalar terms, so that saving, narrowing and restoring
// EXEC is exact. At the head of a loop a state is built from claims, which only ever get weaker:
//
//     keeps its value from the entry  >  equals the others of its group  >  equals nothing else
//
// A vector register has one claim for the lanes that are on, one for those that have left the loop,
// and one for the rest. A scalar may also be claimed to hold the lanes that have left, or some of
// those that came in.
//
// The transfer rules.
//
//     scalar ALU      d = f(sources), in the normal form that algebra.h gives it
//     vector ALU      d = select(EXEC, f(sources within EXEC), d); a lane mask is EXEC & f(...)
//     DPP             src0 = select(readable, dpp(src0), 0), and fewer lanes are written
//     matrix          the same as the next; if the factors are undefined in the lanes that were
//                     inactive on entry, so is d, and no operand matters there
//     other pure      d = an unknown function of every operand in all lanes, EXEC and MODE
//     effect          the other side's next effect has the same inputs; both get one new symbol
//     call, exit      an effect whose inputs are all physical registers
//     forward join    r = select(a new symbol for the path taken, r on one path, r on the other)
//     loop            assume the claims at the head; if a back edge refutes one, weaken and rerun
//
// A branch is an effect, so both sides take one path. Claims are never stronger than at the start,
// so an effect that does not match under them never will, and the proof ends there. What both sides
// do alike is worked out once; see lockstep.h.
#include "prover/prover.h"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "ir/entry.h"
#include "prover/flow/entry_conditions.h"
#include "prover/flow/join.h"
#include "prover/flow/lockstep.h"
#include "prover/flow/loop_invariants.h"
#include "prover/obligations/inherited_loads.h"
#include "prover/obligations/pending_loads.h"
#include "prover/obligations/register_bounds.h"
#include "prover/semantics/executor.h"
#include "prover/semantics/hidden_state.h"
#include "prover/structural_equality.h"
#include "support/text.h"

namespace wavehone::prover {
namespace {

/// A kernel finds its work item's coordinates in at most so many VGPRs.
constexpr unsigned preset_vgprs = 3;
/// How often a function's nodes may be run on average, and how many runs any function may have.
constexpr std::size_t max_trips = 200;
constexpr std::size_t spare_runs = 10'000;

class Proof {
 public:
  Proof(Functions functions, Detail detail)
      : context_(functions, detail),
        terms_(context_.terms),
        pairing_(pair_up(functions)),
        order_(forward_order(pairing_)),
        ranks_(pairing_.nodes.size()),
        predecessors_(pairing_.nodes.size()),
        heads_around_(pairing_.nodes.size()),
        final_states_(pairing_.nodes.size()),
        nonempty_lanes_(pairing_.nodes.size()),
        trace_(terms_),
        executors_{{context_, Side::original, state_, trace_},
                   {context_, Side::changed, state_, trace_}} {
    for (std::size_t rank = 0; rank < order_.size(); ++rank) ranks_[order_[rank]] = rank;
    for (const NodeIndex node : order_) {
      for (const NodeIndex next : pairing_.nodes[node].successors) {
        if (std::ranges::count(predecessors_[next], node) == 0) predecessors_[next].push_back(node);
        if (ranks_[next] <= ranks_[node]) loops_.try_emplace(next, context_);
      }
    }
    if (ir::has_undefined_inactive_lanes(*functions.original)) {
      const Term low = terms_.symbol(terms_.name("exec_lo"), true);
      context_.entry_lanes = terms_.lanes_of(low, terms_.symbol(terms_.name("exec_hi"), true));
    }
    find_patient_loops();
    if (functions.original->is_ssa()) find_loop_bodies();
  }

  /// As the constructor, throws `ProofFailure` or `TooComplex` where it fails.
  void run() {
    std::size_t runs_left = max_trips * order_.size() + spare_runs;
    std::optional<Rerun> due;
    bool is_rerun = false;
    for (std::size_t rank = 0; rank < order_.size();) {
      if (runs_left-- == 0) throw TooComplex();
      const NodeIndex node = order_[rank];
      state_ = is_rerun ? loops_.at(node).restart() : initial_state(node);
      context_.nonempty_lanes = nonempty_lanes_[node];
      Lockstep(context_, executors_, trace_)
          .run({pairing_.steps_of(node, Side::original), pairing_.steps_of(node, Side::changed)});
      final_states_[node] = std::move(state_);

      std::optional<std::size_t> head;
      if (const std::optional<NodeIndex> refuted = refuted_loop(node)) head = ranks_[*refuted];
      if (head && patience_[*head] >= rank) {
        due = {std::min(*head, due ? due->head : *head), patience_[*head]};
        head.reset();
      }
      if (!head && due && due->after <= rank) head = std::exchange(due, std::nullopt)->head;
      is_rerun = head.has_value();
      rank = head.value_or(rank + 1);
    }
    // MIR has no waits until its last passes, which move nothing.
    if (context_.functions.original->is_mir()) return;
    refuse_new_races(context_.functions, pairing_, order_);
    refuse_inherited_races(context_.functions, pairing_, order_, Callees::complete_loads);
  }

  [[nodiscard]] bool has_dropped_detail() const { return terms_.has_dropped_detail(); }

 private:
  /// A refuted loop must run again from its head, once the node of rank `after` has run.
  struct Rerun {
    std::size_t head = 0;
    std::size_t after = 0;
  };

  /// To rerun each loop of a deep nest at once would run the innermost again for every one around
  /// it. So a loop with several others in it waits for the end of its nest.
  void find_patient_loops() {
    constexpr std::size_t max_inner_loops = 3;
    std::vector<std::size_t> ends(order_.size());  // by the rank of a head: that of its last latch
    std::vector<std::size_t> heads_before{0};
    for (std::size_t rank = 0; rank < order_.size(); ++rank) {
      for (const NodeIndex from : predecessors_[order_[rank]])
        ends[rank] = std::max(ends[rank], ranks_[from]);
      heads_before.push_back(heads_before.back() + loops_.count(order_[rank]));
    }
    patience_.resize(order_.size());
    for (std::size_t start = 0, end = 0; start < order_.size(); start = ++end) {
      for (std::size_t rank = start; rank <= end; ++rank) end = std::max(end, ends[rank]);
      for (std::size_t rank = start; rank <= end; ++rank) {
        if (ends[rank] > rank &&
            heads_before[ends[rank] + 1] - heads_before[rank + 1] > max_inner_loops)
          patience_[rank] = end;
      }
    }
  }

  /// Both sides start with the same physical registers.
  State entry_state(bool is_start) {
    const Cells& cells = context_.cells;
    const ir::Function& function = *context_.functions.original;
    State state(cells.size());
    for (unsigned index = 0; index < cells.size(); ++index) {
      state.set(index, cells[index].is_whole() ? Term::unwritten : Term::undefined);
    }
    const auto set = [&](mc::Register reg, Term value) {
      for (const Side side : sides) state.set(cells.first(side, reg), value);
    };
    for (unsigned index = 0; index < cells.physical_count(); ++index) {
      const mc::Register reg = cells[index].reg;
      const bool is_unset = is_start && function.kernel && !function.is_mir() &&
                            !function.is_shared && !reg.is_scalar() &&
                            (reg.bank == mc::Bank::agpr || reg.index() >= preset_vgprs);
      set(reg, terms_.symbol(terms_.name(mc::to_string(reg)), reg.is_scalar(),
                             is_unset ? Terms::Kind::unset : Terms::Kind::symbol));
    }
    set(index_enable, Term::zero);
    set(vector_skip, Term::zero);
    if (!is_start) return state;
    context_.entry_mode = state[cells.first(Side::original, mc::named::mode)];
    if (context_.entry_lanes != Mask::all) undefine_inactive_lanes(state);
    return state;
  }

  /// All starts of a kernel share one entry mask.
  void undefine_inactive_lanes(State& state) {
    const Cells& cells = context_.cells;
    for (const Side side : sides) {
      for (unsigned word = 0; word < terms_.mask_words(); ++word) {
        state.set(cells.first(side, mc::named::exec) + word,
                  terms_.word_of_lanes(context_.entry_lanes, word));
      }
      for (unsigned index = 0; index < cells.physical_count(); ++index) {
        const unsigned cell = cells.physical(side, index);
        if (!cells[index].reg.is_scalar())
          state.set(cell, terms_.select(context_.entry_lanes, state[cell], Term::undefined));
      }
    }
  }

  void find_loop_bodies() {
    for (const auto& [head, loop] : loops_) {
      heads_around_[head].push_back(head);
      std::vector<NodeIndex> pending = predecessors_[head];
      while (!pending.empty()) {
        const NodeIndex node = pending.back();
        pending.pop_back();
        std::vector<NodeIndex>& heads = heads_around_[node];
        if ((!heads.empty() && heads.back() == head) || ranks_[node] < ranks_[head]) continue;
        heads.push_back(head);
        pending.insert(pending.end(), predecessors_[node].begin(), predecessors_[node].end());
      }
    }
  }

  /// In a whole vector register each lane has the value of its own last trip. A scalar has that of
  /// the wave's last trip, so the two are no longer equal.
  void leave_divergent_loop(const Loop& loop) {
    for (const unsigned index : state_.differences(loop.entry())) {
      const mc::Register reg = context_.cells[index].reg;
      const Terms::Node node = terms_[state_[index]];
      const bool is_constant = node.kind == Terms::Kind::constant ||
                               (node.kind == Terms::Kind::operation && node.argument_count == 0);
      if (reg.is_scalar() && state_[index] >= loop.first_term() && !is_constant) {
        state_.set(index, terms_.operation(Name::last_trip, {state_[index]}, true));
      }
    }
  }

  /// Leaves in `state_` what the edge carries.
  void take_edge(NodeIndex from, NodeIndex to) {
    state_ = final_states_[from];
    if (!context_.functions.original->is_mir()) return;
    for (const NodeIndex head : heads_around_[from]) {
      const Loop& loop = loops_.at(head);
      if (loop.is_divergent() && !std::ranges::binary_search(heads_around_[to], head))
        leave_divergent_loop(loop);
    }
    for (const Side side : sides) executors_[side].take_edge(from, to);
  }

  /// A wave starts with a lane on, and a kernel's wave with lane 0.
  void note_launch(const State& entry) {
    const ir::Function& function = *context_.functions.original;
    const unsigned exec = context_.cells.first(Side::original, mc::named::exec);
    const auto entries = std::ranges::count(pairing_.nodes, true, &Node::is_entry);
    const bool share_one_mask =
        context_.entry_lanes != Mask::all &&
        std::ranges::count(pairing_.nodes, true, &Node::is_start) == entries;
    if (is_called(function) || (entries != 1 && !share_one_mask)) return;
    launched_lanes_ = terms_.lanes_of(entry[exec], entry[exec + 1]);
    if (function.kernel) context_.with_lane_zero = launched_lanes_;
  }

  /// What a branch on EXEC has shown holds up to the next join.
  Mask nonempty_lanes_in(NodeIndex node) {
    if (pairing_.nodes[node].is_entry || predecessors_[node].size() != 1) return launched_lanes_;
    const NodeIndex from = predecessors_[node].front();
    const Mask tested = lanes_known_nonempty(pairing_, from, node, final_states_[from], context_);
    return tested != Mask::none ? tested : nonempty_lanes_[from];
  }

  State initial_state(NodeIndex node) {
    Join junction(context_);
    if (pairing_.nodes[node].is_entry) {
      State entry = entry_state(pairing_.nodes[node].is_start);
      if (node == order_.front()) note_launch(entry);
      junction.add(std::move(entry));
    }
    nonempty_lanes_[node] = nonempty_lanes_in(node);
    for (const NodeIndex from : predecessors_[node]) {
      if (ranks_[from] >= ranks_[node]) continue;
      take_edge(from, node);
      const Mask no_lanes = lanes_ruled_out(pairing_, from, node, state_, context_);
      junction.add(std::move(state_), no_lanes);
    }
    State state = std::move(junction).take();
    const auto loop = loops_.find(node);
    return loop == loops_.end() ? state : loop->second.enter(std::move(state));
  }

  /// The earliest head whose claims an edge from `node` has just weakened.
  std::optional<NodeIndex> refuted_loop(NodeIndex node) {
    std::optional<NodeIndex> refuted;
    for (const NodeIndex head : pairing_.nodes[node].successors) {
      if (ranks_[head] > ranks_[node]) continue;
      take_edge(node, head);
      if (loops_.at(head).holds_for(state_)) continue;
      if (!refuted || ranks_[head] < ranks_[*refuted]) refuted = head;
    }
    return refuted;
  }

  Context context_;
  Terms& terms_;
  ProductCfg pairing_;
  std::vector<NodeIndex> order_;
  std::vector<std::size_t> ranks_;  ///< each node's place in `order_`
  std::vector<std::vector<NodeIndex>> predecessors_;
  std::map<NodeIndex, Loop> loops_;  ///< by head
  /// By node, while registers are virtual: the heads of the loops around it, in ascending order.
  std::vector<std::vector<NodeIndex>> heads_around_;
  std::vector<std::size_t> patience_;  ///< by the rank of a head: `Rerun::after`, or 0 for at once
  std::vector<State> final_states_;
  std::vector<Mask> nonempty_lanes_;  ///< by node; see `Context::nonempty_lanes`
  Mask launched_lanes_ = Mask::none;  ///< EXEC at the start, if the function starts a wave
  State state_;
  EffectTrace trace_;
  Both<Executor> executors_;
};

struct Verdict {
  std::optional<Mismatch> mismatch;
  bool has_dropped_detail = false;
};

Verdict judge(Functions functions, Detail detail) {
  std::optional<Proof> proof;
  Mismatch mismatch;
  try {
    proof.emplace(functions, detail).run();
    return {};
  } catch (ProofFailure& refuted) {
    mismatch = std::move(refuted.mismatch);
  } catch (const TooComplex&) {
    mismatch.reason = "the control flow is too intricate to follow";
  }
  return {std::move(mismatch), proof && proof->has_dropped_detail()};
}

/// Where the model does not hold, a proof means something only of the same instructions.
std::optional<Mismatch> change_outside_model(const ir::Function& original,
                                             const ir::Function& changed) {
  const auto refuse_change = [&](Nops nops, std::string_view why) {
    std::optional<Mismatch> change = first_change(original, changed, nops);
    if (change) change->reason = fmt::format("these differ, and no instruction may: {}", why);
    return change;
  };
  for (const ir::Function* function : {&original, &changed}) {
    if (!function->skip_reason.empty()) return refuse_change(Nops::count, function->skip_reason);
  }
  // These are effects, so the changed function has just those of the original.
  if (const std::optional<ir::Position> at = first_use_of_hidden_state(original)) {
    return refuse_change(Nops::may_differ, fmt::format("its {} uses state that is not modelled",
                                                       to_lower(original[*at].opcode->stem)));
  }
  return {};
}

}  // namespace

std::optional<Mismatch> compare(const ir::Function& original, const ir::Function& changed) {
  if (std::optional<std::string> reason = different_setting(original, changed)) {
    return Mismatch{.reason = std::move(*reason)};
  }
  if (std::optional<Mismatch> overrun = new_overrun(original, changed)) return overrun;
  if (are_identical(original, changed)) return {};
  if (std::optional<Mismatch> change = change_outside_model(original, changed)) return change;
  const Verdict coarse = judge({&original, &changed}, Detail::coarse);
  return coarse.has_dropped_detail ? judge({&original, &changed}, Detail::full).mismatch
                                   : coarse.mismatch;
}

}  // namespace wavehone::prover
