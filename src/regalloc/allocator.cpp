// Starts by coalescing every copy, the hottest first. That pulls accumulators into the VGPRs, as
// the VALU reads no others. While the result does not fit, the AGPR webs that are cheapest to copy
// are held in their bank, and coalescing starts again.
#include "regalloc/allocator.h"

#include <algorithm>
#include <numeric>
#include <ranges>
#include <tuple>

#include "analysis/loops.h"

namespace wavehone::regalloc {
namespace {

using mc::Bank;

/// By point: a number of registers.
using Pressure = std::vector<int>;

int columns_taken_at(const Tuple& tuple, SlotIndex point) {
  return static_cast<int>(std::ranges::count_if(tuple.columns, [&](const Column& column) {
    const auto segment = std::ranges::upper_bound(column, point, {}, &Segment::end);
    return segment != column.end() && segment->start <= point;
  }));
}

/// Of the bundles that may have none but these banks.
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

/// The point of `tuple`'s life with the most pressure.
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
  Allocator(const Webs& webs, const ir::Function& function, Budget budget)
      : webs_(webs),
        function_(function),
        budget_(budget),
        depths_(analysis::loop_depths(function)),
        copies_(webs.copies),
        is_held_(webs.webs.size()) {
    std::ranges::sort(copies_, {}, [&](const Copy& copy) {
      return std::tuple(~weight_of(copy), !crosses_banks(copy), copy.to.at);
    });
  }

  Allocation run() && {
    std::optional<Assignment> assignment = search();
    return {std::move(assignment), std::move(excuses_)};
  }

 private:
  std::optional<Assignment> search() {
    constexpr unsigned max_rounds = 32;
    for (unsigned round = 0; round < max_rounds; ++round) {
      Bundles bundles(webs_, is_held_);
      for (const Copy& copy : copies_) {
        const std::optional<CoalesceFailure> failure = bundles.coalesce(copy);
        // What hinders a copy only in a later round comes of making room.
        if (round == 0) excuses_.push_back({copy, failure.value_or(CoalesceFailure::room)});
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
      Assignment assignment = best_placement(bundles, peak);
      if (assignment.left_over) {
        if (!make_room_for(*assignment.left_over, pressure, bundles)) break;
      } else if (!hold_between_agprs(assignment)) {
        return assignment;
      }
    }
    return {};
  }

  [[nodiscard]] std::uint64_t weight_of(const Copy& copy) const {
    return weight_at(depths_[copy.to.at.block]);
  }
  [[nodiscard]] bool crosses_banks(const Copy& copy) const {
    return webs_.webs[copy.to.web].original.bank != webs_.webs[copy.from.web].original.bank;
  }

  /// More waves come first, up to the kernel's cap, and then no more registers than before.
  [[nodiscard]] std::pair<unsigned, bool> merit_of(isa::RegisterCounts counts) const {
    if (!function_.kernel || !function_.target().has(isa::Feature::unified_register_file))
      return {};
    const isa::RegisterCounts before = function_.kernel->registers;
    counts.sgprs = before.sgprs;
    return {isa::occupancy(function_.target(), function_.kernel->is_capped ? before : counts),
            isa::unified_count(counts) <= isa::unified_count(before)};
  }

  [[nodiscard]] Assignment best_placement(const Bundles& bundles, SlotIndex peak) const {
    const auto least = static_cast<unsigned>(
        std::ranges::max(pressure_in({Bank::vgpr, Bank::agpr}, bundles, webs_.end)));
    const Assigner placer(webs_, bundles, budget_);
    Assignment near = placer.place({HintPolicy::all});
    if (!near.left_over && merit_of(near.counts) >= merit_of({.vgprs = least})) return near;
    Assignment tight = placer.place({});
    if (!near.left_over && (tight.left_over || merit_of(near.counts) >= merit_of(tight.counts)))
      return near;
    return tight.left_over ? squeeze(placer, bundles, peak) : tight;
  }

  /// The VGPRs that live at the peak leave no gaps if they come first. Where they fill the bank,
  /// the input shows the one way that is known to fit, so they stay, or all but the loops does.
  [[nodiscard]] Assignment squeeze(const Assigner& placer, const Bundles& bundles,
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
    for (const Packing& packing :
         {Packing{HintPolicy::none, at_peak, false}, Packing{HintPolicy::urgent, at_peak, false},
          Packing{HintPolicy::urgent, outside_loops, false}}) {
      assignment = placer.place(packing);
      if (!assignment.left_over) break;
    }
    return assignment;
  }

  [[nodiscard]] bool is_within_loops(const Tuple& tuple) const {
    bool is_within = true;
    for_each_segment(tuple, [&](const Segment& segment) {
      const auto next = std::ranges::upper_bound(webs_.block_starts, segment.start);
      is_within =
          is_within && depths_[static_cast<std::size_t>(next - webs_.block_starts.begin()) - 1] > 0;
    });
    return is_within;
  }

  /// By family: the weight of the copies that would come back if it were held.
  [[nodiscard]] std::vector<std::uint64_t> holding_costs(const Bundles& bundles) const {
    std::vector<std::uint64_t> costs(webs_.webs.size());
    for (const Copy& copy : copies_) {
      if (!crosses_banks(copy) || !bundles.is_coalesced(copy)) continue;
      for (const WebIndex web : {copy.to.web, copy.from.web})
        costs[webs_.webs[web].bank_class] += weight_of(copy);
    }
    return costs;
  }

  /// Sends AGPR webs back to their bank, to bring the pressure at `point` down to `limit`. Those
  /// that help at other points too are worth more. Returns whether there were any.
  bool hold_at(SlotIndex point, int limit, const Pressure& pressure, const Bundles& bundles) {
    std::vector<int> crowded_before{0};
    for (const int each : pressure)
      crowded_before.push_back(crowded_before.back() + (each > limit));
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
        benefit += crowded_before[segment.end] - crowded_before[segment.start];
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

  /// Eases the most crowded point of the bundle's life, or else takes a bundle apart.
  bool make_room_for(WebIndex bundle, const Pressure& pressure, const Bundles& bundles) {
    const SlotIndex crowded = peak_in(bundles.tuple(bundle), pressure);
    if (bundles.banks(bundle) == Bank::vgpr &&
        hold_at(crowded, pressure[crowded] - static_cast<int>(bundles.tuple(bundle).width()),
                pressure, bundles))
      return true;
    if (bundles.is_merged(bundle)) return take_apart(bundle, bundles);
    // The copies are sorted by weight, so this is a cheap bundle in the way.
    for (const Copy& copy : std::views::reverse(copies_)) {
      const WebIndex other = bundles.member(copy.to.web).bundle;
      if (bundles.is_coalesced(copy) && columns_taken_at(bundles.tuple(other), crowded) != 0)
        return take_apart(other, bundles);
    }
    return false;
  }

  /// Gives up the bundle's lightest copies.
  bool take_apart(WebIndex bundle, const Bundles& bundles) {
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

  /// gfx908 has no move between AGPRs, so such a copy keeps its VGPR. Returns whether there was
  /// one.
  bool hold_between_agprs(const Assignment& assignment) {
    if (function_.target().has(isa::Feature::unified_register_file)) return false;
    bool has_held = false;
    for (const Copy& copy : webs_.copies) {
      if (assignment.place_of(copy.to).bank != Bank::agpr ||
          assignment.place_of(copy.from).bank != Bank::agpr || assignment.is_idle(copy))
        continue;
      is_held_[copy.to.web] = is_held_[copy.from.web] = has_held = true;
    }
    return has_held;
  }

  const Webs& webs_;
  const ir::Function& function_;
  Budget budget_;
  std::vector<unsigned> depths_;
  std::vector<Copy> copies_;  ///< those that may still be coalesced, the heaviest first
  std::vector<bool> is_held_;
  std::vector<MissedCopy> excuses_;
};

}  // namespace

std::uint64_t weight_at(unsigned depth) {
  constexpr unsigned deepest = 6;
  return std::uint64_t{1} << 5 * std::min(depth, deepest);
}

Allocation allocate(const Webs& webs, const ir::Function& function, Budget budget) {
  return Allocator(webs, function, budget).run();
}

}  // namespace wavehone::regalloc
