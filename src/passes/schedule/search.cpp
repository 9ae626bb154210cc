#include "passes/schedule/search.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace wavehone::passes::scheduling {
namespace {

using timing::Unit;

constexpr unsigned index_of(Unit unit) { return static_cast<unsigned>(unit); }

struct Preset {
  int tolerance = 0;  ///< in wait states
  bool slows_vmem = false;
  int lds_latency = 0;  ///< in wait states
  bool counts_waves = false;
  bool splits = false;
  bool reorders_matrix = false;
};

/// The most useful first.
constexpr std::array presets = std::to_array<Preset>({
    {.tolerance = 1, .slows_vmem = true, .splits = true, .reorders_matrix = true},
    {.tolerance = 1, .slows_vmem = true},
    {.tolerance = 0, .lds_latency = 8, .counts_waves = true, .splits = true},
    {.tolerance = 4, .splits = true},
    {.tolerance = 0, .reorders_matrix = true},
    {.tolerance = 2, .slows_vmem = true, .lds_latency = 16, .counts_waves = true},
});

double ratio(Cycle now, Cycle was) {
  return static_cast<double>(now) / static_cast<double>(std::max<Cycle>(was, 1));
}

double relative(Cycles cycles, Cycles input) {
  // The occupancy may be lower than we know, so the time alone has a share.
  constexpr double share_alone = 0.2;
  return std::lerp(ratio(cycles.shared, input.shared), ratio(cycles.alone, input.alone),
                   share_alone);
}

}  // namespace

Heuristic in_order() {
  Heuristic heuristic{.uses_heights = false};
  heuristic.tolerances.fill(-1);
  return heuristic;
}

double cost_of(const Timings& timings, const Timings& input) {
  constexpr double share_slow = 0.2;
  const double cost = std::lerp(relative(timings.usual, input.usual),
                                relative(timings.slow, input.slow), share_slow);
  if (!timings.loses_to(input)) return cost;
  // Such a schedule will be refused, but the smaller its loss, the nearer it is to one that is not.
  constexpr double penalty = 0.25;
  constexpr double weight_of_loss = 8;
  double worst = 1;
  for (const auto latency : {&Timings::usual, &Timings::slow, &Timings::fast}) {
    const Cycles now = timings.*latency;
    const Cycles was = input.*latency;
    worst = std::max({worst, ratio(now.alone, was.alone), ratio(now.shared, was.shared)});
  }
  return cost + penalty + weight_of_loss * (worst - 1);
}

Search::Search(ListScheduler& scheduler, const Graph& graph, const Surroundings& surroundings,
               const Timings& input)
    : scheduler_(scheduler),
      graph_(graph),
      surroundings_(surroundings),
      input_(input),
      can_split_(std::ranges::any_of(graph.vertices,
                                     [](const Vertex& each) { return each.half.has_value(); })),
      random_(graph.vertices.size()) {}

void Search::try_heuristic(Heuristic heuristic) {
  constexpr double margin = 0.005;
  Schedule schedule = scheduler_.run(heuristic);
  const Cycles usual = surroundings_.cycles_with(schedule.ops);
  // Most trials are clearly worse, and are spared the other two simulations.
  if (best_.cost <= 1 &&
      relative(usual, input_.usual) > relative(best_.timings.usual, input_.usual) + margin)
    return;
  const Cycle latency = surroundings_.memory_latency();
  Timings timings{usual, surroundings_.cycles_with(schedule.ops, latency)};
  if (cost_of(timings, input_) > best_.cost) return;
  timings.fast = surroundings_.cycles_with(schedule.ops, -latency / 2);
  const double cost = cost_of(timings, input_);
  if (cost <= best_.cost) best_ = {std::move(heuristic), std::move(schedule), timings, cost};
}

void Search::try_presets(unsigned count) {
  const isa::SchedModel& model = surroundings_.machine.model();
  const auto slot = static_cast<int>(model.slot);
  for (const Preset& preset : presets | std::views::take(count)) {
    Heuristic heuristic{
        .extra_lds_latency = preset.lds_latency * slot,
        .extra_vmem_latency = preset.slows_vmem ? static_cast<int>(model.vmem.latency) : 0,
        .keeps_matrix_order = !preset.reorders_matrix,
        .split = preset.splits && can_split_ ? Split::beside_mfma : Split::never,
        .merges_waits = true};
    heuristic.tolerances.fill(preset.tolerance * slot);
    for (const Unit unit : {Unit::matrix, Unit::lds, Unit::vmem}) {
      if (preset.counts_waves)
        heuristic.contention[index_of(unit)] *=
            static_cast<int>(surroundings_.residency.workgroup_waves);
    }
    try_heuristic(std::move(heuristic));
  }
}

void Search::change_setting(Heuristic& heuristic) {
  const isa::SchedModel& model = surroundings_.machine.model();
  const auto slot = static_cast<int>(model.slot);
  constexpr std::array units{Unit::matrix, Unit::lds, Unit::vmem, Unit::valu, Unit::none};
  const unsigned unit = index_of(units[pick(0, units.size() - 1)]);
  switch (pick(0, can_split_ ? 11 : 10)) {
    case 0:
    case 1: heuristic.tolerances[unit] = pick(0, 6) * slot; break;
    case 2:
    case 3: heuristic.biases[unit] += pick(-32, 32) * slot; break;
    case 4:
    case 5: heuristic.contention[index_of(units[pick(0, 2)])] = pick(3, 10) * 25; break;
    case 6: heuristic.extra_lds_latency = pick(0, 32) * slot; break;
    case 7:
      heuristic.extra_vmem_latency = pick(0, 4) * static_cast<int>(model.vmem.latency) / 2;
      break;
    case 8: heuristic.merges_waits = !heuristic.merges_waits; break;
    case 9: heuristic.reserve = pick(0, 8) * 4; break;
    case 10: heuristic.keeps_matrix_order = !heuristic.keeps_matrix_order; break;
    default: heuristic.split = static_cast<Split>(pick(0, 2));
  }
}

/// Makes the nodes of one unit more or less urgent, in a stretch of the best schedule.
void Search::change_offsets(Heuristic& heuristic) {
  const std::span<const Step> steps = best_.schedule.steps;
  heuristic.offsets.resize(steps.size());
  const std::span<const Step> rest = steps.subspan(pick(0, static_cast<int>(steps.size()) - 1));
  const Unit unit = graph_.vertices[rest.front().node].op.unit;
  const int slot = static_cast<int>(surroundings_.machine.model().slot);
  const int change = (pick(0, 1) == 0 ? slot : -slot) * (1 << pick(0, 5));
  for (const Step& step : rest | std::views::take(1 << pick(0, 6))) {
    if (graph_.vertices[step.node].op.unit == unit) heuristic.offsets[step.node] += change;
  }
}

bool Search::is_promising() const {
  constexpr double least_gain = 0.005;
  return relative(best_.timings.usual, input_.usual) < 1 - least_gain;
}

void Search::climb(unsigned trials) {
  for (unsigned trial = 0; trial < trials; ++trial) {
    Heuristic heuristic = best_.heuristic;
    if (pick(0, 1) == 0) {
      change_setting(heuristic);
    } else {
      change_offsets(heuristic);
    }
    try_heuristic(std::move(heuristic));
  }
}

}  // namespace wavehone::passes::scheduling
