#include "hazards/spare_nops.h"

#include <algorithm>

#include "hazards/engine.h"
#include "hazards/paths.h"
#include "hazards/sides.h"
#include "ir/editing.h"
#include "support/text.h"

namespace wavehone::hazards {
namespace {

using ir::Instruction;
using ir::Position;

bool is_nop(const Instruction& instruction) { return instruction.opcode->has(isa::Trait::is_nop); }

/// Calls `visit` on each instruction from `from` on that is within `window` wait states. Memory
/// instructions count as none, as a clause has no longest length. Returns whether code outside the
/// function is within the window too.
template <typename Visit>
bool walk_ahead(const ir::Function& function, Position from, unsigned window, Visit visit) {
  bool leaves = false;
  std::map<ir::BlockIndex, unsigned> nearest;
  for (std::vector<std::pair<Position, unsigned>> pending{{from, 0}}; !pending.empty();) {
    auto [at, distance] = pending.back();
    pending.pop_back();
    const ir::Block& block = function.blocks[at.block];
    for (; distance < window && at.index < block.instructions.size(); ++at.index) {
      visit(at);
      if (!is(function[at], {Kind::smem, Kind::vmem})) distance += function[at].wait_states();
    }
    if (distance >= window) continue;
    leaves = leaves || block.is_exit;
    for (const ir::BlockIndex next : block.successors) {
      if (distance >= nearest.try_emplace(next, window).first->second) continue;
      nearest[next] = distance;
      pending.push_back({{next, 0}, distance});
    }
  }
  return leaves;
}

/// Whether a caller, or a function that was called, ran fewer than `window` wait states ago.
bool follows_other_code(const ir::Function& function, Position nop, unsigned window) {
  const auto is_entered = [&](Position at) {
    const bool starts_wave =
        function.kernel && (at.block == 0 || function.blocks[at.block].is_fixed);
    return at.index == 0 && function.blocks[at.block].is_entry && !starts_wave;
  };
  bool follows = is_entered(nop);
  walk_back(function, nop, 0U, [&](unsigned& distance, Position at) {
    distance += function[at].wait_states();
    follows = follows || function[at].opcode->is_call || (distance < window && is_entered(at));
    return !follows && distance < window;
  });
  return follows;
}

/// Next to these, `s_nop` serves what no row describes: it drains the instruction buffer, lets a
/// new priority take hold, or parts gfx11's release of its VGPRs from the code before.
bool is_beside_wave_control(const ir::Function& function, Position nop) {
  const auto controls = [](const Instruction& each) {
    return has_word("S_ICACHE_INV S_SETPRIO S_SETHALT S_TRAP S_SENDMSG S_SENDMSGHALT",
                    each.opcode->name);
  };
  const std::span<const Instruction> code = function.blocks[nop.block].instructions;
  const auto next = std::find_if_not(code.begin() + nop.index, code.end(), is_nop);
  const auto previous = std::find_if_not(code.rend() - nop.index, code.rend(), is_nop);
  return (next != code.end() && controls(*next)) ||
         (previous != code.rend() && controls(*previous));
}

/// Whether the way from a finding's producer to its consumer may lead through `gap`.
bool may_span(const Finding& finding, Position gap) {
  const Position producer = finding.producer.value_or(finding.consumer);
  const bool is_straight = producer.block == finding.consumer.block && producer < finding.consumer;
  return !is_straight || (producer < gap && gap <= finding.consumer);
}

/// How many wait states of the `s_nop` at `at` must stay. It is taken out to see what breaks.
unsigned needed_wait_states(ir::Function& function, const Engine& engine, Position at) {
  const Instruction nop = function[at];
  const unsigned window = engine.longest_window();
  if (follows_other_code(function, at, window) || is_beside_wave_control(function, at))
    return nop.wait_states();

  std::vector<Instruction>& code = function.blocks[at.block].instructions;
  code.erase(code.begin() + at.index);
  unsigned needed = 0;
  const bool leaves = walk_ahead(function, at, window, [&](Position next) {
    Findings findings;
    engine.check(next, findings);
    for (const Finding& each : findings) {
      if (each.rule->remedy == Remedy::nop && may_span(each, at))
        needed = std::max(needed, each.shortfall());
    }
  });
  code.insert(code.begin() + at.index, nop);
  return leaves ? nop.wait_states() : std::min(needed, nop.wait_states());
}

}  // namespace

SpareNops find_spare_nops(ir::Function& function) {
  SpareNops spare;
  const Engine engine(function);
  function.for_each_position([&](Position at) {
    if (!is_nop(function[at])) return;
    const unsigned needed = needed_wait_states(function, engine, at);
    spare[function[at].origin] = function[at].wait_states() - needed;
  });
  return spare;
}

void trim_nops(ir::Function& function, const SpareNops& kept) {
  const Engine engine(function);
  for (Position at; at.block < function.blocks.size(); ++at.block) {
    const std::vector<Instruction>& code = function.blocks[at.block].instructions;
    for (at.index = 0; at.index < code.size();) {
      if (is_nop(function[at]) && !function[at].is_pinned) {
        const auto share = kept.find(function[at].origin);
        const unsigned wanted =
            needed_wait_states(function, engine, at) + (share == kept.end() ? 0 : share->second);
        // A block keeps one instruction, for the branches that come to it.
        if (wanted == 0 && code.size() > 1) {
          ir::erase(function, at);
          continue;
        }
        if (std::max(wanted, 1U) < function[at].wait_states())
          function[at].replace_with(ir::make_nop(*function.isa, std::max(wanted, 1U)));
      }
      ++at.index;
    }
  }
}

}  // namespace wavehone::hazards
