#include "passes/schedule/pressure.h"

#include <algorithm>
#include <optional>

namespace wavehone::passes::scheduling {

// The scan runs backwards, so it meets a value's users before its definition.
PressureTracker::PressureTracker(const Region& region) : effects_(region.nodes.size()) {
  const Naming units = region.virtual_naming();
  const Naming registers = region.input_naming();
  std::vector<std::optional<ValueIndex>> current(region.virtual_unit_count());
  const auto use = [&](unsigned unit, unsigned bank) {
    if (!current[unit]) {
      current[unit] = values_.size();
      values_.push_back({bank});
      ++on_entry_[bank];
    }
    return *current[unit];
  };
  region.live_out.for_each([&](isa::RegUnit unit) { ++values_[use(unit, bank_of(unit))].users; });
  for (NodeIndex node = region.nodes.size(); node-- > 0;) {
    Effect& effect = effects_[node];
    const auto for_each_dword = [&](auto visit) {
      for (const RegisterRef& ref : region.nodes[node].refs) {
        const unsigned physical = first_unit(ref, registers);
        const bool is_free = ref.temporary && region.temporaries[*ref.temporary].takes_either_bank;
        for (unsigned element = 0; physical >= isa::first_vector_unit && element < ref.dwords;
             ++element)
          visit(ref, element, first_unit(ref, units) + element,
                is_free ? either_bank : bank_of(physical));
      }
    };
    for_each_dword([&](const RegisterRef& ref, unsigned /*element*/, unsigned unit, unsigned bank) {
      if (!ref.is_write || !std::exchange(current[unit], std::nullopt)) return;
      ++effect.defined[bank];
      --on_entry_[bank];
    });
    for_each_dword([&](const RegisterRef& ref, unsigned element, unsigned unit, unsigned bank) {
      if ((ref.reads >> element & 1U) == 0) return;
      const ValueIndex value = use(unit, bank);
      if (std::ranges::count(effect.reads, value) != 0) return;
      effect.reads.push_back(value);
      ++values_[value].users;
    });
  }
}

void PressureTracker::reset() {
  live_ = on_entry_;
  users_left_.resize(values_.size());
  std::ranges::transform(values_, users_left_.begin(), &Value::users);
}

bool PressureTracker::fits(NodeIndex node, BankCounts limits) const {
  Counts growth = effects_[node].defined;
  const auto is_within = [&] {
    const auto stays_below = [](int live, int more, int limit) {
      return more <= 0 || live + more <= limit;
    };
    return stays_below(live_[0], growth[0], limits[0]) &&
           stays_below(live_[1], growth[1], limits[1]) &&
           stays_below(live_[0] + live_[1] + live_[2], growth[0] + growth[1] + growth[2],
                       limits[0] + limits[1]);
  };
  if (is_within()) return true;
  for (const ValueIndex value : effects_[node].reads) {
    if (users_left_[value] == 1) --growth[values_[value].bank];
  }
  return is_within();
}

void PressureTracker::issue(NodeIndex node) {
  const Effect& effect = effects_[node];
  for (const ValueIndex value : effect.reads) {
    if (--users_left_[value] == 0) --live_[values_[value].bank];
  }
  for (unsigned bank = 0; bank < live_.size(); ++bank) live_[bank] += effect.defined[bank];
}

}  // namespace wavehone::passes::scheduling
