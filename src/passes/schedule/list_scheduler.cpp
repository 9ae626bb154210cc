#include "passes/schedule/list_scheduler.h"

#include <algorithm>
#include <ranges>

namespace wavehone::passes::scheduling {
namespace {

using timing::Op;
using timing::SchedClass;
using timing::Unit;

constexpr unsigned index_of(Unit unit) { return static_cast<unsigned>(unit); }

bool is_memory(const Op& op) { return op.unit == Unit::lds || op.unit == Unit::vmem; }

/// The least time from `first` to a `second` that follows it directly.
Cycle spacing(const Op& first, const Op& second) {
  unsigned gap = 0;
  if (second.unit == Unit::lds) gap = first.gaps.lds;
  if (second.unit == Unit::vmem) gap = first.gaps.vmem;
  if (second.unit == Unit::scalar) gap = first.gaps.salu;
  if (second.unit == Unit::valu) gap = first.valu_busy;
  if (second.unit == first.unit) gap = std::max<unsigned>(gap, first.busy);
  return std::max<unsigned>(gap, first.issue);
}

/// `op` as one wave should expect it to be among the others.
Op assumed(Op op, const Heuristic& heuristic, const Surroundings& surroundings) {
  op.busy = op.busy * heuristic.contention[index_of(op.unit)] / 100;
  if (op.unit == Unit::lds) op.latency += heuristic.extra_lds_latency;
  if (op.unit == Unit::vmem) op.latency += heuristic.extra_vmem_latency;
  if (op.kind == SchedClass::barrier)
    op.issue = timing::barrier_cycles(surroundings.machine, surroundings.residency);
  return op;
}

}  // namespace

class ListScheduler::Run {
 public:
  Run(ListScheduler& scheduler, const Heuristic& heuristic)
      : region_(scheduler.region_),
        graph_(scheduler.graph_),
        machine_(scheduler.surroundings_.machine),
        heuristic_(heuristic),
        limits_(scheduler.limits_),
        pressure_(scheduler.pressure_),
        simd_(scheduler.simd_),
        wave_(scheduler.wave_),
        progress_(region_.entry.progress),
        wait_cycles_(machine_.wait({}).issue) {
    if (pressure_) pressure_->reset();
    states_.reserve(graph_.vertices.size());
    for (const Vertex& vertex : graph_.vertices) {
      states_.push_back({assumed(vertex.op, heuristic, scheduler.surroundings_),
                         vertex.predecessor_count, vertex.entry_wait_states});
    }
    for (const Vertex& vertex : graph_.vertices) {
      if (vertex.next_matrix && heuristic.keeps_matrix_order)
        ++states_[*vertex.next_matrix].predecessors_left;
    }
    set_priorities();
  }

  Schedule run() && {
    result_.steps.reserve(states_.size());
    result_.ops.reserve(2 * states_.size());
    for (const NodeIndex node : graph_.order) {
      if (states_[node].predecessors_left == 0) make_ready(node);
    }
    while (!ready_.empty()) issue(choose());
    result_.last_wait = emit_wait(region_.exit_needs);
    return std::move(result_);
  }

 private:
  struct State {
    Op op;
    unsigned predecessors_left = 0;
    unsigned ready_slot = 0;  ///< in wait states from the block's start
    int priority = 0;
    bool is_issued = false;
  };

  struct Candidate {
    NodeIndex node = 0;
    Cycle time = 0;
    bool needs_wait = false;
    bool is_split = false;
  };

  [[nodiscard]] int latency_of(const Op& op, const Edge& edge) const {
    const Op& next = states_[edge.to].op;
    unsigned cycles = std::max<unsigned>(op.issue, (edge.wait_states + 1) * machine_.model().slot);
    if (edge.awaits || (edge.reads_result && op.counters.empty()))
      cycles = std::max(cycles, op.latency);
    if (op.unit == next.unit) cycles = std::max<unsigned>(cycles, op.busy);
    return static_cast<int>(cycles);
  }

  void set_priorities() {
    int rank = 0;
    for (const NodeIndex node : std::views::reverse(graph_.order)) {
      State& state = states_[node];
      state.priority = rank += static_cast<int>(machine_.model().slot);
      if (!heuristic_.uses_heights) continue;
      // Some later block awaits each access that this one does not.
      state.priority = static_cast<int>(std::max<unsigned>(state.op.busy, state.op.latency / 2));
      for (const Edge& edge : graph_.vertices[node].successors) {
        state.priority =
            std::max(state.priority, states_[edge.to].priority + latency_of(state.op, edge));
      }
      // Matrix instructions queue for their unit, in whichever order they end up.
      if (const std::optional<NodeIndex> next = graph_.vertices[node].next_matrix)
        state.priority = std::max(state.priority, states_[*next].priority + state.op.busy);
      // An offset lifts a node's ancestors with it.
      if (!heuristic_.offsets.empty()) state.priority += heuristic_.offsets[node];
    }
    for (NodeIndex node = 0; node < states_.size(); ++node) {
      states_[node].priority += heuristic_.biases[index_of(states_[node].op.unit)];
      if (!heuristic_.uses_heights && !heuristic_.offsets.empty())
        states_[node].priority += heuristic_.offsets[node];
    }
  }

  /// The list is sorted by priority, the highest last.
  void make_ready(NodeIndex node) {
    const auto key = [&](NodeIndex each) { return std::pair(states_[each].priority, ~each); };
    ready_.insert(std::ranges::lower_bound(ready_, key(node), {}, key), node);
  }

  void release(NodeIndex node) {
    if (--states_[node].predecessors_left == 0) make_ready(node);
  }

  [[nodiscard]] Cycle now() const { return wave_.next.time; }

  [[nodiscard]] Cycle time_of(isa::Counter counter, unsigned count) const {
    return wave_.counters[static_cast<unsigned>(counter)].falls_to(count).time;
  }

  [[nodiscard]] Candidate candidate_for(NodeIndex node) const {
    const Vertex& vertex = graph_.vertices[node];
    Candidate candidate{node, now()};
    for (const waits::Ticket need : vertex.needs) {
      if (progress_.is_complete(need)) continue;
      candidate.needs_wait = true;
      candidate.time = std::max({candidate.time, now() + wait_cycles_,
                                 time_of(need.counter(), progress_.count_for(need))});
    }
    const unsigned slot = slot_ + (candidate.needs_wait ? 1 : 0);
    if (states_[node].ready_slot > slot)
      candidate.time += Cycle{states_[node].ready_slot - slot} * machine_.model().slot;
    const Cycle whole = std::max(candidate.time, simd_.earliest(wave_, states_[node].op).time);
    if (vertex.half && heuristic_.split != Split::never) {
      candidate.time = std::max(candidate.time, simd_.earliest(wave_, *vertex.half).time);
      candidate.is_split = heuristic_.split == Split::always || candidate.time < whole;
    }
    if (!candidate.is_split) candidate.time = whole;
    return candidate;
  }

  /// The first node of the graph's order is always ready, and always allowed.
  [[nodiscard]] bool has_registers(NodeIndex node) const {
    if (!limits_ || node == graph_.order[first_left_]) return true;
    const int reserve = is_memory(states_[node].op) ? 0 : heuristic_.reserve;
    return pressure_->fits(node, {(*limits_)[0] - reserve, (*limits_)[1]});
  }

  [[nodiscard]] bool fills_stall(const Candidate& filler, const Candidate& stalled) const {
    const Op& first = states_[filler.node].op;
    const Op& second = states_[stalled.node].op;
    const Cycle busy = first.issue * (filler.is_split ? 2 : 1);
    const Cycle end = filler.time + std::max(busy + (stalled.needs_wait ? wait_cycles_ : 0),
                                             busy - first.issue + spacing(first, second));
    return filler.time < stalled.time &&
           end <= stalled.time + heuristic_.tolerances[index_of(second.unit)];
  }

  [[nodiscard]] Candidate choose() const {
    constexpr unsigned max_candidates = 48;
    std::optional<Candidate> best;
    unsigned count = 0;
    for (const NodeIndex node : std::views::reverse(ready_)) {
      if (!has_registers(node)) continue;
      const Candidate candidate = candidate_for(node);
      if (!best || fills_stall(candidate, *best)) best = candidate;
      if (best->time == now() || ++count == max_candidates ||
          heuristic_.tolerances[index_of(states_[best->node].op.unit)] < 0)
        break;
    }
    return *best;
  }

  /// Lowers a count for as long as that costs no time. Vector memory may be much slower than the
  /// model's, so such an access must be long done.
  [[nodiscard]] unsigned merged(isa::Counter counter, unsigned count, Cycle issued) const {
    const Cycle margin = counter == isa::Counter::lds ? 0 : machine_.model().vmem.latency;
    while (count > 0 && time_of(counter, count - 1) != 0 &&
           time_of(counter, count - 1) + margin <= issued)
      --count;
    return count;
  }

  isa::Wait emit_wait(const waits::Tickets& needs, Cycle issued = 0) {
    isa::Wait wait;
    for (const waits::Ticket need : needs) {
      if (progress_.is_complete(need)) continue;
      const unsigned count =
          std::min(progress_.count_for(need), machine_.capacity(need.counter()) - 1);
      wait.tighten(need.counter(),
                   heuristic_.merges_waits ? merged(need.counter(), count, issued) : count);
    }
    if (wait.empty()) return wait;
    progress_.wait(wait);
    emit(machine_.wait(wait), 1);
    return wait;
  }

  void emit(const Op& op, unsigned wait_states) { emit(op, op, wait_states); }
  void emit(const Op& op, const Op& expected, unsigned wait_states) {
    simd_.issue(wave_, expected, 0, simd_.earliest(wave_, expected).time);
    result_.ops.push_back(op);
    slot_ += wait_states;
  }

  void issue(const Candidate& chosen) {
    const Node& node = region_.nodes[chosen.node];
    const Vertex& vertex = graph_.vertices[chosen.node];
    State& state = states_[chosen.node];
    result_.steps.push_back({chosen.node, emit_wait(vertex.needs, chosen.time), chosen.is_split});
    for (const std::uint32_t prefix : node.prefixes)
      emit(machine_.op_of(region_.code()[prefix]), 1);
    if (state.ready_slot > slot_)
      emit(machine_.nop(state.ready_slot - slot_), state.ready_slot - slot_);
    if (chosen.is_split) {
      emit(*vertex.half, 1);
      emit(*vertex.half, 1);
    } else {
      emit(vertex.op, state.op, node.is_boundary ? vertex.instruction.wait_states() : 1);
    }
    if (!vertex.op.wait.empty()) progress_.wait(vertex.op.wait);
    for (const waits::Ticket ticket : node.tickets) progress_.issue(ticket);
    if (pressure_) pressure_->issue(chosen.node);

    state.is_issued = true;
    ready_.erase(std::prev(std::find(ready_.rbegin(), ready_.rend(), chosen.node).base()));
    while (first_left_ < states_.size() && states_[graph_.order[first_left_]].is_issued)
      ++first_left_;
    for (const Edge& edge : vertex.successors) {
      State& next = states_[edge.to];
      next.ready_slot = std::max(next.ready_slot, slot_ + edge.wait_states);
      release(edge.to);
    }
    if (vertex.next_matrix && heuristic_.keeps_matrix_order) release(*vertex.next_matrix);
  }

  const Region& region_;
  const Graph& graph_;
  const timing::Machine& machine_;
  const Heuristic& heuristic_;
  std::optional<BankCounts> limits_;
  std::optional<PressureTracker>& pressure_;
  timing::Simd simd_;
  timing::Wave wave_;
  waits::Progress progress_;
  Cycle wait_cycles_;
  std::vector<State> states_;  ///< by node
  std::vector<NodeIndex> ready_;
  std::size_t first_left_ = 0;  ///< in the graph's order
  unsigned slot_ = 0;           ///< the wait states since the block's start
  Schedule result_;
};

Order Schedule::order() const {
  Order nodes(steps.size());
  std::ranges::transform(steps, nodes.begin(), &Step::node);
  return nodes;
}

ListScheduler::ListScheduler(const Region& region, const Graph& graph,
                             const Surroundings& surroundings, timing::Ops incumbent,
                             std::optional<BankCounts> limits)
    : region_(region),
      graph_(graph),
      surroundings_(surroundings),
      simd_(surroundings.machine),
      wave_(surroundings.machine),
      limits_(limits) {
  if (limits) pressure_.emplace(region);
  const auto run_through = [&](timing::Ops ops) {
    for (const Op& op : ops) simd_.issue(wave_, op, 0, simd_.earliest(wave_, op).time);
  };
  if (surroundings.is_loop) {
    run_through(surroundings.before);
    run_through(incumbent);
    if (surroundings.branch_cycles)
      wave_.next.time += *surroundings.branch_cycles - incumbent.back().issue;
    run_through(surroundings.after);
  }
  run_through(surroundings.before);
}

Schedule ListScheduler::run(const Heuristic& heuristic) { return Run(*this, heuristic).run(); }

}  // namespace wavehone::passes::scheduling
