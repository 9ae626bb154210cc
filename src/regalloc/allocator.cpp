// Optimistic coalescing. Every copy is coalesced first, the hottest first, which pulls accumulators
// into the VGPRs because the VALU reads no AGPR. While the result does not fit, the AGPR webs that
// are cheapest to copy are held in their bank, and coalescing starts again.
#include "regalloc/allocator.h"

#include <algorithm>
#include <numeric>
#include <ranges>
#include <tuple>

namespace wavehone::regalloc {
namespace {

using mc::Bank;

/// Register pressure, by slot index.
using Pressure = std::vector<int>;

int columns_taken_at(const Tuple& tuple, SlotIndex point) {
  return static_cast<int>(std::ranges::count_if(tuple.columns, [&](const Column& column) {
    const auto segment = std::ranges::upper_bound(column, point, {}, &Segment::end);
    return segment != column.end() && segment->start <= point;
  }));
}

/// The pressure of the bundles that are restricted to these banks.
Pressure pressure_in(Banks banks, const Bundles& bundles, SlotIndex end) {
  Pressure steps(end + 1);
  for (WebIndex bundle = 0; bundle < bundles.web_count(); ++bundle) {
    if (!bundles.is_bundle(bundle) || !banks.has_all(bundles.banks(bundle))) continue;
    for_each_segment(bundles.tuple(bundle), [&](const Segment& segment) {
      ++steps[segment.start];
      --steps[segment.end];
    });
  }
  std::partial_sum(steps.begin(), steps.end(), steps.begin());
  return steps;
}

SlotIndex peak_of(const Pressure& pressure) {
  return static_cast<SlotIndex>(std::ranges::max_element(pressure) - pressure.begin());
}

/// The slot with the most pressure in `tuple`'s live range.
SlotIndex peak_in(const Tuple& tuple, const Pressure& pressure) {
  std::optional<SlotIndex> peak;
  for_each_segment(tuple, [&](const Segment& segment) {
    for (SlotIndex point = segment.start; point < segment.end; ++point) {
      if (!peak || pressure[point] > pressure[*peak]) peak = point;
    }
  });
  return peak.value_or(0);
}

class Allocator {
 public:
  Allocator(const Webs& webs, const ir::Function& function, const analysis::LoopInfo& loops,
            Budget budget)
      : webs_(webs),
        function_(function),
        budget_(budget),
        loops_(loops),
        copies_(webs.copies),
        is_held_(webs.webs.size()) {
    std::ranges::sort(copies_, {}, [&](const Copy& copy) {
      return std::tuple(~weight_of(copy), !crosses_banks(copy), copy.to.at);
    });
  }

  Allocation run() && {
    std::optional<Assignment> assignment = search();
    return {std::move(assignment), std::move(missed_copies_)};
  }

 private:
  std::optional<Assignment> search() {
    constexpr unsigned max_rounds = 32;
    for (unsigned round = 0; round < max_rounds; ++round) {
      Bundles bundles(webs_, is_held_);
      for (const Copy& copy : copies_) {
        const std::optional<CoalesceFailure> failure = bundles.coalesce(copy);
        // A copy that fails only in a later round fails because of register pressure.
        if (round == 0)
          missed_copies_.push_back({copy, failure.value_or(CoalesceFailure::pressure)});
      }
      if (std::ranges::none_of(copies_,
                               [&](const Copy& each) { return bundles.is_coalesced(each); }))
        break;
      const Pressure pressure = pressure_in(Bank::vgpr, bundles, webs_.end);
      const SlotIndex peak = peak_of(pressure);
      if (const auto limit = static_cast<int>(budget_.vgprs); pressure[peak] > limit) {
        if (!hold_at(peak, limit, pressure, bundles)) break;
        continue;
      }
      Assignment assignment = best_assignment(bundles, peak);
      if (assignment.unassigned) {
        if (!make_room_for(*assignment.unassigned, pressure, bundles)) break;
      } else if (!hold_between_agprs(assignment)) {
        return assignment;
      }
    }
    return {};
  }

  [[nodiscard]] std::uint64_t weight_of(const Copy& copy) const {
    return weight_at(loops_.depth(copy.to.at.block));
  }
  [[nodiscard]] bool crosses_banks(const Copy& copy) const {
    return webs_.webs[copy.to.web].original.bank != webs_.webs[copy.from.web].original.bank;
  }

  /// Prefers higher occupancy, up to the kernel's cap, and then no more registers than before.
  [[nodiscard]] std::pair<unsigned, bool> score_of(isa::RegisterCounts counts) const {
    if (!function_.kernel || !function_.target().has(isa::Feature::unified_register_file))
      return {};
    const isa::RegisterCounts before = function_.kernel->registers;
    counts.sgprs = before.sgprs;
    return {isa::occupancy(function_.target(), function_.kernel->is_capped ? before : counts),
            isa::unified_count(counts) <= isa::unified_count(before)};
  }

  [[nodiscard]] Assignment best_assignment(const Bundles& bundles, SlotIndex peak) const {
    const auto least = static_cast<unsigned>(
        std::ranges::max(pressure_in({Bank::vgpr, Bank::agpr}, bundles, webs_.end)));
    const Assigner assigner(webs_, bundles, budget_);
    Assignment near = assigner.assign({HintPolicy::all});
    if (!near.unassigned && score_of(near.counts) >= score_of({.vgprs = least})) return near;
    Assignment tight = assigner.assign({});
    if (!near.unassigned && (tight.unassigned || score_of(near.counts) >= score_of(tight.counts)))
      return near;
    return tight.unassigned ? assign_under_pressure(assigner, bundles, peak) : tight;
  }

  /// Assigns the VGPRs that are live at the peak first, so that they leave no gaps. If they fill
  /// the bank, only the input's assignment is known to fit: they keep it, or all bundles outside
  /// loops do.
  [[nodiscard]] Assignment assign_under_pressure(const Assigner& assigner, const Bundles& bundles,
                                                 SlotIndex peak) const {
    std::vector<WebIndex> at_peak;
    std::vector<WebIndex> outside_loops;
    for (WebIndex each = 0; each < bundles.web_count(); ++each) {
      if (!bundles.is_bundle(each)) continue;
      if (bundles.banks(each) == Bank::vgpr && columns_taken_at(bundles.tuple(each), peak) != 0)
        at_peak.push_back(each);
      if (!is_within_loops(bundles.tuple(each))) outside_loops.push_back(each);
    }
    Assignment assignment;
    for (const Strategy& strategy :
         {Strategy{HintPolicy::none, at_peak, false}, Strategy{HintPolicy::urgent, at_peak, false},
          Strategy{HintPolicy::urgent, outside_loops, false}}) {
      assignment = assigner.assign(strategy);
      if (!assignment.unassigned) break;
    }
    return assignment;
  }

  [[nodiscard]] bool is_within_loops(const Tuple& tuple) const {
    bool is_within = true;
    for_each_segment(tuple, [&](const Segment& segment) {
      const auto next = std::ranges::upper_bound(webs_.block_starts, segment.start);
      is_within = is_within && loops_.depth(next - webs_.block_starts.begin() - 1) > 0;
    });
    return is_within;
  }

  /// By bank class: the weight of the copies that would come back if the class were held.
  [[nodiscard]] std::vector<std::uint64_t> holding_costs(const Bundles& bundles) const {
    std::vector<std::uint64_t> costs(webs_.webs.size());
    for (const Copy& copy : copies_) {
      if (!crosses_banks(copy) || !bundles.is_coalesced(copy)) continue;
      for (const WebIndex web : {copy.to.web, copy.from.web})
        costs[webs_.webs[web].bank_class] += weight_of(copy);
    }
    return costs;
  }

  /// Returns AGPR webs to their bank, to bring the pressure at `point` down to `limit`. Prefers
  /// webs that also relieve other slots. Returns whether any web was held.
  bool hold_at(SlotIndex point, int limit, const Pressure& pressure, const Bundles& bundles) {
    std::vector<int> excess_before{0};
    for (const int each : pressure) excess_before.push_back(excess_before.back() + (each > limit));
    const std::vector<std::uint64_t> costs = holding_costs(bundles);
    int excess = pressure[point] - limit;
    std::vector<std::tuple<double, WebIndex, int>> candidates;
    for (WebIndex index = 0; index < webs_.webs.size(); ++index) {
      const Web& web = webs_.webs[index];
      if (web.original.bank != Bank::agpr || bundles.banks(index) != Bank::vgpr) continue;
      const int relief = columns_taken_at(web.tuple, point);
      if (relief == 0) continue;
      double benefit = 0;
      for_each_segment(web.tuple, [&](const Segment& segment) {
        benefit += excess_before[segment.end] - excess_before[segment.start];
      });
      benefit *= static_cast<double>(std::min(relief, excess)) / relief;
      candidates.emplace_back(static_cast<double>(costs[web.bank_class]) / benefit, index, relief);
    }
    std::ranges::sort(candidates);
    for (const auto& [price, web, relief] : candidates) {
      if (excess <= 0) break;
      is_held_[web] = true;
      excess -= relief;
    }
    return !candidates.empty();
  }

  /// Lowers the peak pressure within the bundle's live range, or else splits a bundle.
  bool make_room_for(WebIndex bundle, const Pressure& pressure, const Bundles& bundles) {
    const SlotIndex peak = peak_in(bundles.tuple(bundle), pressure);
    if (bundles.banks(bundle) == Bank::vgpr &&
        hold_at(peak, pressure[peak] - static_cast<int>(bundles.tuple(bundle).width()), pressure,
                bundles))
      return true;
    if (bundles.is_merged(bundle)) return split_bundle(bundle, bundles);
    // The copies are sorted by weight, so this is a cheap bundle in the way.
    for (const Copy& copy : std::views::reverse(copies_)) {
      const WebIndex other = bundles.member(copy.to.web).bundle;
      if (bundles.is_coalesced(copy) && columns_taken_at(bundles.tuple(other), peak) != 0)
        return split_bundle(other, bundles);
    }
    return false;
  }

  /// Gives up the bundle's lightest copies.
  bool split_bundle(WebIndex bundle, const Bundles& bundles) {
    const auto is_inside = [&](const Copy& copy) {
      return bundles.is_coalesced(copy) && bundles.member(copy.to.web).bundle == bundle;
    };
    const auto lightest = std::ranges::find_if(copies_.rbegin(), copies_.rend(), is_inside);
    if (lightest == copies_.rend()) return false;
    const std::uint64_t weight = weight_of(*lightest);
    std::erase_if(copies_,
                  [&](const Copy& copy) { return weight_of(copy) == weight && is_inside(copy); });
    return true;
  }

  /// gfx908 has no move between AGPRs, so such a copy keeps its VGPR. Returns whether any did.
  bool hold_between_agprs(const Assignment& assignment) {
    if (function_.target().has(isa::Feature::unified_register_file)) return false;
    bool has_held = false;
    for (const Copy& copy : webs_.copies) {
      if (assignment.register_of(copy.to).bank != Bank::agpr ||
          assignment.register_of(copy.from).bank != Bank::agpr || assignment.is_identity(copy))
        continue;
      is_held_[copy.to.web] = is_held_[copy.from.web] = has_held = true;
    }
    return has_held;
  }

  const Webs& webs_;
  const ir::Function& function_;
  Budget budget_;
  const analysis::LoopInfo& loops_;
  std::vector<Copy> copies_;  ///< still to be coalesced, the heaviest first
  std::vector<bool> is_held_;
  std::vector<MissedCopy> missed_copies_;
};

}  // namespace

std::uint64_t weight_at(unsigned depth) {
  constexpr unsigned deepest = 6;
  return std::uint64_t{1} << 5 * std::min(depth, deepest);
}

Allocation allocate(const Webs& webs, const ir::Function& function, const analysis::LoopInfo& loops,
                    Budget budget) {
  return Allocator(webs, function, loops, budget).run();
}

}  // namespace wavehone::regalloc
