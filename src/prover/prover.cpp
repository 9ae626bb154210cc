// Translation validation by symbolic execution of both programs over their product CFG.
//
// The lattice. A store gives each dword of each side's registers a term, which stands for a value
// in every lane. It describes the concrete states that some assignment of its symbols gives. A set
// of lanes is a BDD over the bits of scalar terms, so saving, narrowing and restoring EXEC is
// exact. At a loop's head the store is built from candidate invariants, which only get weaker:
//
//     keeps its value from the entry  >  equals the others of its group  >  equals nothing else
//
// A vector register has one candidate for the active lanes, one for the lanes that have left the
// loop, and one for the remaining lanes. A scalar may also be a lane mask: exactly the lanes that
// have left the loop, or a subset of the lanes that entered it. In the active lanes, what is equal
// within a group is the distance from the entry value.
//
// The transfer rules.
//
//     scalar ALU      d = f(sources), in the normal form of terms/simplify.h
//     vector ALU      d = select(EXEC, f(sources restricted to EXEC), d); a mask is EXEC & f(...)
//     DPP             src0 = select(readable, dpp(src0), 0), and fewer lanes are written
//     other pure      d = an uninterpreted function of every operand in all lanes, EXEC and MODE
//     matrix          likewise; if the factors are undefined in the lanes that were inactive on
//                     entry, d is undefined there, and no operand matters there
//     effect          an effect of the other side's node has the same inputs; both get one symbol
//     call, exit      an effect whose inputs are all physical registers
//     forward join    r = select(a new symbol for the path taken, r on one path, r on the other)
//     loop            assume the invariant at the head; if a back edge breaks it, weaken and rerun
//
// A branch is an effect, so both sides take the same path. Invariants only get weaker, so an effect
// that fails to match once never will, and the proof ends there. An instruction that both sides
// have is executed once; see flow/lockstep.h.
//
// Paired loads give equal values only if they see the same memory, and a register has its term only
// once its load has landed. Those are side conditions on the final pairing: memory/issue_order.h,
// memory/completion.h and obligations/obligations.h.
#include "prover/prover.h"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "ir/entry.h"
#include "prover/flow/entry_conditions.h"
#include "prover/flow/join.h"
#include "prover/flow/lockstep.h"
#include "prover/flow/loop_invariants.h"
#include "prover/memory/completion.h"
#include "prover/memory/issue_order.h"
#include "prover/memory/source_waits.h"
#include "prover/obligations/obligations.h"
#include "prover/semantics/executor.h"
#include "prover/semantics/hidden_state.h"
#include "prover/structural_equality.h"
#include "support/text.h"

namespace wavehone::prover {
namespace {

/// A kernel starts with its work item's coordinates in at most this many VGPRs.
constexpr unsigned preset_vgprs = 3;
/// The budget of node executions: this many for each node, and a fixed allowance.
constexpr std::size_t max_runs_per_node = 200;
constexpr std::size_t spare_runs = 10'000;

class Proof {
 public:
  Proof(Functions functions, Precision precision)
      : context_(functions, precision),
        terms_(context_.terms),
        cfg_(build_product_cfg(functions)),
        ranks_(cfg_.nodes.size()),
        predecessors_(cfg_.nodes.size()),
        heads_around_(cfg_.nodes.size()),
        final_stores_(cfg_.nodes.size()),
        nonempty_lanes_(cfg_.nodes.size()),
        pairing_(cfg_.nodes.size()),
        trace_(context_),
        executors_{{context_, Side::original, store_, trace_},
                   {context_, Side::changed, store_, trace_}} {
    for (std::size_t rank = 0; rank < order_.size(); ++rank) ranks_[order_[rank]] = rank;
    for (const NodeIndex node : order_) {
      for (const NodeIndex next : cfg_.nodes[node].successors) {
        if (std::ranges::count(predecessors_[next], node) == 0) predecessors_[next].push_back(node);
        if (ranks_[next] <= ranks_[node]) loops_.try_emplace(next, context_);
      }
    }
    if (ir::has_undefined_inactive_lanes(*functions.original)) {
      const Term low = terms_.symbol(terms_.name("exec_lo"), true);
      context_.entry_lanes = terms_.lanes_of(low, terms_.symbol(terms_.name("exec_hi"), true));
    }
    find_deferred_loops();
    if (functions.original->is_ssa()) find_loop_bodies();
  }

  /// Throws `ProofFailure` or `TooComplex`, as the constructor may.
  void run() {
    std::size_t runs_left = max_runs_per_node * order_.size() + spare_runs;
    std::optional<Rerun> due;
    bool is_rerun = false;
    for (std::size_t rank = 0; rank < order_.size();) {
      if (runs_left-- == 0) throw TooComplex();
      const NodeIndex node = order_[rank];
      store_ = is_rerun ? loops_.at(node).restart() : initial_state(node);
      context_.nonempty_lanes = nonempty_lanes_[node];
      pairing_[node] = run_in_lockstep(
          context_.functions, executors_, trace_,
          {cfg_.steps_of(node, Side::original), cfg_.steps_of(node, Side::changed)});
      final_stores_[node] = std::move(store_);

      std::optional<std::size_t> head;
      if (const std::optional<NodeIndex> weakened = weakened_loop(node)) head = ranks_[*weakened];
      if (head && rerun_after_[*head] >= rank) {
        due = {std::min(*head, due ? due->head : *head), rerun_after_[*head]};
        head.reset();
      }
      if (!head && due && due->after <= rank) head = std::exchange(due, std::nullopt)->head;
      is_rerun = head.has_value();
      rank = head.value_or(rank + 1);
    }
    check_memory_order();
  }

  [[nodiscard]] bool has_abstracted() const { return terms_.has_abstracted(); }

 private:
  /// A loop whose invariant was weakened runs again from its head, after the node of rank `after`.
  struct Rerun {
    std::size_t head = 0;
    std::size_t after = 0;
  };

  void check_memory_order() const {
    const Functions functions = context_.functions;
    Synchronisation synchronisation(*functions.original, cfg_, pairing_);
    check_issue_order(terms_, pairing_, synchronisation);
    const std::vector<SharedConflict> conflicts = check_pending_loads(functions, cfg_);
    if (!functions.original->is_mir())
      check_inherited_loads(functions, cfg_, Callees::complete_loads);
    check_completion(functions, cfg_, pairing_, conflicts, synchronisation);
    check_source_waits(functions, cfg_, pairing_);
  }

  /// Rerunning each loop of a deep nest at once would repeat the innermost loop for every enclosing
  /// loop. So the rerun of a loop that contains several others is deferred to the end of its nest.
  void find_deferred_loops() {
    constexpr std::size_t max_inner_loops = 3;
    std::vector<std::size_t> ends(order_.size());  // by the rank of a head: its last latch
    std::vector<std::size_t> heads_before{0};
    for (std::size_t rank = 0; rank < order_.size(); ++rank) {
      for (const NodeIndex from : predecessors_[order_[rank]])
        ends[rank] = std::max(ends[rank], ranks_[from]);
      heads_before.push_back(heads_before.back() + loops_.count(order_[rank]));
    }
    rerun_after_.resize(order_.size());
    for (std::size_t start = 0, end = 0; start < order_.size(); start = ++end) {
      for (std::size_t rank = start; rank <= end; ++rank) end = std::max(end, ends[rank]);
      for (std::size_t rank = start; rank <= end; ++rank) {
        if (ends[rank] > rank &&
            heads_before[ends[rank] + 1] - heads_before[rank + 1] > max_inner_loops)
          rerun_after_[rank] = end;
      }
    }
  }

  /// Both sides start with the same physical registers.
  Store entry_state(bool is_start) {
    const StateLayout& cells = context_.cells;
    const ir::Function& function = *context_.functions.original;
    Store store(cells.size());
    for (unsigned index = 0; index < cells.size(); ++index) {
      store.set(index, cells[index].is_ssa() ? Term::unwritten : Term::undefined);
    }
    const auto set = [&](mc::Register reg, Term value) {
      for (const Side side : sides) store.set(cells.first(side, reg), value);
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
    if (!is_start) return store;
    // A wave takes one of a kernel's entries, so they can share one symbol for MODE.
    if (context_.entry_mode == Term::nothing)
      context_.entry_mode = store[cells.first(Side::original, mc::named::mode)];
    set(mc::named::mode, context_.entry_mode);
    note_launch_registers(store);
    if (context_.entry_lanes != Mask::all) undefine_inactive_lanes(store);
    return store;
  }

  void note_launch_registers(Store& start) {
    constexpr mc::Register work_item = mc::Register::of(mc::Bank::vgpr, 0);
    constexpr std::uint32_t max_work_item = 1023;
    const StateLayout& cells = context_.cells;
    const Launch launch = launch_of(*context_.functions.original);
    if (launch.has_only_x_id && cells.has(work_item)) {
      Term id = start[cells.first(Side::original, work_item)];
      terms_.limit(id, max_work_item);
      // The lanes that are inactive at launch have no work item.
      if (context_.entry_lanes == Mask::all)
        id = terms_.select(context_.exec_in(start), id, terms_.symbol(terms_.name("v0"), false));
      for (const Side side : sides) start.set(cells.first(side, work_item), id);
    }
    if (!launch.argument_pointer || !cells.has(*launch.argument_pointer)) return;
    const unsigned low = cells.first(Side::original, *launch.argument_pointer);
    context_.argument_pointer = {start[low], start[low + 1]};
    context_.argument_bytes = launch.argument_bytes;
  }

  /// All entries of a kernel share one entry mask.
  void undefine_inactive_lanes(Store& store) {
    const StateLayout& cells = context_.cells;
    for (const Side side : sides) {
      for (unsigned word = 0; word < terms_.mask_words(); ++word) {
        store.set(cells.first(side, mc::named::exec) + word,
                  terms_.word_of_lanes(context_.entry_lanes, word));
      }
      for (unsigned index = 0; index < cells.physical_count(); ++index) {
        const unsigned cell = cells.physical(side, index);
        if (!cells[index].reg.is_scalar())
          store.set(cell, terms_.select(context_.entry_lanes, store[cell], Term::undefined));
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

  /// After a divergent loop, each lane of an SSA vector register has the value of that lane's last
  /// iteration. A scalar has the value of the wave's last iteration, so the two may differ.
  void leave_divergent_loop(const LoopInvariant& loop) {
    for (const unsigned index : store_.differences(loop.entry())) {
      const mc::Register reg = context_.cells[index].reg;
      const Terms::Node node = terms_[store_[index]];
      const bool is_constant = node.kind == Terms::Kind::constant ||
                               (node.kind == Terms::Kind::operation && node.argument_count == 0);
      if (reg.is_scalar() && store_[index] >= loop.first_term() && !is_constant) {
        store_.set(index, terms_.operation(Name::last_iteration, {store_[index]}, true));
      }
    }
  }

  /// Sets `store_` to the state that the edge carries.
  void take_edge(NodeIndex from, NodeIndex to) {
    store_ = final_stores_[from];
    if (!context_.functions.original->is_mir()) return;
    for (const NodeIndex head : heads_around_[from]) {
      const LoopInvariant& loop = loops_.at(head);
      if (loop.is_divergent() && !std::ranges::binary_search(heads_around_[to], head))
        leave_divergent_loop(loop);
    }
    for (const Side side : sides) executors_[side].take_edge(from, to);
  }

  /// A wave starts with at least one active lane. In a kernel, lane 0 is active.
  void note_launch(const Store& entry) {
    const ir::Function& function = *context_.functions.original;
    const auto entries = std::ranges::count(cfg_.nodes, true, &Node::is_entry);
    const bool share_one_mask = context_.entry_lanes != Mask::all &&
                                std::ranges::count(cfg_.nodes, true, &Node::is_start) == entries;
    if (is_called(function) || (entries != 1 && !share_one_mask)) return;
    launched_lanes_ = context_.exec_in(entry);
    if (function.kernel) context_.with_lane_zero = launched_lanes_;
  }

  enum class ExecTest : std::uint8_t { none, zero, nonzero };

  /// What the branch that ends `from` says about EXEC on the edge to `to`.
  [[nodiscard]] ExecTest exec_on_edge(NodeIndex from, NodeIndex to) const {
    const ir::Function& function = *context_.functions.original;
    // In machine code a node falls through to its first successor, and branches to its second.
    const std::vector<NodeIndex>& next = cfg_.nodes[from].successors;
    if (function.is_mir() || next.size() != 2 || next[0] == next[1]) return ExecTest::none;
    const std::string_view branch =
        function[cfg_.steps_of(from, Side::original).back().at.value()].opcode->name;
    if (branch != "S_CBRANCH_EXECZ" && branch != "S_CBRANCH_EXECNZ") return ExecTest::none;
    return (to == next[1]) == (branch == "S_CBRANCH_EXECZ") ? ExecTest::zero : ExecTest::nonzero;
  }

  /// A branch on EXEC proves a set of lanes nonempty until the next join.
  Mask nonempty_lanes_in(NodeIndex node) {
    if (cfg_.nodes[node].is_entry || predecessors_[node].size() != 1) return launched_lanes_;
    const NodeIndex from = predecessors_[node].front();
    const bool is_tested = exec_on_edge(from, node) == ExecTest::nonzero;
    const Mask tested = is_tested ? context_.exec_in(final_stores_[from]) : Mask::none;
    return tested != Mask::none ? tested : nonempty_lanes_[from];
  }

  Store initial_state(NodeIndex node) {
    Join join(context_);
    if (cfg_.nodes[node].is_entry) {
      Store entry = entry_state(cfg_.nodes[node].is_start);
      if (node == order_.front()) note_launch(entry);
      join.add(std::move(entry));
    }
    nonempty_lanes_[node] = nonempty_lanes_in(node);
    for (const NodeIndex from : predecessors_[node]) {
      if (ranks_[from] >= ranks_[node]) continue;
      take_edge(from, node);
      const bool is_zero = exec_on_edge(from, node) == ExecTest::zero;
      const Mask no_lanes = is_zero ? context_.exec_in(store_) : Mask::none;
      join.add(std::move(store_), no_lanes);
    }
    Store store = std::move(join).take();
    const auto loop = loops_.find(node);
    return loop == loops_.end() ? store : loop->second.enter(std::move(store));
  }

  /// The earliest loop head whose invariant a back edge from `node` has just weakened.
  std::optional<NodeIndex> weakened_loop(NodeIndex node) {
    std::optional<NodeIndex> weakened;
    for (const NodeIndex head : cfg_.nodes[node].successors) {
      if (ranks_[head] > ranks_[node]) continue;
      take_edge(node, head);
      if (loops_.at(head).holds_for(store_)) continue;
      if (!weakened || ranks_[head] < ranks_[*weakened]) weakened = head;
    }
    return weakened;
  }

  Context context_;
  Terms& terms_;
  ProductCfg cfg_;
  const std::vector<NodeIndex>& order_ = cfg_.order;
  std::vector<std::size_t> ranks_;  ///< each node's index in `order_`
  std::vector<std::vector<NodeIndex>> predecessors_;
  std::map<NodeIndex, LoopInvariant> loops_;  ///< by head
  /// By node, while registers are virtual: the heads of the loops around it, in ascending order.
  std::vector<std::vector<NodeIndex>> heads_around_;
  std::vector<std::size_t> rerun_after_;  ///< by the rank of a head; 0 to rerun at once
  std::vector<Store> final_stores_;
  std::vector<Mask> nonempty_lanes_;  ///< by node; see `Context::nonempty_lanes`
  Mask launched_lanes_ = Mask::none;  ///< EXEC at the start, if the function starts a wave
  Store store_;
  Pairing pairing_;
  EffectTrace trace_;
  PerSide<Executor> executors_;
};

struct Verdict {
  std::optional<Mismatch> mismatch;
  bool has_abstracted = false;
};

Verdict try_prove(Functions functions, Precision precision) {
  std::optional<Proof> proof;
  Mismatch mismatch;
  try {
    proof.emplace(functions, precision).run();
    return {};
  } catch (ProofFailure& failure) {
    mismatch = std::move(failure.mismatch);
  } catch (const TooComplex&) {
    mismatch.reason = "the control flow is too complex to follow";
  }
  return {std::move(mismatch), proof && proof->has_abstracted()};
}

/// Where the model does not hold, only identical instructions can be proved equal.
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
  // Uses of hidden state are effects, so both functions have the same ones.
  if (const std::optional<ir::Position> at = first_use_of_hidden_state(original)) {
    return refuse_change(Nops::may_differ, fmt::format("its {} uses state that is not modelled",
                                                       to_lower(original[*at].opcode->stem)));
  }
  return {};
}

}  // namespace

std::optional<Mismatch> prove_refinement(const ir::Function& original,
                                         const ir::Function& changed) {
  if (std::optional<std::string> reason = different_setting(original, changed)) {
    return Mismatch{.reason = std::move(*reason), .differs = true};
  }
  if (std::optional<Mismatch> overrun = new_overrun(original, changed)) {
    overrun->differs = true;
    return overrun;
  }
  if (are_identical(original, changed)) return {};
  if (std::optional<Mismatch> change = change_outside_model(original, changed)) return change;
  const Verdict coarse = try_prove({&original, &changed}, Precision::coarse);
  return coarse.has_abstracted ? try_prove({&original, &changed}, Precision::full).mismatch
                               : coarse.mismatch;
}

}  // namespace wavehone::prover
