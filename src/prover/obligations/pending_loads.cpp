#include "prover/obligations/pending_loads.h"

#include <algorithm>
#include <bitset>
#include <map>
#include <set>
#include <string>

#include <fmt/core.h>

#include "isa/names.h"
#include "prover/proof_failure.h"
#include "prover/semantics/operations.h"

namespace wavehone::prover {
namespace {

/// A register that a memory instruction has yet to write, or to read.
struct Flight {
  mc::Register reg;
  isa::CounterEvent ticket;
  unsigned younger = 0;  ///< at least so many were issued after it on its queue
};
using PendingRegisters = std::vector<Flight>;

struct Race {
  NodeIndex node = 0;
  unsigned issued = 0;  ///< memory instructions before it in the node
  unsigned place = 0;
  bool is_write = false;
  std::string use;  ///< of a read

  friend auto operator<=>(const Race&, const Race&) = default;
};
using Races = std::map<Race, std::set<ir::Position>>;

/// What an instruction does with a register that it reads, in any encoding. The original may read a
/// register early because it wants only the half or the lanes that the load leaves alone.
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

/// Returns whether `flights` has grown, or one of them is now younger.
bool merge(PendingRegisters& flights, const Flight& flight) {
  for (Flight& known : flights) {
    if (known.reg != flight.reg || known.ticket != flight.ticket) continue;
    return flight.younger < std::exchange(known.younger, std::min(known.younger, flight.younger));
  }
  flights.push_back(flight);
  return true;
}

class Finder {
 public:
  Finder(const ir::Function& function, const ProductCfg& pairing, Side side)
      : function_(function), pairing_(pairing), side_(side) {}

  [[nodiscard]] bool returns_with_flights() const { return returns_with_flights_; }

  Races find(std::span<const NodeIndex> order) {
    std::vector<PendingRegisters> on_entry(pairing_.nodes.size());
    std::vector<bool> is_stale(pairing_.nodes.size(), true);
    for (bool is_done = false; !std::exchange(is_done, true);) {
      for (const NodeIndex node : order) {
        if (!is_stale[node]) continue;
        is_stale[node] = is_done = false;
        run(node, on_entry[node]);
        for (const NodeIndex next : pairing_.nodes[node].successors) {
          for (const Flight& flight : flights_) {
            if (merge(on_entry[next], flight)) is_stale[next] = true;
          }
        }
      }
    }
    return std::move(races_);
  }

 private:
  void run(NodeIndex node, const PendingRegisters& on_entry) {
    flights_ = on_entry;
    mark_all();
    Race here{node};
    for (const Step& step : pairing_.steps_of(node, side_)) {
      const ir::Instruction& instruction = function_[*step.at];
      if (step.leaves) {
        if (instruction.opcode->control == isa::Control::indirect_jump && !flights_.empty())
          returns_with_flights_ = true;
        continue;
      }
      if (const std::optional<isa::Wait> wait = wait_of(instruction, function_.target())) {
        land(*wait);
        continue;
      }
      const isa::CounterEvents tickets = counter_events(instruction, function_.target());
      for (const ir::Operand& operand : instruction.operands) {
        if (operand.is_register()) check(operand, tickets, here, *step.at);
      }
      for (const isa::CounterEvent ticket : tickets) issue(instruction, ticket);
      if (!tickets.empty()) ++here.issued;
    }
  }

  void check(const ir::Operand& operand, const isa::CounterEvents& tickets, Race& race,
             ir::Position at) {
    race.is_write = operand.is_definition();
    for (unsigned dword = 0; dword < operand.reg().dwords(); ++dword) {
      const mc::Register reg = operand.reg().element(dword);
      race.place = Cells::place_of(reg);
      const auto collides = [&](const Flight& flight) {
        if (!flight.reg.overlaps(reg)) return false;
        if (!race.is_write || flight.ticket.guards_sources) {
          return race.is_write == flight.ticket.guards_sources;
        }
        // The loads of one path write in order.
        return flight.ticket.path == isa::ReturnPath::unordered ||
               std::ranges::count(tickets, flight.ticket.path, &isa::CounterEvent::path) == 0;
      };
      if (!is_owned_[race.place] || std::ranges::none_of(flights_, collides)) continue;
      race.use = race.is_write ? "" : use_by(function_[at]);
      races_[race].insert(at);
    }
  }

  void issue(const ir::Instruction& instruction, isa::CounterEvent ticket) {
    const unsigned capacity = isa::capacity_of(ticket.counter, function_.target());
    for (Flight& flight : flights_) {
      if (ticket.queue != isa::OrderingClass::unordered && flight.ticket.queue == ticket.queue &&
          flight.ticket.counter == ticket.counter) {
        flight.younger = std::min(flight.younger + 1, capacity);
      }
    }
    for (const ir::Operand& operand : instruction.explicit_operands()) {
      if (!operand.is_register() || mc::named::null.overlaps(operand.reg())) continue;
      const bool is_owned = ticket.guards_sources ? operand.is_use() && operand.reg().is_vector()
                                                  : operand.is_definition();
      if (!is_owned) continue;
      merge(flights_, {operand.reg(), ticket});
      mark(operand.reg());
    }
  }

  void land(const isa::Wait& wait) {
    const auto has_landed = [&](const Flight& flight) {
      return flight.younger >= wait[flight.ticket.counter];
    };
    if (std::erase_if(flights_, has_landed) != 0) mark_all();
  }

  void mark(mc::Register reg) {
    for (unsigned dword = 0; dword < reg.dwords(); ++dword)
      is_owned_[Cells::place_of(reg) + dword] = true;
  }

  void mark_all() {
    is_owned_.reset();
    for (const Flight& flight : flights_) mark(flight.reg);
  }

  const ir::Function& function_;
  const ProductCfg& pairing_;
  Side side_;
  PendingRegisters flights_;
  std::bitset<Cells::place_count> is_owned_;
  Races races_;
  bool returns_with_flights_ = false;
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
  const ProductCfg pairing = pair_up({&function, &function});
  Finder finder(function, pairing, Side::original);
  finder.find(forward_order(pairing));
  return finder.returns_with_flights();
}

void refuse_new_races(Functions functions, const ProductCfg& pairing,
                      std::span<const NodeIndex> order) {
  const Races found = Finder(*functions.changed, pairing, Side::changed).find(order);
  if (found.empty()) return;
  const Races known = Finder(*functions.original, pairing, Side::original).find(order);
  for (const auto& [race, places] : found) {
    const auto same = known.find(race);
    if (same != known.end() && places.size() <= same->second.size()) continue;
    const mc::Register reg = Cells::register_at(race.place);
    throw ProofFailure(
        {.second = *places.rbegin(),
         .reason = fmt::format("this {} {} while a memory instruction may still own it",
                               race.is_write ? "writes" : "reads", mc::to_string(reg))});
  }
}

}  // namespace wavehone::prover
