// Where the time of each loop goes: the views of the simulation that `analyze` shows.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "timing/loop_cycles.h"
#include "timing/loop_path.h"
#include "timing/simulation.h"

namespace wavehone::timing {

/// One instruction of a trip, with no other workgroup on the SIMD.
struct Step {
  ir::Position at;
  Cycle time = 0;   ///< at which it issues, from the start of the trip
  Cycle issue = 0;  ///< the useful cycles that it takes to issue
  Cycle stall = 0;  ///< lost before it, or in it if it is a nop, a barrier or a taken branch
  Stall cause = Stall::none;
  std::optional<ir::Position> waits_for;
};

/// One instruction of one wave, in a window of a simulation of all resident waves.
struct Event {
  unsigned wave = 0;
  std::uint32_t step = 0;  ///< an index into `LoopAnalysis::steps`
  Cycle ready = 0;         ///< the wave stalls from here to `time`
  Cycle time = 0;
  Cycle issue = 0;
  Stall cause = Stall::none;
  Unit unit = Unit::none;
  Cycle unit_start = 0;
  Cycle unit_cycles = 0;
};

struct LoopAnalysis {
  LoopEstimate estimate;
  ir::BlockIndex first_block = 0;
  Residency residency;
  Cycle issue_cycles = 0;
  Cycle lower_bound = 0;  ///< that the busiest unit sets to `estimate.cycles`
  Demand busy{};          ///< by unit: its cycles in a trip of all resident waves
  /// The unit that is nearly always busy, if there is one.
  std::optional<Unit> saturated;
  Cycle useful = 0;                       ///< the sum of `Step::issue`
  std::array<Cycle, stall_count> lost{};  ///< by cause; with `useful`, about one trip
  std::vector<Step> steps;
  std::vector<Event> timeline;  ///< times start at 0; empty unless asked for
};

struct AnalysisRequest {
  Launch launch;
  const Profile* profile = nullptr;
  bool has_timeline = false;
};

/// For a function as it was read, in the order of `LoopInfo::loops`.
std::vector<LoopAnalysis> analyse_loops(const ir::Function& function,
                                        const AnalysisRequest& request);

}  // namespace wavehone::timing
