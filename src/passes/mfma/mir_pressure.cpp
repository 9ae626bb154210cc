#include "passes/mfma/mir_pressure.h"

#include <algorithm>
#include <numeric>
#include <ranges>

namespace wavehone::passes {
namespace {

using ir::Position;
using mc::Bank;
using mc::Register;
using LiveRange = VirtualPressure::LiveRange;

/// Numbers the instructions in reverse postorder, and gives each loop its range of numbers.
class SlotIndexes {
 public:
  SlotIndexes(const ir::Function& function, const analysis::LoopInfo& loops)
      : loops_(loops),
        starts_(function.blocks.size()),
        loop_ranges_(loops.loops().size(), {.start = ~0U}) {
    for (const ir::BlockIndex block : analysis::reverse_postorder(function)) {
      starts_[block] = end_;
      end_ += static_cast<std::uint32_t>(function.blocks[block].instructions.size()) + 1;
      for (const unsigned loop : loops.enclosing(block))
        loop_ranges_[loop] = {std::min(loop_ranges_[loop].start, starts_[block]), end_};
    }
  }

  [[nodiscard]] std::uint32_t end() const { return end_; }
  [[nodiscard]] std::uint32_t point(Position at) const { return starts_[at.block] + at.index; }

  /// A value that is defined before a loop and read inside it is live through the whole loop.
  [[nodiscard]] std::uint32_t needed_until(Position reader, std::uint32_t defined) const {
    for (const unsigned loop : loops_.enclosing(reader.block)) {
      if (defined < loop_ranges_[loop].start) return loop_ranges_[loop].end;
    }
    return point(reader);
  }

 private:
  const analysis::LoopInfo& loops_;
  std::vector<std::uint32_t> starts_;   ///< by block
  std::vector<LiveRange> loop_ranges_;  ///< by loop
  std::uint32_t end_ = 0;
};

/// Empty for a physical or scalar register. A subregister index may reach too far.
std::span<LiveRange> ranges_of(Register value, std::span<LiveRange> ranges,
                               std::span<const std::size_t> firsts) {
  const std::size_t first = firsts[value.virtual_id];
  const std::span<LiveRange> whole = ranges.subspan(first, firsts[value.virtual_id + 1] - first);
  return value.end_index() <= whole.size() ? whole.subspan(value.index(), value.dwords())
                                           : std::span<LiveRange>();
}

}  // namespace

VirtualPressure::VirtualPressure(const ir::Function& function, const analysis::LoopInfo& loops,
                                 std::span<const CopyEdge> copy_edges)
    : copy_edges_(copy_edges), first_ranges_{0} {
  for (std::uint32_t id = 0; id < function.virtual_classes.size(); ++id) {
    const Register whole = function.virtual_register(id);
    first_ranges_.push_back(first_ranges_.back() + (whole.is_vector() ? whole.dwords() : 0));
  }
  ranges_.resize(first_ranges_.back());
  const SlotIndexes indexes(function, loops);
  end_ = indexes.end();
  function.for_each_position([&](Position at) {
    if (function[at].opcode->is_meta) return;
    ir::for_each_write(function[at], [&](Register value) {
      std::ranges::fill(ranges_of(value, ranges_, first_ranges_),
                        LiveRange{indexes.point(at), indexes.point(at) + 1});
    });
  });
  const auto read = [&](Register value, Position at) {
    for (LiveRange& range : ranges_of(value, ranges_, first_ranges_)) {
      if (range.end != 0) range.end = std::max(range.end, indexes.needed_until(at, range.start));
    }
  };
  function.for_each_position([&](Position at) {
    if (!function[at].opcode->is_meta && function[at].opcode->generic != isa::Generic::phi)
      ir::for_each_read(function[at], [&](Register value) { read(value, at); });
  });
  for (const CopyEdge& each : copy_edges) read(each.from, each.at);
}

isa::RegisterCounts VirtualPressure::peaks(std::span<const Bank> banks) const {
  std::vector<LiveRange> ranges = ranges_;
  for (const CopyEdge& each : std::views::reverse(copy_edges_)) {
    if (each.is_phi || banks[each.to.virtual_id] != banks[each.from.virtual_id]) continue;
    const std::span<LiveRange> to = ranges_of(each.to, ranges, first_ranges_);
    const std::span<LiveRange> from = ranges_of(each.from, ranges, first_ranges_);
    for (std::size_t index = 0; index < std::min(to.size(), from.size()); ++index) {
      const LiveRange copy = std::exchange(to[index], {});
      if (from[index].end != 0) from[index].end = std::max(from[index].end, copy.end);
    }
  }
  const auto peak_in = [&](Bank bank) {
    std::vector<int> steps(end_ + 1);
    for (std::size_t id = 0; id < banks.size(); ++id) {
      for (std::size_t index = first_ranges_[id]; index < first_ranges_[id + 1]; ++index) {
        if (banks[id] != bank) break;
        ++steps[ranges[index].start];
        --steps[ranges[index].end];
      }
    }
    std::partial_sum(steps.begin(), steps.end(), steps.begin());
    return static_cast<unsigned>(std::ranges::max(steps));
  };
  return {.vgprs = peak_in(Bank::vgpr), .agprs = peak_in(Bank::agpr)};
}

}  // namespace wavehone::passes
