#include "waits/dependences.h"

#include <algorithm>

#include "analysis/dataflow.h"
#include "ir/effects.h"
#include "ir/entry.h"
#include "waits/scoreboard.h"

namespace wavehone::waits {
namespace {

using ir::Instruction;

static_assert(static_cast<unsigned>(isa::OrderingClass::unordered) == 0);

Queue queue_of(isa::CounterEvent event) {
  return static_cast<unsigned>(event.counter) * queues_per_counter +
         static_cast<unsigned>(event.queue);
}

bool writes_memory(const Instruction& instruction) {
  const isa::MemoryOp& memory = instruction.opcode->memory;
  return is_load_to_lds(*instruction.opcode) ||
         (!memory.spaces.empty() && memory.kind != isa::AccessKind::load);
}

/// Whether later loads may rely on the completion of this counted instruction: a store, or a
/// message, an export or the like, whose effect on memory is unknown.
bool orders_later_loads(const Instruction& instruction) {
  const isa::Opcode& opcode = *instruction.opcode;
  if (opcode.memory.spaces.empty()) return !opcode.has(isa::Trait::crosses_lanes);
  return writes_memory(instruction);
}

void transfer(const ir::Function& function, ir::Position at, Scoreboard& state) {
  const Instruction& instruction = function[at];
  const isa::Target& target = function.target();
  if (const std::optional<isa::Wait> wait = ir::wait_of(instruction, target)) state.wait(*wait);
  if (!isa::may_be_counted(*instruction.opcode)) return;
  for (const isa::CounterEvent event : ir::counter_events(instruction, target)) {
    state.count(event, target);
    using enum PendingAccess::On;
    state.add({.owner = at,
               .on = orders_later_loads(instruction) ? any_store : any_load,
               .event = event});
    for (const ir::Operand& operand : instruction.operands) {
      if (is_held_by(event, operand))
        state.add({.owner = at, .registers = operand.reg(), .event = event});
    }
  }
}

BlockEntry entry_for(const Scoreboard& state) {
  BlockEntry entry;
  for (const PendingAccess& access : state.pending()) {
    const Queue queue = queue_of(access.event);
    entry.progress.inherit(queue);
    if (access.on == PendingAccess::On::registers)
      entry.registers.push_back({access.registers, {queue, -access.younger}, access.event});
    if (access.on == PendingAccess::On::any_store) entry.stores.set(queue);
  }
  return entry;
}

}  // namespace

void add(Tickets& tickets, Ticket ticket) {
  auto* same = std::ranges::find(tickets, ticket.queue, &Ticket::queue);
  if (same == tickets.end()) {
    tickets.push_back(ticket);
  } else {
    same->number = std::max(same->number, ticket.number);
  }
}

void Progress::inherit(Queue queue) { completed_[queue] = -static_cast<int>(isa::Wait::no_limit); }

void Progress::wait(const isa::Wait& wait) {
  for (unsigned counter = 0; counter < isa::counter_count; ++counter) {
    const unsigned limit = wait[static_cast<isa::Counter>(counter)];
    if (limit == isa::Wait::no_limit) continue;
    // Only a count of 0 says anything of the unordered class, which comes first.
    for (unsigned kind = limit == 0 ? 0 : 1; kind < queues_per_counter; ++kind) {
      const unsigned queue = counter * queues_per_counter + kind;
      completed_[queue] = std::max(completed_[queue], issued_[queue] - static_cast<int>(limit));
    }
  }
}

std::vector<BlockEntry> find_block_entries(const ir::Function& function) {
  std::vector<BlockEntry> entries(function.blocks.size());
  analysis::solve<analysis::Direction::forward, Scoreboard>(
      function, [](ir::BlockIndex /*block*/) { return Scoreboard(); },
      [&](ir::BlockIndex block, Scoreboard& state) {
        entries[block] = entry_for(state);
        for (ir::Position at{block}; at < function.end_of(block); ++at.index)
          transfer(function, at, state);
      });
  return entries;
}

bool has_untracked_accesses(const ir::Function& function) {
  if (!ir::starts_wave(function) || function.is_shared || function.any_instruction(ir::is_call))
    return true;
  const auto is_ordered_flat = [&](const Instruction& each) {
    return each.opcode->is_vector_memory() &&
           std::ranges::count(ir::counter_events(each, function.target()), isa::OrderingClass::lds,
                              &isa::CounterEvent::queue) != 0;
  };
  const auto is_dynamic_wait = [&](const Instruction& each) {
    return is(each, isa::Kind::counter_wait) && !ir::wait_of(each, function.target());
  };
  if (function.any_instruction(is_ordered_flat) || function.any_instruction(is_dynamic_wait))
    return true;
  // No wait can follow the message with which a wave frees its registers just before it ends.
  const auto is_awaitable = [](const Instruction& each, const Instruction& next) {
    return is(each, isa::Kind::message) && next.opcode->control != isa::Control::end;
  };
  return std::ranges::any_of(function.blocks, [&](const ir::Block& block) {
    const std::vector<Instruction>& code = block.instructions;
    return !code.empty() && (is(code.back(), isa::Kind::message) ||
                             std::ranges::adjacent_find(code, is_awaitable) != code.end());
  });
}

std::optional<isa::Wait> movable_wait(const Instruction& instruction, const isa::Target& target) {
  const auto is_plain = [](const ir::Operand& operand) {
    return operand.is_field() || operand.overlaps(mc::named::null);
  };
  const bool is_movable = !instruction.is_pinned && is(instruction, isa::Kind::counter_wait) &&
                          std::ranges::all_of(instruction.explicit_operands(), is_plain);
  return is_movable ? ir::wait_of(instruction, target) : std::nullopt;
}

WaitLifter::WaitLifter(const BlockEntry& entry, const isa::Target& target, bool may_synchronise)
    : entry_(entry),
      target_(target),
      may_synchronise_(may_synchronise),
      progress_(entry.progress) {}

Tickets WaitLifter::completed() const {
  Tickets tickets;
  for (Queue queue = 0; queue < queue_count; ++queue) {
    if (progress_.completed(queue) > entry_.progress.completed(queue))
      tickets.push_back({queue, progress_.completed(queue)});
  }
  return tickets;
}

/// Which of the accesses from before the block have completed depends on the path, so all that may
/// have are needed.
Tickets WaitLifter::completed_stores() const {
  Tickets tickets;
  for (const auto [queue, number] : completed()) {
    const auto next = std::ranges::upper_bound(stores_[queue], number);
    if (next != stores_[queue].begin()) {
      tickets.push_back({queue, *std::prev(next)});
    } else if (entry_.stores[queue]) {
      tickets.push_back({queue, std::min(number, 0)});
    }
  }
  return tickets;
}

Tickets WaitLifter::needs_of(const Instruction& instruction) const {
  if (ir::is_fence(instruction, target_) || writes_memory(instruction)) return completed();
  const EnumSet<isa::AddressSpace> spaces = instruction.opcode->memory.spaces;
  if (spaces.empty()) return {};

  Tickets needs = completed_stores();
  if (!may_synchronise_) return needs;
  // LDS runs in order, so one of its loads cannot overtake another.
  const Queue lds = queue_of({isa::Counter::lds, isa::OrderingClass::lds});
  for (const Ticket each : completed()) {
    if (spaces != isa::AddressSpace::lds || each.queue != lds) add(needs, each);
  }
  return needs;
}

Tickets WaitLifter::advance(const Instruction& instruction) {
  if (const std::optional<isa::Wait> wait = ir::wait_of(instruction, target_))
    progress_.wait(*wait);
  Tickets own;
  if (!isa::may_be_counted(*instruction.opcode)) return own;
  for (const isa::CounterEvent event : ir::counter_events(instruction, target_)) {
    const Queue queue = queue_of(event);
    progress_.issue(own.emplace_back(Ticket{queue, progress_.issued(queue) + 1}));
    if (orders_later_loads(instruction)) stores_[queue].push_back(own.back().number);
  }
  return own;
}

}  // namespace wavehone::waits
