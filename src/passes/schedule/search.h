// A bounded, deterministic search over the list scheduler's heuristics.
#pragma once

#include <limits>
#include <optional>
#include <random>

#include "passes/schedule/list_scheduler.h"

namespace wavehone::passes::scheduling {

struct Trial {
  Heuristic heuristic;
  Schedule schedule;
  Timings timings;
  double cost = std::numeric_limits<double>::infinity();  ///< 1 for the input
};

/// The heuristic that keeps the graph's order, and only emits its waits again.
Heuristic in_order();

/// Relative to `input`. Slow memory counts too, as the model's latency is that of cache hits.
double cost_of(const Timings& timings, const Timings& input);

/// Hill climbing: each trial changes the best heuristic so far in one respect.
class Search {
 public:
  Search(ListScheduler& scheduler, const Graph& graph, const Surroundings& surroundings,
         const Timings& input);

  void try_heuristic(Heuristic heuristic);
  /// Tries at most `count` of the heuristics that usually do well.
  void try_presets(unsigned count);
  void climb(unsigned trials);

  /// Whether the best trial gains enough, at the usual latency, for more search to be worth its
  /// time.
  [[nodiscard]] bool is_promising() const;
  [[nodiscard]] const Trial& best() const { return best_; }

 private:
  int pick(int least, int most) { return least + static_cast<int>(random_() % (most - least + 1)); }
  void change_setting(Heuristic& heuristic);
  void change_offsets(Heuristic& heuristic);

  ListScheduler& scheduler_;
  const Graph& graph_;
  const Surroundings& surroundings_;
  const Timings& input_;
  bool can_split_;
  std::minstd_rand random_;
  Trial best_;
};

}  // namespace wavehone::passes::scheduling
