#include "timing/loop_cycles.h"

#include <fmt/core.h>

#include "timing/loop_path.h"
#include "timing/simulation.h"

namespace wavehone::timing {

std::vector<LoopEstimate> estimate_loops(const ir::Function& function, const Launch& launch) {
  const analysis::LoopInfo loops(function);
  if (loops.loops().empty()) return {};
  const Machine machine(function.target(), launch.memory_latency);
  LoopPaths paths(function, loops, machine, residency_of(function, launch));
  std::vector<LoopEstimate> estimates;
  for (const analysis::Loop& loop : loops.loops()) {
    const LoopPath path = paths.path_of(loop);
    const SteadyState state = steady_state(path.ops, machine, path.residency);
    estimates.push_back({offset_of(loop, function), loop.depth,
                         static_cast<std::uint64_t>(state.shared), path.split_fetches,
                         static_cast<std::uint64_t>(state.alone)});
  }
  return estimates;
}

Launch at_occupancy_of(const ir::Function& function, Launch launch) {
  launch.waves = residency_of(function, launch).waves;
  return launch;
}

std::optional<std::string> worsened_loop(const ir::Function& before, const ir::Function& after,
                                         const Launch& launch) {
  const Launch same = at_occupancy_of(before, launch);
  const std::vector<LoopEstimate> old_loops = estimate_loops(before, same);
  const std::vector<LoopEstimate> new_loops = estimate_loops(after, same);
  if (old_loops.size() != new_loops.size()) return "the result does not have the same loops";
  for (std::size_t index = 0; index < old_loops.size(); ++index) {
    const LoopEstimate& was = old_loops[index];
    const LoopEstimate& now = new_loops[index];
    const bool is_slower_alone = now.cycles_alone > was.cycles_alone;
    const bool is_misaligned =
        now.split_fetches > was.split_fetches && now.cycles_alone >= was.cycles_alone;
    if (now.cycles <= was.cycles && !is_slower_alone && !is_misaligned) continue;
    const std::string loop =
        fmt::format("the loop at {}+{:#x}", before.name, was.offset.value_or(0));
    if (is_misaligned) return loop + " would be worse aligned";
    const auto cycles = is_slower_alone ? &LoopEstimate::cycles_alone : &LoopEstimate::cycles;
    return fmt::format("{} would take an estimated {} cycles, not {}", loop, now.*cycles,
                       was.*cycles);
  }
  return {};
}

}  // namespace wavehone::timing
