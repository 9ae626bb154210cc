// Loads in flight. Symbolic execution gives a load's result at once, but the hardware does so only
// after a wait.
#include <algorithm>
#include <bitset>
#include <map>
#include <set>
#include <string>

#include <fmt/core.h>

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
using Conflicts = std::map<Conflict, std::set<ir::Position>>;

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
        if (operand.is_register()) check(operand, events, here, *step.at);
      }
      for (const isa::CounterEvent event : events) issue(instruction, event);
      if (!events.empty()) ++here.issued;
    }
  }

  void check(const ir::Operand& operand, const isa::CounterEvents& events, Conflict& conflict,
             ir::Position at) {
    conflict.is_write = operand.is_definition();
    for (unsigned dword = 0; dword < operand.reg().dwords(); ++dword) {
      const mc::Register reg = operand.reg().element(dword);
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
      conflict.use = conflict.is_write ? "" : use_by(function_[at]);
      conflicts_[conflict].insert(at);
    }
  }

  void issue(const ir::Instruction& instruction, isa::CounterEvent event) {
    const unsigned capacity = isa::capacity_of(event.counter, function_.target());
    for (PendingAccess& access : pending_) {
      if (event.queue != isa::OrderingClass::unordered && access.event.queue == event.queue &&
          access.event.counter == event.counter) {
        access.younger = std::min(access.younger + 1, capacity);
      }
    }
    for (const ir::Operand& operand : instruction.explicit_operands()) {
      if (!operand.is_register() || mc::named::null.overlaps(operand.reg())) continue;
      const bool is_owned = event.guards_sources ? operand.is_use() && operand.reg().is_vector()
                                                 : operand.is_definition();
      if (!is_owned) continue;
      merge(pending_, {operand.reg(), event});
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
  Scoreboard pending_;
  std::bitset<StateLayout::unit_count> is_owned_;
  Conflicts conflicts_;
  bool returns_with_pending_ = false;
};

}  // namespace

isa::CounterEvents counter_events(const ir::Instruction& instruction, const isa::Target& target) {
  const isa::Opcode& opcode = *instruction.opcode;
  if (!isa::may_be_counted(opcode)) return {};
  const bool has_result = !opcode.slots.empty() && opcode.slots[0].is_definition;
  const std::int64_t export_target =
      opcode.is(isa::Flag::exp) ? instruction.operands[0].number() : 0;
  return isa::counter_events(opcode,
                             {.has_result = has_result,
                              .is_gds = instruction.field(isa::Role::gds) != 0,
                              .export_target = static_cast<unsigned>(export_target)},
                             target);
}

std::optional<isa::Wait> wait_of(const ir::Instruction& instruction, const isa::Target& target) {
  if (!instruction.opcode->kinds.has(isa::Kind::counter_wait)) return {};
  const std::span<const ir::Operand> operands = instruction.explicit_operands();
  const bool is_static = std::ranges::all_of(operands, [](const ir::Operand& operand) {
    return operand.is_field() || operand.overlaps(mc::named::null);
  });
  if (!is_static) return {};
  const bool has_field = !operands.empty() && operands.back().is_field();
  return isa::decode_wait(*instruction.opcode, has_field ? operands.back().number() : 0, target);
}

bool returns_with_loads_in_flight(const ir::Function& function) {
  if (std::ranges::none_of(function.blocks, &ir::Block::is_exit)) return false;
  const ProductCfg cfg = build_product_cfg({&function, &function});
  ConflictFinder finder(function, cfg, Side::original);
  finder.find();
  return finder.returns_with_pending();
}

void check_pending_loads(Functions functions, const ProductCfg& cfg) {
  const Conflicts found = ConflictFinder(*functions.changed, cfg, Side::changed).find();
  if (found.empty()) return;
  const Conflicts known = ConflictFinder(*functions.original, cfg, Side::original).find();
  for (const auto& [conflict, positions] : found) {
    const auto same = known.find(conflict);
    if (same != known.end() && positions.size() <= same->second.size()) continue;
    const mc::Register reg = StateLayout::register_at(conflict.unit);
    throw ProofFailure(
        {.second = *positions.rbegin(),
         .reason = fmt::format("this {} {} while a memory instruction may still own it",
                               conflict.is_write ? "writes" : "reads", mc::to_string(reg))});
  }
}

}  // namespace wavehone::prover
