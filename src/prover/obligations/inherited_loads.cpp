// A register is *exposed* on a counter while a load from other code may own it. All are at an
// entry. A wait for zero ends that for every register. So does the original's own access for its
// register, as the other code must have allowed for it.
#include "prover/obligations/inherited_loads.h"

#include <algorithm>
#include <array>
#include <bitset>
#include <limits>
#include <map>
#include <vector>

#include <fmt/core.h>

#include "prover/flow/entry_conditions.h"
#include "prover/obligations/pending_loads.h"
#include "prover/proof_failure.h"

namespace wavehone::prover {
namespace {

using isa::Counter;
using Places = std::bitset<Cells::place_count>;

/// The registers that the instructions on `counter` can own.
Places places_guarded_by(Counter counter, const isa::Target& target) {
  const bool has_split_counters = target.is(isa::Architecture::gfx12_0);
  const Places vectors = ~Places() << Cells::bank_size;
  const Places scalars = ~Places() >> (Cells::place_count - mc::named::vcc.end_index());
  switch (counter) {
    case Counter::load:
    case Counter::exports: return vectors;
    case Counter::lds: return has_split_counters ? vectors : vectors | scalars;
    case Counter::sample:
    case Counter::bvh: return has_split_counters ? vectors : Places();
    case Counter::scalar: return has_split_counters ? scalars : Places();
    case Counter::store: break;
  }
  return {};
}

/// A register in a stretch of code that both sides have.
struct Site {
  NodeIndex node = 0;
  unsigned calls = 0;  ///< before it in the node, of those that may leave loads
  unsigned place = 0;

  friend auto operator<=>(const Site&, const Site&) = default;
};

/// The first access to an exposed register in a stretch.
struct Access {
  ir::Position at;
  /// The most that an earlier wait of the stretch has ensured: the number of instructions that
  /// were issued before it, less its limit.
  int progress = 0;
};

/// What one side does on one counter.
struct Exposure {
  std::vector<Places> on_entry;  ///< by node
  std::map<Site, Access> accesses;
  Places accessed;  ///< while exposed
  Places awaited;   ///< exposed at some wait
};

class ExposureFinder {
 public:
  ExposureFinder(const ir::Function& function, const ProductCfg& pairing, Side side,
                 Counter counter, Callees callees)
      : function_(function),
        pairing_(pairing),
        side_(side),
        counter_(counter),
        callees_(callees),
        guarded_(places_guarded_by(counter, function.target())) {}

  Exposure find(std::span<const NodeIndex> order, bool is_start_exposed) && {
    found_.on_entry.resize(pairing_.nodes.size());
    for (const NodeIndex index : order) {
      const Node& node = pairing_.nodes[index];
      if (node.is_entry && (!node.is_start || is_start_exposed)) found_.on_entry[index] = guarded_;
    }
    std::vector<bool> is_stale(pairing_.nodes.size(), true);
    for (bool is_done = false; !std::exchange(is_done, true);) {
      for (const NodeIndex node : order) {
        if (!is_stale[node]) continue;
        is_stale[node] = is_done = false;
        run(node);
        for (const NodeIndex next : pairing_.nodes[node].successors) {
          if ((exposed_ & ~found_.on_entry[next]).any()) is_stale[next] = true;
          found_.on_entry[next] |= exposed_;
        }
      }
    }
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
    for (const Step& step : pairing_.steps_of(node, side_)) {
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
      const isa::CounterEvents tickets = counter_events(instruction, function_.target());
      const auto own = std::ranges::find(tickets, counter_, &isa::CounterEvent::counter);
      const bool writes_in_order = own != tickets.end() && own->path != isa::ReturnPath::unordered;
      for (const ir::Operand& operand : instruction.operands) {
        if (operand.is_register()) touch(operand, writes_in_order, site, {*step.at, progress});
      }
      issued += own != tickets.end() ? 1 : 0;
      if (instruction.opcode->is_call && callees_ == Callees::leave_loads) {
        exposed_ = guarded_;
        progress = no_progress;
        ++site.calls;
      }
    }
  }

  void touch(const ir::Operand& operand, bool writes_in_order, Site site, Access access) {
    // An export owns its sources, which may still be read.
    if (counter_ == Counter::exports && !operand.is_definition()) return;
    const mc::Register reg = mc::storage_of(operand.reg());
    for (unsigned dword = 0; dword < reg.dwords(); ++dword) {
      site.place = Cells::place_of(reg) + dword;
      if (!exposed_[site.place]) continue;
      exposed_[site.place] = false;
      if (operand.is_definition() && writes_in_order) continue;
      found_.accessed[site.place] = true;
      found_.accesses.try_emplace(site, access);
    }
  }

  const ir::Function& function_;
  const ProductCfg& pairing_;
  Side side_;
  Counter counter_;
  Callees callees_;
  Places guarded_;
  Places exposed_;
  Exposure found_;
};

bool is_allowed(const Site& site, const Access& access, const Exposure& original) {
  if (const auto same = original.accesses.find(site); same != original.accesses.end())
    return access.progress >= same->second.progress;
  if (site.calls == 0 && !original.on_entry[site.node][site.place]) return true;
  return original.accessed[site.place] && !original.awaited[site.place];
}

}  // namespace

void refuse_inherited_races(Functions functions, const ProductCfg& pairing,
                            std::span<const NodeIndex> order, Callees callees) {
  const bool is_start_exposed = is_called(*functions.original);
  if (!is_start_exposed && !is_reentered(*functions.original)) return;
  for (unsigned index = 0; index < isa::counter_count; ++index) {
    const auto counter = static_cast<Counter>(index);
    if (places_guarded_by(counter, functions.original->target()).none()) continue;
    const auto find = [&](Side side) {
      return ExposureFinder(*functions[side], pairing, side, counter, callees)
          .find(order, is_start_exposed);
    };
    const Exposure changed = find(Side::changed);
    if (changed.accesses.empty()) continue;
    const Exposure original = find(Side::original);
    for (const auto& [site, access] : changed.accesses) {
      if (is_allowed(site, access, original)) continue;
      throw ProofFailure(
          {.second = access.at,
           .reason = fmt::format("this uses {} while a memory instruction of a caller or "
                                 "a callee may still own it",
                                 mc::to_string(Cells::register_at(site.place)))});
    }
  }
}

}  // namespace wavehone::prover
