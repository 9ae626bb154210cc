// Max-plus algebra. A wave has three clocks: the times from which it may issue any instruction, a
// matrix instruction and a VALU instruction. Code only adds to a clock or takes the maximum of two,
// so a 3 x 3 matrix of delays maps the clocks before a block to the clocks after it. Matrices
// multiply along a path and add across paths, so each instruction is read once.
#include "timing/loop_cycles.h"

#include <algorithm>
#include <array>
#include <limits>
#include <span>
#include <utility>

#include <fmt/core.h>

#include "analysis/loops.h"
#include "isa/timing.h"
#include "timing/fetch_alignment.h"

namespace wavehone::timing {
namespace {

enum Clock : std::uint8_t { issue, matrix, valu, clock_count };

/// The delay of a clock that does not depend on the other.
constexpr std::int64_t none = std::numeric_limits<std::int64_t>::min() / 4;

/// A time, as the minimum delay after each of the initial clocks.
using ReadyTimes = std::array<std::int64_t, clock_count>;
using MaxPlusMatrix = std::array<ReadyTimes, clock_count>;

constexpr MaxPlusMatrix no_code{{{0, none, none}, {none, 0, none}, {none, none, 0}}};
constexpr MaxPlusMatrix no_path{{{none, none, none}, {none, none, none}, {none, none, none}}};

ReadyTimes after(ReadyTimes moment, std::int64_t cycles) {
  for (std::int64_t& delay : moment) delay += cycles;
  return moment;
}

void wait_until(ReadyTimes& moment, const ReadyTimes& other) {
  std::ranges::transform(moment, other, moment.begin(), std::ranges::max);
}

/// Adds to `joined` the path that runs `first` and then `second`.
void add_path(MaxPlusMatrix& joined, const MaxPlusMatrix& first, const MaxPlusMatrix& second) {
  for (unsigned clock = 0; clock < clock_count; ++clock) {
    for (unsigned middle = 0; middle < clock_count; ++middle)
      wait_until(joined[clock], after(first[middle], second[clock][middle]));
  }
}

/// The maximum cycle mean: the cycles that each iteration adds in the long run. A cycle of delays
/// spans at most as many iterations as there are clocks.
std::uint64_t initiation_interval(const MaxPlusMatrix& trip) {
  std::int64_t pace = 0;
  MaxPlusMatrix so_far = no_code;
  for (std::int64_t trips = 1; trips <= clock_count; ++trips) {
    add_path(so_far, std::exchange(so_far, no_path), trip);
    for (unsigned clock = 0; clock < clock_count; ++clock)
      pace = std::max(pace, (so_far[clock][clock] + trips - 1) / trips);
  }
  return static_cast<std::uint64_t>(pace);
}

/// Without the `s_nop 0` that lead up to an aligned block, which come and go as code moves.
std::span<const ir::Instruction> unpadded(const ir::Function& function, ir::BlockIndex index) {
  std::span<const ir::Instruction> code = function.blocks[index].instructions;
  if (index + 1 == function.blocks.size() || function.blocks[index + 1].alignment == 1) return code;
  while (!code.empty() && code.back().opcode->has(isa::Trait::is_nop) &&
         code.back().wait_states() == 1) {
    code = code.first(code.size() - 1);
  }
  return code;
}

struct BlockCost {
  MaxPlusMatrix delays = no_code;
  unsigned splits = 0;
};

/// `stalls` are those of this block.
BlockCost cost_of(std::span<const ir::Instruction> code, std::span<const StallAt> stalls,
                  const isa::Target& target) {
  const isa::IssueTiming timing = isa::issue_timing(target);
  BlockCost cost;
  MaxPlusMatrix& clocks = cost.delays;
  auto stall = stalls.begin();
  for (std::size_t index = 0; index < code.size(); ++index) {
    const isa::Opcode& opcode = *code[index].opcode;
    if (stall != stalls.end() && stall->at.index == index) {
      clocks[issue] = after(clocks[issue], stall->cycles);
      cost.splits += stall->splits;
      ++stall;
    }
    if (opcode.matrix) {
      wait_until(clocks[issue], clocks[matrix]);
      clocks[matrix] = after(clocks[issue], opcode.matrix->passes * isa::cycles_per_pass);
      // Only the XDL unit works beside the VALU.
      if (opcode.matrix->kind != isa::MatrixClass::xdl) clocks[valu] = clocks[matrix];
    }
    const bool is_valu = opcode.is_vector_alu();
    if (is_valu && !opcode.matrix) wait_until(clocks[issue], clocks[valu]);
    clocks[issue] = after(clocks[issue], is_valu ? target.wave_size / timing.simd_lanes
                                                 : code[index].wait_states() * timing.wait_state);
  }
  return cost;
}

class Estimator {
 public:
  Estimator(const ir::Function& function, const analysis::LoopInfo& loops)
      : function_(function), costs_(function.blocks.size()), ranks_(function.blocks.size()) {
    const std::vector<StallAt> stalls = find_stalls(function, loops);
    for (ir::BlockIndex block = 0; block < function.blocks.size(); ++block) {
      if (loops.depth(block) == 0) continue;
      const auto own = std::ranges::equal_range(stalls, block, {},
                                                [](const StallAt& each) { return each.at.block; });
      costs_[block] = cost_of(unpadded(function, block), own, function.target());
    }
  }

  /// An iteration is the slowest path from the header back to it that runs no block twice.
  LoopEstimate estimate(const analysis::Loop& loop) {
    LoopEstimate result{.depth = loop.depth};
    if (!function_.is_mir())
      result.offset =
          function_.blocks[loop.first].source.offset - function_.blocks.front().source.offset;

    const std::size_t count = loop.blocks.size();
    for (std::size_t rank = 0; rank < count; ++rank) ranks_[loop.blocks[rank]] = rank;
    std::vector<MaxPlusMatrix> up_to(count + 1, no_path);  // the last is the head again
    up_to.front() = no_code;
    for (std::size_t rank = 0; rank < count; ++rank) {
      const BlockCost& cost = costs_[loop.blocks[rank]];
      result.split_fetches += cost.splits;
      for (const ir::BlockIndex next : function_.blocks[loop.blocks[rank]].successors) {
        const std::size_t to = ranks_[next];
        if (to >= count || loop.blocks[to] != next) continue;  // leaves the loop
        if (to == 0 || to > rank) add_path(up_to[to == 0 ? count : to], up_to[rank], cost.delays);
      }
    }
    result.cycles = initiation_interval(up_to.back());
    return result;
  }

 private:
  const ir::Function& function_;
  std::vector<BlockCost> costs_;
  std::vector<std::size_t> ranks_;  ///< by block: its place in the last loop that held it
};

}  // namespace

std::vector<LoopEstimate> estimate_loops(const ir::Function& function) {
  const analysis::LoopInfo loops(function);
  if (loops.loops().empty()) return {};
  Estimator estimator(function, loops);
  std::vector<LoopEstimate> estimates;
  for (const analysis::Loop& loop : loops.loops()) estimates.push_back(estimator.estimate(loop));
  return estimates;
}

std::optional<std::string> worsened_loop(const ir::Function& before, const ir::Function& after) {
  const std::vector<LoopEstimate> old_loops = estimate_loops(before);
  const std::vector<LoopEstimate> new_loops = estimate_loops(after);
  if (old_loops.size() != new_loops.size()) return "the result does not have the same loops";
  for (std::size_t index = 0; index < old_loops.size(); ++index) {
    const LoopEstimate& was = old_loops[index];
    const LoopEstimate& now = new_loops[index];
    if (now.split_fetches <= was.split_fetches && now.cycles <= was.cycles) continue;
    const std::string loop =
        fmt::format("the loop at {}+{:#x}", before.name, was.offset.value_or(0));
    if (now.split_fetches > was.split_fetches) return loop + " would be worse aligned";
    return fmt::format("{} would take an estimated {} cycles, not {}", loop, now.cycles,
                       was.cycles);
  }
  return {};
}

}  // namespace wavehone::timing
