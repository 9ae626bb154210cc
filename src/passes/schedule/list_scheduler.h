// A top-down list scheduler that follows one wave through the pipeline model.
//
// The ready node with the highest priority is next, unless a lesser one fits into the stall before
// it. So work that is not urgent is saved for the cycles that would otherwise be lost.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "passes/schedule/graph.h"
#include "passes/schedule/objective.h"
#include "passes/schedule/pressure.h"

namespace wavehone::passes::scheduling {

/// When a packed f32 instruction becomes two.
enum class Split : std::uint8_t { never, beside_mfma, always };

template <typename T>
using ByUnit = std::array<T, isa::execution_unit_count + 1>;

/// All that a search may vary. Priorities and tolerances are in cycles.
struct Heuristic {
  /// If so, a node's priority is its height: the longest path from it to the block's end. If not,
  /// priorities follow the graph's own order.
  bool uses_heights = true;
  std::vector<int> offsets;  ///< by node: added to its priority; may be empty
  ByUnit<int> biases{};
  /// By how much a node of this unit may be delayed by one that fills its stall. A negative value
  /// lets nothing pass it.
  ByUnit<int> tolerances{};
  /// In percent of the model's: the time that a node is taken to hold its unit, for other waves
  /// compete for it.
  ByUnit<int> contention{100, 100, 100, 100, 100, 100, 100};
  int extra_lds_latency = 0;
  int extra_vmem_latency = 0;
  bool keeps_matrix_order = true;
  Split split = Split::never;
  /// If so, a wait also covers the accesses that are done anyway, and saves their waits.
  bool merges_waits = false;
  int reserve = 0;  ///< the registers that only loads may take
};

struct Step {
  NodeIndex node = 0;
  isa::Wait wait;  ///< comes before it
  bool is_split = false;
};

struct Schedule {
  [[nodiscard]] Order order() const;

  std::vector<Step> steps;
  isa::Wait last_wait;
  std::vector<timing::Op> ops;  ///< with those of the waits and the wait states
};

class ListScheduler {
 public:
  /// In a loop, the block's start depends on its previous trip, whose ops are `incumbent`. With
  /// `limits`, nodes wait while they would raise the register pressure past them.
  ListScheduler(const Region& region, const Graph& graph, const Surroundings& surroundings,
                timing::Ops incumbent, std::optional<BankCounts> limits);

  [[nodiscard]] Schedule run(const Heuristic& heuristic);

 private:
  class Run;

  const Region& region_;
  const Graph& graph_;
  const Surroundings& surroundings_;
  timing::Simd simd_;
  timing::Wave wave_;
  std::optional<BankCounts> limits_;
  std::optional<PressureTracker> pressure_;
};

}  // namespace wavehone::passes::scheduling
