// Loads that a caller or a callee has left in flight. A register is *exposed* on a counter while
// such a load may own it. Every register is exposed at an entry, until a wait for zero. An access
// by the original also ends the exposure of that register, as the other code must have allowed for
// it.

#include <algorithm>
#include <bitset>
#include <limits>
#include <map>
#include <vector>

#include <fmt/core.h>

#include "prover/flow/entry_conditions.h"
#include "prover/obligations/obligations.h"
#include "prover/prover.h"

namespace wavehone::prover {
namespace {

using isa::Counter;
using Units = std::bitset<StateLayout::unit_count>;

/// The registers that the instructions on `counter` can own.
Units units_guarded_by(Counter counter, const isa::Target& target) {
  const bool has_split_counters = target.is(isa::on::gfx12);
  if (isa::capacity_of(counter, target) == 0) return {};
  const Units vectors = ~Units() << StateLayout::bank_size;
  const Units scalars = ~Units() >> (StateLayout::unit_count - mc::named::vcc.end_index());
  switch (counter) {
    case Counter::load:
    case Counter::exports: return vectors;
    case Counter::lds: return has_split_counters ? vectors : vectors | scalars;
    case Counter::sample:
    case Counter::bvh: return has_split_counters ? vectors : Units();
    case Counter::scalar: return has_split_counters ? scalars : Units();
    case Counter::store:
    case Counter::async:
    case Counter::tensor:
    case Counter::translation: break;
  }
  return {};
}

/// A register in one node of the product CFG.
struct Site {
  NodeIndex node = 0;
  unsigned calls = 0;  ///< the earlier calls in the node that may leave loads in flight
  unsigned unit = 0;

  friend auto operator<=>(const Site&, const Site&) = default;
};

/// The first access to an exposed register at a site.
struct Access {
  ir::Position at;
  /// How many of the node's memory instructions its waits have completed so far: the number issued
  /// before a wait, less the wait's limit. Negative if older instructions may remain.
  int progress = 0;
};

/// The result of the analysis for one side and one counter.
struct Exposure {
  std::vector<Units> on_entry;  ///< by node
  std::map<Site, Access> accesses;
  Units accessed;  ///< while exposed
  Units awaited;   ///< exposed at some wait
};

class ExposureFinder {
 public:
  ExposureFinder(const ir::Function& function, const ProductCfg& cfg, Side side, Counter counter,
                 Callees callees)
      : function_(function),
        cfg_(cfg),
        side_(side),
        counter_(counter),
        callees_(callees),
        guarded_(units_guarded_by(counter, function.target())) {}

  Exposure find(bool is_start_exposed) && {
    for (const Node& node : cfg_.nodes) {
      const bool is_exposed = node.is_entry && (!node.is_start || is_start_exposed);
      found_.on_entry.push_back(is_exposed ? guarded_ : Units());
    }
    cfg_.solve([&](NodeIndex node) { run(node); },
               [&](NodeIndex next) {
                 Units& known = found_.on_entry[next];
                 const bool grows = (exposed_ & ~known).any();
                 known |= exposed_;
                 return grows;
               });
    return std::move(found_);
  }

 private:
  static constexpr int no_progress = std::numeric_limits<int>::min();

  void run(NodeIndex node) {
    exposed_ = found_.on_entry[node];
    bool may_be_exposed = exposed_.any();
    Site site{node};
    int issued = 0;
    int progress = no_progress;
    for (const Step& step : cfg_.steps_of(node, side_)) {
      if (!may_be_exposed && callees_ == Callees::complete_loads) return;
      if (step.leaves) continue;
      const ir::Instruction& instruction = function_[*step.at];
      if (const std::optional<isa::Wait> wait = wait_of(instruction, function_.target())) {
        const unsigned limit = (*wait)[counter_];
        if (limit >= isa::capacity_of(counter_, function_.target())) continue;
        found_.awaited |= exposed_;
        progress = std::max(progress, issued - static_cast<int>(limit));
        if (limit == 0) exposed_.reset();
        may_be_exposed = exposed_.any();
        continue;
      }
      const isa::CounterEvents events = counter_events(instruction, function_.target());
      const auto own = std::ranges::find(events, counter_, &isa::CounterEvent::counter);
      const bool writes_in_order = own != events.end() && own->path != isa::ReturnPath::unordered;
      for (const ir::Operand& operand : instruction.operands) {
        if (operand.is_register()) touch(operand, writes_in_order, site, {*step.at, progress});
      }
      issued += own != events.end() ? 1 : 0;
      if (instruction.opcode->is_call && callees_ == Callees::leave_loads) {
        exposed_ = guarded_;
        progress = no_progress;
        ++site.calls;
      }
    }
  }

  void touch(const ir::Operand& operand, bool writes_in_order, Site site, Access access) {
    // An export has yet to read its sources, so only a write conflicts with it.
    if (counter_ == Counter::exports && !operand.is_definition()) return;
    const mc::Register reg = mc::storage_of(operand.reg());
    for (unsigned dword = 0; dword < reg.dwords(); ++dword) {
      site.unit = StateLayout::unit_of(reg) + dword;
      if (!exposed_[site.unit]) continue;
      exposed_[site.unit] = false;
      if (operand.is_definition() && writes_in_order) continue;
      found_.accessed[site.unit] = true;
      found_.accesses.try_emplace(site, access);
    }
  }

  const ir::Function& function_;
  const ProductCfg& cfg_;
  Side side_;
  Counter counter_;
  Callees callees_;
  Units guarded_;
  Units exposed_;
  Exposure found_;
};

bool is_allowed(const Site& site, const Access& access, const Exposure& original) {
  if (const auto same = original.accesses.find(site); same != original.accesses.end())
    return access.progress >= same->second.progress;
  if (site.calls == 0 && !original.on_entry[site.node][site.unit]) return true;
  return original.accessed[site.unit] && !original.awaited[site.unit];
}

}  // namespace

void check_inherited_loads(Functions functions, const ProductCfg& cfg, Callees callees) {
  const bool is_start_exposed = is_called(*functions.original);
  if (!is_start_exposed && !is_reentered(*functions.original)) return;
  for (unsigned index = 0; index < isa::counter_count; ++index) {
    const auto counter = static_cast<Counter>(index);
    if (units_guarded_by(counter, functions.original->target()).none()) continue;
    const auto find = [&](Side side) {
      return ExposureFinder(*functions[side], cfg, side, counter, callees).find(is_start_exposed);
    };
    const Exposure changed = find(Side::changed);
    if (changed.accesses.empty()) continue;
    const Exposure original = find(Side::original);
    for (const auto& [site, access] : changed.accesses) {
      if (is_allowed(site, access, original)) continue;
      throw ProofFailure(
          {.second = access.at,
           .reason = fmt::format(
               "this uses {} while a memory instruction of a caller or "
               "a callee may still own it",
               mc::to_string(StateLayout::register_at(site.unit, functions.changed->target())))});
    }
  }
}

}  // namespace wavehone::prover
