// The search first schedules the temporaries as virtual registers, under a limit on their pressure.
// They are then renamed for the best order, and a second search runs with the false dependences
// that remain.
#include "passes/schedule/block_scheduler.h"

#include <algorithm>

#include "ir/hints.h"
#include "passes/schedule/rename.h"
#include "passes/schedule/search.h"

namespace wavehone::passes::scheduling {
namespace {

class BlockScheduler {
 public:
  BlockScheduler(const BlockTask& task, hazards::HazardRecognizer& recognizer)
      : task_(task),
        region_(task.region),
        machine_(task.surroundings.machine),
        recognizer_(recognizer) {
    for (const ir::Instruction& each : region_.code()) incumbent_.push_back(machine_.op_of(each));
    if (region_.function.is_mir()) add_future_waits();
    input_ = task.surroundings.timings_with(incumbent_);
  }

  std::vector<Plan> run() && {
    const bool renames = !task_.keeps_order && !region_.temporaries.empty();
    search_named(input_arrangement(), [&](Search& search, const Graph& graph) {
      search.try_heuristic(in_order());
      consider(graph, search.best(), region_.input_naming());
      if (task_.keeps_order) return;
      search.try_presets(renames ? 1 : preset_count());
      if (!renames) search.climb(task_.trials);
    });
    if (renames) schedule_with_renaming();
    return std::move(plans_);
  }

 private:
  /// llc will add the waits of MIR, so the input counts with them.
  void add_future_waits() {
    const Graph graph(region_, region_.input_order(), nullptr, machine_, task_.tail);
    incumbent_ =
        ListScheduler(region_, graph, task_.surroundings, incumbent_, {}).run(in_order()).ops;
  }

  [[nodiscard]] unsigned preset_count() const { return 2 + task_.trials / 4; }
  [[nodiscard]] Arrangement input_arrangement() const {
    return {region_.input_order(), region_.input_naming()};
  }

  /// Searches with the false dependences of `arrangement`, and considers the best trial.
  template <typename Strategy>
  void search_named(const Arrangement& arrangement, Strategy strategy) {
    const Graph graph(region_, arrangement.order, &arrangement.naming, machine_, task_.tail);
    ListScheduler scheduler(region_, graph, task_.surroundings, incumbent_, {});
    Search search(scheduler, graph, task_.surroundings, input_);
    strategy(search, graph);
    consider(graph, search.best(), arrangement.naming);
  }

  /// Tuples leave gaps, so an order may not fit the registers though its pressure does. The search
  /// then goes on with a lower limit.
  void schedule_with_renaming() {
    const Graph graph(region_, region_.input_order(), nullptr, machine_, task_.tail);
    std::optional<Heuristic> start;
    for (const int gaps : {4, 12, 24, 40}) {
      ListScheduler scheduler(
          region_, graph, task_.surroundings, incumbent_,
          BankCounts{task_.register_limits[0] - gaps, task_.register_limits[1]});
      Search search(scheduler, graph, task_.surroundings, input_);
      if (start) search.try_heuristic(*start);
      search.try_presets(start ? 2 : preset_count());
      search.climb(task_.trials / 8);
      if (!start && search.is_promising()) search.climb(task_.trials / 2);
      if (search.best().cost >= best_cost_ || realise(search.best())) return;
      start = search.best().heuristic;
    }
  }

  /// Returns whether the registers allow all of `wish`.
  bool realise(const Trial& wish) {
    const Order wanted = wish.schedule.order();
    const Arrangement renamed =
        rename_for(region_, input_arrangement(), wanted, task_.register_limits);
    const bool is_granted = renamed.order == wanted;
    search_named(renamed, [&](Search& search, const Graph& /*graph*/) {
      Heuristic same = in_order();
      same.split = wish.heuristic.split;
      same.merges_waits = wish.heuristic.merges_waits;
      if (is_granted) search.try_heuristic(same);
      search.try_heuristic(wish.heuristic);
      search.climb(task_.trials / (is_granted ? 4 : 16));
    });
    return is_granted;
  }

  /// Code that runs once misses the instruction cache, which the model does not count.
  [[nodiscard]] bool grows_much(const Plan& plan) const {
    constexpr unsigned one_wait = 4;
    constexpr unsigned bytes_for_each = 32;
    unsigned before = 0;
    unsigned after = 0;
    for (const ir::Instruction& each : region_.code())
      before += ir::is_prefix_hint(each) ? 0 : each.size;
    for (const Plan::Entry& each : plan.code) after += each.instruction.size;
    return after > before + std::max(one_wait, before / bytes_for_each);
  }

  /// Keeps the trial's plan if it is the best so far, once it has all its wait states.
  void consider(const Graph& graph, const Trial& trial, const Naming& naming) {
    if (trial.cost >= best_cost_) return;
    Plan plan = Plan::of(region_, graph, trial.schedule, task_.tail, recognizer_);
    const bool is_mir = region_.function.is_mir();
    const Timings timings =
        is_mir ? trial.timings : task_.surroundings.timings_with(plan.ops(machine_));
    const double cost = cost_of(timings, input_);
    if (cost >= best_cost_ || timings.loses_to(input_)) return;
    // Loops of machine code are judged as wholes, once all their blocks have plans.
    const bool is_final = is_mir || !task_.surroundings.is_loop;
    if (is_final && !plan.keeps_order && !is_clear_gain(timings.usual.shared, input_.usual.shared))
      return;
    if (!task_.surroundings.is_loop && grows_much(plan)) return;
    best_cost_ = cost;
    for (std::size_t index = 0; index < naming.size(); ++index) {
      if (naming[index] == region_.temporaries[index].first) continue;
      const mc::Register first = isa::register_of(naming[index]);
      unsigned& count = first.bank == mc::Bank::agpr ? plan.registers.agprs : plan.registers.vgprs;
      count = std::max(count, first.index() + region_.temporaries[index].width);
      plan.keeps_order = false;
    }
    if (!plans_.empty() && !plans_.back().keeps_order) plans_.pop_back();
    plans_.push_back(std::move(plan));
  }

  const BlockTask& task_;
  const Region& region_;
  const timing::Machine& machine_;
  hazards::HazardRecognizer& recognizer_;
  std::vector<timing::Op> incumbent_;
  Timings input_;
  double best_cost_ = 1;
  std::vector<Plan> plans_;
};

}  // namespace

std::vector<Plan> plan_block(const BlockTask& task, hazards::HazardRecognizer& recognizer) {
  return BlockScheduler(task, recognizer).run();
}

}  // namespace wavehone::passes::scheduling
