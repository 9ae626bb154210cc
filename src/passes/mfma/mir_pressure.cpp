#include "passes/mfma/mir_pressure.h"

#include <algorithm>
#include <numeric>
#include <ranges>

#include "analysis/loops.h"

namespace wavehone::passes {
namespace {

using ir::Position;
using mc::Bank;
using mc::Register;
using Life = VirtualPressure::Life;

/// Numbers the instructions, and knows how far each loop reaches.
class Timeline {
 public:
  explicit Timeline(const ir::Function& function)
      : loops_(analysis::enclosing_loops(function)),
        starts_(function.blocks.size()),
        spans_(function.blocks.size(), {.start = ~0U}) {
    for (const ir::BlockIndex block : analysis::reverse_postorder(function)) {
      starts_[block] = end_;
      end_ += static_cast<std::uint32_t>(function.blocks[block].instructions.size()) + 1;
      for (const ir::BlockIndex head : loops_[block])
        spans_[head] = {std::min(spans_[head].start, starts_[block]), end_};
    }
  }

  [[nodiscard]] std::uint32_t end() const { return end_; }
  [[nodiscard]] std::uint32_t point(Position at) const { return starts_[at.block] + at.index; }

  /// A value from before a loop that reads it must last for all trips.
  [[nodiscard]] std::uint32_t needed_until(Position reader, std::uint32_t made) const {
    for (const ir::BlockIndex head : loops_[reader.block]) {
      if (made < spans_[head].start) return spans_[head].end;
    }
    return point(reader);
  }

 private:
  std::vector<std::vector<ir::BlockIndex>> loops_;
  std::vector<std::uint32_t> starts_;  ///< by block
  std::vector<Life> spans_;            ///< by the head of a loop
  std::uint32_t end_ = 0;
};

/// Empty for a physical or scalar register. A subregister index may reach too far.
std::span<Life> lives_of(Register value, std::span<Life> lives,
                         std::span<const std::size_t> firsts) {
  const std::size_t first = firsts[value.virtual_id];
  const std::span<Life> whole = lives.subspan(first, firsts[value.virtual_id + 1] - first);
  return value.end_index() <= whole.size() ? whole.subspan(value.index(), value.dwords())
                                           : std::span<Life>();
}

}  // namespace

VirtualPressure::VirtualPressure(const ir::Function& function, std::span<const CopyEdge> copy_edges)
    : copy_edges_(copy_edges), first_lives_{0} {
  for (std::uint32_t id = 0; id < function.virtual_classes.size(); ++id) {
    const Register whole = function.virtual_register(id);
    first_lives_.push_back(first_lives_.back() + (whole.is_vector() ? whole.dwords() : 0));
  }
  lives_.resize(first_lives_.back());
  const Timeline timeline(function);
  end_ = timeline.end();
  function.for_each_position([&](Position at) {
    if (function[at].opcode->is_meta) return;
    ir::for_each_write(function[at], [&](Register value) {
      std::ranges::fill(lives_of(value, lives_, first_lives_),
                        Life{timeline.point(at), timeline.point(at) + 1});
    });
  });
  const auto read = [&](Register value, Position at) {
    for (Life& life : lives_of(value, lives_, first_lives_)) {
      if (life.end != 0) life.end = std::max(life.end, timeline.needed_until(at, life.start));
    }
  };
  function.for_each_position([&](Position at) {
    if (!function[at].opcode->is_meta && function[at].opcode->name != "PHI")
      ir::for_each_read(function[at], [&](Register value) { read(value, at); });
  });
  for (const CopyEdge& each : copy_edges) read(each.from, each.at);
}

isa::RegisterCounts VirtualPressure::peaks(std::span<const Bank> banks) const {
  std::vector<Life> lives = lives_;
  for (const CopyEdge& each : std::views::reverse(copy_edges_)) {
    if (each.is_phi || banks[each.to.virtual_id] != banks[each.from.virtual_id]) continue;
    const std::span<Life> to = lives_of(each.to, lives, first_lives_);
    const std::span<Life> from = lives_of(each.from, lives, first_lives_);
    for (std::size_t index = 0; index < std::min(to.size(), from.size()); ++index) {
      const Life copy = std::exchange(to[index], {});
      if (from[index].end != 0) from[index].end = std::max(from[index].end, copy.end);
    }
  }
  const auto peak_in = [&](Bank bank) {
    std::vector<int> steps(end_ + 1);
    for (std::size_t id = 0; id < banks.size(); ++id) {
      for (std::size_t index = first_lives_[id]; index < first_lives_[id + 1]; ++index) {
        if (banks[id] != bank) break;
        ++steps[lives[index].start];
        --steps[lives[index].end];
      }
    }
    std::partial_sum(steps.begin(), steps.end(), steps.begin());
    return static_cast<unsigned>(std::ranges::max(steps));
  };
  return {.vgprs = peak_in(Bank::vgpr), .agprs = peak_in(Bank::agpr)};
}

}  // namespace wavehone::passes
