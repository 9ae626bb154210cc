#include "checks/call_boundaries.h"

#include <algorithm>
#include <ranges>
#include <set>
#include <utility>
#include <vector>

#include "analysis/reaching_defs.h"
#include "checks/fixups.h"
#include "hazards/backward_search.h"
#include "hazards/rule_index.h"
#include "hazards/rules/matchers.h"
#include "ir/entry.h"

namespace wavehone::checks {
namespace {

using ir::Instruction;
using ir::Position;

/// Code in another file may leave any rule pending whose window is at most this. The longer windows
/// belong to matrix instructions, which count only if this file leaves one running.
constexpr unsigned max_foreign_window = 5;
/// The rules of gfx11 that count VALU instructions look back over at most this many.
constexpr unsigned max_valu_window = 6;

struct Boundary {
  enum class Direction : std::uint8_t { leaving, arriving };

  Direction direction;
  Position at;  ///< the end of a block that control leaves, or the start of one where it arrives
};
using enum Boundary::Direction;

/// For each register unit, the distance from a boundary to the nearest instruction that matches one
/// side of a rule through it. A side without registers has the key `analysis::unit_count`.
using Distances = std::map<analysis::Unit, unsigned>;

bool counts_valu(const Rule& rule) { return rule.find != nullptr && rule.wait_states == 0; }

/// Whether the rule's sides say enough about both instructions to measure each one alone.
bool is_measurable(const Rule& rule) {
  if (rule.producer.kinds.empty()) return false;
  return !counts_valu(rule) ||
         (rule.producer.part != hazards::OperandClass::nothing && rule.severity == Severity::error);
}

/// A rule without a window is pending until an instruction clears it.
unsigned window_of(const Rule& rule) {
  return counts_valu(rule) ? max_valu_window : std::max(rule.wait_states, 1U);
}

/// One step of a walk away from a boundary. Returns whether the rule reaches further.
bool measure(const Rule& rule, const hazards::Matcher& side, const Instruction& instruction,
             const isa::Target& target, unsigned& distance, Distances& nearest) {
  const auto record = [&](analysis::Unit unit) {
    unsigned& known = nearest.try_emplace(unit, distance).first->second;
    known = std::min(known, distance);
  };
  if (matches(side, *instruction.opcode)) {
    if (side.part == hazards::OperandClass::nothing) record(analysis::unit_count);
    for (const mc::Register each : registers_of(instruction, side)) {
      for (unsigned index = 0; index < each.dwords(); ++index)
        record(analysis::unit_of(each.element(index)));
    }
  }
  if (rule.cleared_by != nullptr && rule.cleared_by(instruction, target)) return false;
  if (counts_valu(rule)) {
    distance += is(instruction, Kind::valu) ? 1 : 0;
  } else if (rule.wait_states != 0) {
    distance += instruction.wait_states();
  }
  return distance < window_of(rule);
}

/// A walk ends at another call, as that is a boundary of its own.
Distances producers_before(const ir::Function& function, Position end, const Rule& rule) {
  Distances nearest;
  walk_back(CodeView(function), end, 0U, [&](unsigned& distance, Position at) {
    if (ir::is_call(function[at]) && at.block != end.block) return false;
    return measure(rule, rule.producer, function[at], function.target(), distance, nearest);
  });
  return nearest;
}

/// The walk starts with the distance `passed`.
Distances consumers_after(const ir::Function& function, ir::BlockIndex start, const Rule& rule,
                          unsigned passed) {
  Distances nearest;
  std::set<std::pair<ir::BlockIndex, unsigned>> seen;
  for (std::vector pending{std::pair(start, passed)}; !pending.empty();) {
    auto [index, distance] = pending.back();
    pending.pop_back();
    const ir::Block& block = function.blocks[index];
    const bool goes_on = std::ranges::all_of(block.instructions, [&](const Instruction& each) {
      return measure(rule, rule.consumer, each, function.target(), distance, nearest) &&
             !ir::is_call(each);
    });
    for (const ir::BlockIndex next : block.successors) {
      if (goes_on && seen.emplace(next, distance).second) pending.emplace_back(next, distance);
    }
  }
  return nearest;
}

bool runs_off_its_end(const ir::Block& block) {
  return block.is_exit && block.instructions.back().opcode->control == isa::Control::none;
}

/// In program order.
std::vector<Boundary> boundaries_of(const ir::Function& function, bool may_fall_through) {
  std::vector<Boundary> found;
  bool follows_call = false;
  for (ir::BlockIndex index = 0; index < function.blocks.size(); ++index) {
    const ir::Block& block = function.blocks[index];
    if (block.instructions.empty()) continue;
    const bool is_launched = (index == 0 || block.is_fixed) && ir::starts_wave(function);
    if (follows_call || (block.is_entry && !is_launched)) found.push_back({arriving, {index, 0}});
    if (block.is_exit && (may_fall_through || !runs_off_its_end(block)))
      found.push_back({leaving, CodeView(function).end_of(index)});
    follows_call = ir::is_call(block.instructions.back());
  }
  return found;
}

auto measurable_rules(const ir::Function& function) {
  return hazards::RuleIndex::of(function.target()).rules() |
         std::views::filter([](const Rule* rule) { return is_measurable(*rule); });
}

/// By how much some instruction has come closer to the boundary.
unsigned shortfall_of(const Distances& before, const Distances& after, unsigned window) {
  unsigned shortfall = 0;
  for (const auto& [unit, distance] : after) {
    const auto old = before.find(unit);
    const unsigned owed = old == before.end() ? window : old->second;
    shortfall = std::max(shortfall, owed - std::min(owed, distance));
  }
  return shortfall;
}

}  // namespace

CallBoundaries::CallBoundaries(const ir::Module& input) {
  for (std::size_t index = 0; index + 1 < input.functions.size(); ++index) {
    has_fall_through_ =
        has_fall_through_ || (input.functions[index + 1].is_shared &&
                              std::ranges::any_of(input.functions[index].blocks, runs_off_its_end));
  }
  for (const ir::Function& function : input.functions) {
    if (function.is_mir()) continue;
    for (const auto [direction, at] : boundaries_of(function, has_fall_through_)) {
      if (direction != leaving) continue;
      for (const Rule* rule : measurable_rules(function)) {
        for (const auto& [unit, distance] : producers_before(function, at, *rule)) {
          unsigned& nearest = pending_.try_emplace(rule, distance).first->second;
          nearest = std::min(nearest, distance);
        }
      }
    }
  }
}

template <typename Visit>
void CallBoundaries::compare(const ir::Function& before, const ir::Function& after,
                             Visit visit) const {
  const std::vector<Boundary> old = boundaries_of(before, has_fall_through_);
  const std::vector<Boundary> now = boundaries_of(after, has_fall_through_);
  for (std::size_t index = 0; index < now.size(); ++index) {
    const Boundary& boundary = now[index];
    for (const Rule* rule : measurable_rules(after)) {
      const unsigned window = window_of(*rule);
      // A caller's jump is one wait state.
      unsigned passed = rule->wait_states != 0 && window <= max_foreign_window ? 1 : window;
      if (const auto known = pending_.find(rule); known != pending_.end())
        passed = std::min(passed, known->second);
      if (boundary.direction == arriving && passed >= window) continue;

      const auto distances = [&](const ir::Function& function, Position at) {
        return boundary.direction == leaving ? producers_before(function, at, *rule)
                                             : consumers_after(function, at.block, *rule, passed);
      };
      const Distances reached = distances(after, boundary.at);
      if (reached.empty()) continue;
      const bool is_paired = index < old.size() && old[index].direction == boundary.direction;
      const unsigned shortfall =
          shortfall_of(is_paired ? distances(before, old[index].at) : Distances(), reached, window);
      if (shortfall != 0) visit(boundary, *rule, shortfall);
    }
  }
}

void CallBoundaries::restore_wait_states(ir::Function& edited, const ir::Function& original) const {
  std::map<Position, unsigned, std::greater<>> missing;  // the last first, so that places stay
  compare(original, edited, [&](const Boundary& boundary, const Rule& rule, unsigned shortfall) {
    Position at = boundary.at;
    if (rule.remedy != Remedy::nop) return;
    if (boundary.direction == leaving) {
      if (runs_off_its_end(edited.blocks[at.block])) return;
      --at.index;
    }
    missing[at] = std::max(missing[at], shortfall);
  });
  ir::Editor editor(edited);
  for (const auto& [at, count] : missing) add_wait_states(editor, at, count);
  editor.commit();
}

const Rule* CallBoundaries::worsened_rule(const ir::Function& before,
                                          const ir::Function& after) const {
  const Rule* worsened = nullptr;
  if (before.is_mir()) return worsened;
  compare(before, after, [&](const Boundary& /*boundary*/, const Rule& rule, unsigned /*by*/) {
    if (worsened == nullptr) worsened = &rule;
  });
  return worsened;
}

}  // namespace wavehone::checks
