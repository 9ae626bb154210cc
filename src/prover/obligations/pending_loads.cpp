// Loads in flight. Symbolic execution gives a load's result at once, but the hardware does so only
// after a wait.
#include <algorithm>
#include <bitset>
#include <map>
#include <set>
#include <string>

#include <fmt/core.h>
#include <llvm/ADT/STLExtras.h>

#include "isa/names.h"
#include "prover/obligations/obligations.h"
#include "prover/prover.h"
#include "prover/semantics/operations.h"

namespace wavehone::prover {
namespace {

/// A register that a memory instruction has yet to write, or to read.
struct PendingAccess {
  mc::Register reg;
  isa::CounterEvent event;
  unsigned younger = 0;  ///< a lower bound on the later instructions in its ordering class
};
using Scoreboard = std::vector<PendingAccess>;

struct Conflict {
  NodeIndex node = 0;
  unsigned issued = 0;  ///< memory instructions before it in the node
  unsigned unit = 0;
  bool is_write = false;
  std::string use;  ///< of a read

  friend auto operator<=>(const Conflict&, const Conflict&) = default;
};
using Conflicts = std::map<Conflict, std::set<const Step*>>;

/// Describes how an instruction uses the registers that it reads, in any encoding. The original may
/// read a register early because it needs only the half or the lanes that the load does not write.
std::string use_by(const ir::Instruction& instruction) {
  std::string use = operation_named(isa::operation_of(instruction.opcode->name)).name;
  for (const ir::Operand& operand : instruction.explicit_operands()) {
    if (operand.is_register() && operand.reg().halves == 1) {
      use += operand.reg().first_half % 2 == 0 ? " low" : " high";
    } else if (!operand.is_register() && !operand.is_opaque() && operand.number() != 0) {
      use += fmt::format(" {}", operand.number());
    }
  }
  return use;
}

/// A d16 load names its destination once more for the half that it keeps. It does not read that
/// half when it is issued.
bool is_kept_by_load(const ir::Instruction& instruction, const ir::Operand& operand) {
  const isa::Opcode& opcode = *instruction.opcode;
  if (opcode.memory.half == isa::Half::both || opcode.may_store) return false;
  const auto slot = static_cast<std::size_t>(&operand - instruction.operands.begin());
  return slot < opcode.slots.size() && opcode.slots[slot].tied_to.has_value();
}

/// Returns whether `pending` has changed.
bool merge(Scoreboard& pending, const PendingAccess& access) {
  for (PendingAccess& known : pending) {
    if (known.reg != access.reg || known.event != access.event) continue;
    return access.younger < std::exchange(known.younger, std::min(known.younger, access.younger));
  }
  pending.push_back(access);
  return true;
}

class ConflictFinder {
 public:
  ConflictFinder(const ir::Function& function, const ProductCfg& cfg, Side side)
      : function_(function), cfg_(cfg), side_(side) {}

  [[nodiscard]] bool returns_with_pending() const { return returns_with_pending_; }

  Conflicts find() {
    std::vector<Scoreboard> on_entry(cfg_.nodes.size());
    cfg_.solve([&](NodeIndex node) { run(node, on_entry[node]); },
               [&](NodeIndex next) {
                 bool has_changed = false;
                 for (const PendingAccess& access : pending_)
                   has_changed |= merge(on_entry[next], access);
                 return has_changed;
               });
    return std::move(conflicts_);
  }

 private:
  void run(NodeIndex node, const Scoreboard& on_entry) {
    pending_ = on_entry;
    mark_all();
    Conflict here{node};
    for (const Step& step : cfg_.steps_of(node, side_)) {
      if (!step.at) continue;
      const ir::Instruction& instruction = function_[*step.at];
      if (step.leaves) {
        if (instruction.opcode->control == isa::Control::indirect_jump && !pending_.empty())
          returns_with_pending_ = true;
        continue;
      }
      if (const std::optional<isa::Wait> wait = wait_of(instruction, function_.target())) {
        apply_wait(*wait);
        continue;
      }
      const isa::CounterEvents events = counter_events(instruction, function_.target());
      for (const ir::Operand& operand : instruction.operands) {
        if (operand.is_register() && !is_kept_by_load(instruction, operand))
          check(operand, events, here, step);
      }
      for (const isa::CounterEvent event : events) issue(instruction, event);
      if (!events.empty()) ++here.issued;
    }
  }

  /// The register of `operand`, or the half of it that a d16 load owns.
  [[nodiscard]] mc::Register accessed_by(const ir::Instruction& instruction,
                                         const ir::Operand& operand) const {
    mc::Register reg = operand.reg();
    const isa::Half half = instruction.opcode->memory.half;
    if (reg.halves == 1 && !keeps_halves_apart_) return reg.element(0);
    if (keeps_halves_apart_ && operand.is_definition() && reg.halves == 2 &&
        half != isa::Half::both) {
      reg.halves = 1;
      if (half == isa::Half::high) ++reg.first_half;
    }
    return reg;
  }

  void check(const ir::Operand& operand, const isa::CounterEvents& events, Conflict& conflict,
             const Step& step) {
    const ir::Instruction& instruction = function_[*step.at];
    const mc::Register whole = mc::storage_of(accessed_by(instruction, operand));
    conflict.is_write = operand.is_definition();
    for (unsigned dword = 0; dword < whole.dwords(); ++dword) {
      const mc::Register reg = whole.halves == 1 ? whole : whole.element(dword);
      conflict.unit = StateLayout::unit_of(reg);
      const auto collides = [&](const PendingAccess& access) {
        if (!access.reg.overlaps(reg)) return false;
        if (!conflict.is_write || access.event.guards_sources) {
          return conflict.is_write == access.event.guards_sources;
        }
        // The loads of one path write in order.
        return access.event.path == isa::ReturnPath::unordered ||
               std::ranges::count(events, access.event.path, &isa::CounterEvent::path) == 0;
      };
      if (!is_owned_[conflict.unit] || std::ranges::none_of(pending_, collides)) continue;
      conflict.use = conflict.is_write ? "" : use_by(instruction);
      conflicts_[conflict].insert(&step);
    }
  }

  void issue(const ir::Instruction& instruction, isa::CounterEvent event) {
    const unsigned capacity = isa::capacity_of(event.counter, function_.target());
    const bool counts =
        event.queue != isa::OrderingClass::unordered && is_surely_counted(*instruction.opcode);
    for (PendingAccess& access : pending_) {
      if (counts && access.event.queue == event.queue && access.event.counter == event.counter) {
        ++access.younger;
      }
    }
    // A full counter stalls issue, so it acts as a wait.
    const auto is_displaced = [&](const PendingAccess& access) {
      return access.event.counter == event.counter && access.younger >= capacity;
    };
    if (std::erase_if(pending_, is_displaced) != 0) mark_all();
    for (const ir::Operand& operand : instruction.explicit_operands()) {
      if (!operand.is_register() || mc::named::null.overlaps(operand.reg())) continue;
      const bool is_owned = event.guards_sources ? operand.is_use() && operand.reg().is_vector()
                                                 : operand.is_definition();
      if (!is_owned) continue;
      merge(pending_, {accessed_by(instruction, operand), event});
      mark(operand.reg());
    }
  }

  void apply_wait(const isa::Wait& wait) {
    const auto has_completed = [&](const PendingAccess& access) {
      return access.younger >= wait[access.event.counter];
    };
    if (std::erase_if(pending_, has_completed) != 0) mark_all();
  }

  void mark(mc::Register reg) {
    for (unsigned dword = 0; dword < reg.dwords(); ++dword)
      is_owned_[StateLayout::unit_of(reg) + dword] = true;
  }

  void mark_all() {
    is_owned_.reset();
    for (const PendingAccess& access : pending_) mark(access.reg);
  }

  const ir::Function& function_;
  const ProductCfg& cfg_;
  Side side_;
  bool keeps_halves_apart_ = isa::keeps_halves_apart(function_.target());
  Scoreboard pending_;
  std::bitset<StateLayout::unit_count> is_owned_;
  Conflicts conflicts_;
  bool returns_with_pending_ = false;
};

}  // namespace

bool returns_with_loads_in_flight(const ir::Function& function) {
  if (std::ranges::none_of(function.blocks, &ir::Block::is_exit)) return false;
  const ProductCfg cfg = build_product_cfg({&function, &function});
  ConflictFinder finder(function, cfg, Side::original);
  finder.find();
  return finder.returns_with_pending();
}

std::vector<SharedConflict> check_pending_loads(Functions functions, const ProductCfg& cfg) {
  const auto is_wait = [&](const ir::Instruction& each) {
    return wait_of(each, functions.original->target()).has_value();
  };
  // MIR has no waits for registers until one of llc's last passes has added all of them.
  const bool is_mir = functions.original->is_mir();
  if (functions.original->is_ssa() || (is_mir && !functions.original->any_instruction(is_wait)))
    return {};
  const Conflicts found = ConflictFinder(*functions.changed, cfg, Side::changed).find();
  if (found.empty()) return {};
  const Conflicts known = ConflictFinder(*functions.original, cfg, Side::original).find();
  if (is_mir && !known.empty()) return {};

  std::vector<SharedConflict> shared;
  for (const auto& [conflict, steps] : found) {
    const auto same = known.find(conflict);
    if (same != known.end() && steps.size() <= same->second.size()) {
      auto original = same->second.rbegin();
      for (const Step* changed : llvm::reverse(steps))
        shared.push_back({conflict.node, {*original++, changed}});
      continue;
    }
    const mc::Register reg = StateLayout::register_at(conflict.unit, functions.changed->target());
    throw ProofFailure(
        {.second = (*steps.rbegin())->at,
         .reason = fmt::format("this {} {} while a memory instruction may still own it",
                               conflict.is_write ? "writes" : "reads", mc::to_string(reg)),
         .differs = true});
  }
  return shared;
}

}  // namespace wavehone::prover
