#include "checks/call_boundaries.h"

#include <algorithm>
#include <array>
#include <ranges>
#include <set>
#include <utility>
#include <vector>

#include "checks/fixups.h"
#include "hazards/backward_search.h"
#include "hazards/rule_index.h"
#include "hazards/rules/matchers.h"
#include "ir/entry.h"
#include "isa/reg_unit.h"

namespace wavehone::checks {
namespace {

using ir::Instruction;
using ir::Position;

/// Code in another file may leave any rule pending whose window is at most this. The longer windows
/// belong to matrix instructions, which count only if this file leaves one running.
constexpr unsigned max_foreign_window = 5;

struct Boundary {
  enum class Direction : std::uint8_t { leaving, arriving };

  Direction direction;
  Position at;  ///< the end of a block that control leaves, or the start of a block that it enters
};
using enum Boundary::Direction;

/// Something near a boundary that can take part in a hazard across the boundary.
struct Endpoint {
  static constexpr unsigned no_register = isa::max_reg_units;

  /// A register unit, `no_register`, or above that the number of a boundary where control leaves.
  unsigned subject = no_register;
  unsigned transcendentals = 0;  ///< on the way there, as these end some rules early
  /// Only for an opaque rule: the distance, whether the register is written, and the wait fields.
  std::array<std::int64_t, 4> details{};

  friend auto operator<=>(const Endpoint&, const Endpoint&) = default;
};
/// The shortest distance from a boundary to each endpoint, in the rule's own unit.
using Distances = std::map<Endpoint, unsigned>;

/// How far a path has come from a boundary.
struct Path {
  unsigned distance = 0;
  unsigned transcendentals = 0;

  friend auto operator<=>(const Path&, const Path&) = default;
};

/// The row of an opaque rule does not say which instructions form a hazard. So within its window,
/// every use of a vector register and every write of EXEC must stay where it is.
bool is_opaque(const Rule& rule) { return rule.valu_window != 0 && rule.producer.kinds.empty(); }

/// The other rules concern one instruction, or are warnings that no compiler tracks across calls.
bool can_cross_boundary(const Rule& rule) {
  return rule.find == nullptr || rule.wait_states != 0 || rule.valu_window != 0;
}

/// A rule without a window is pending until an instruction clears it.
unsigned window_of(const Rule& rule) { return std::max({rule.wait_states, rule.valu_window, 1U}); }

void record(Distances& nearest, const Endpoint& endpoint, unsigned distance) {
  unsigned& known = nearest.try_emplace(endpoint, distance).first->second;
  known = std::min(known, distance);
}

/// One step of a walk away from a boundary. Returns whether the rule reaches further.
bool measure(const Rule& rule, const hazards::Matcher& matcher, const Instruction& instruction,
             const isa::Target& target, Path& path, Distances& nearest) {
  if (rule.valu_window != 0 && is(instruction, Kind::transcendental)) ++path.transcendentals;
  Endpoint endpoint{.transcendentals = path.transcendentals};
  const auto add = [&](mc::Register reg) {
    for (unsigned index = 0; index < reg.dwords(); ++index) {
      endpoint.subject = isa::unit_of(reg.element(index));
      record(nearest, endpoint, path.distance);
    }
  };
  if (is_opaque(rule)) {
    for (const ir::Operand& each : instruction.operands) {
      endpoint.details = {path.distance, each.is_definition() ? 1 : 0,
                          instruction.field(mc::Role::valu_wait),
                          instruction.field(mc::Role::memory_wait)};
      const bool writes_exec = each.is_definition() && each.overlaps(mc::named::exec);
      if (writes_exec || (each.is_register() && each.reg().is_vector())) add(each.reg());
    }
  } else if (matches(matcher, *instruction.opcode)) {
    if (matcher.part == hazards::OperandClass::nothing) record(nearest, endpoint, path.distance);
    for (const mc::Register each : registers_of(instruction, matcher)) add(each);
  }
  if (rule.cleared_by != nullptr && rule.cleared_by(instruction, target)) return false;
  if (rule.valu_window != 0 && is(instruction, Kind::valu)) ++path.distance;
  if (rule.wait_states != 0) path.distance += instruction.wait_states();
  return path.distance < window_of(rule);
}

/// A walk ends at another call, as that is a boundary of its own.
Distances producers_before(const ir::Function& function, Position end, const Rule& rule) {
  // The members of an XNACK clause are both producers and consumers.
  const hazards::Matcher& matcher = rule.producer.kinds.empty() ? rule.consumer : rule.producer;
  Distances nearest;
  walk_back(CodeView(function), end, Path(), [&](Path& path, Position at) {
    if (ir::is_call(function[at]) && at.block != end.block) return false;
    return measure(rule, matcher, function[at], function.target(), path, nearest);
  });
  return nearest;
}

/// The walk starts with the distance `passed`. A hazard may pass through the function, so each of
/// `boundaries` where control leaves counts as a consumer.
Distances consumers_after(const ir::Function& function, std::span<const Boundary> boundaries,
                          ir::BlockIndex start, const Rule& rule, unsigned passed) {
  Distances nearest;
  std::set<std::pair<ir::BlockIndex, Path>> seen;
  for (std::vector pending{std::pair(start, Path{passed})}; !pending.empty();) {
    auto [index, path] = pending.back();
    pending.pop_back();
    const ir::Block& block = function.blocks[index];
    const auto passes = [&](const Instruction& each) {
      return measure(rule, rule.consumer, each, function.target(), path, nearest);
    };
    if (!std::ranges::all_of(block.instructions, passes)) continue;
    const Position end = function.end_of(index);
    const auto exit = std::ranges::lower_bound(boundaries, end, {}, &Boundary::at);
    if (exit != boundaries.end() && exit->at == end) {
      const auto number = static_cast<unsigned>(exit - boundaries.begin());
      record(nearest, {Endpoint::no_register + 1 + number, path.transcendentals}, path.distance);
    }
    if (block.is_exit && ir::is_call(block.instructions.back())) continue;
    for (const ir::BlockIndex next : block.successors) {
      if (seen.emplace(next, path).second) pending.emplace_back(next, path);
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
    if (follows_call || (block.is_entry && !ir::is_launch_entry(function, index)))
      found.push_back({arriving, {index, 0}});
    if (block.is_exit && (may_fall_through || !runs_off_its_end(block)))
      found.push_back({leaving, function.end_of(index)});
    follows_call = ir::is_call(block.instructions.back());
  }
  return found;
}

/// An opaque rule counts only if the file has an instruction of the `present` kinds for its
/// consumer.
auto rules_across_boundaries(const ir::Function& function, isa::Kinds present) {
  return hazards::RuleIndex::of(function.target()).rules() |
         std::views::filter([present](const Rule* rule) {
           return can_cross_boundary(*rule) &&
                  (!is_opaque(*rule) || present.has(rule->consumer.kinds));
         });
}

/// By how much some instruction has come closer to the boundary.
unsigned shortfall_of(const Distances& before, const Distances& after, unsigned window) {
  unsigned shortfall = 0;
  for (const auto& [endpoint, distance] : after) {
    const auto old = before.find(endpoint);
    const unsigned owed = old == before.end() ? window : old->second;
    shortfall = std::max(shortfall, owed - std::min(owed, distance));
  }
  return shortfall;
}

}  // namespace

CallBoundaries::CallBoundaries(const ir::Module& input) : loads_(input) {
  bool runs_on = false;
  for (const ir::Function& function : input.functions) {
    has_fall_through_ |= runs_on && function.is_shared;
    runs_on = !function.is_mir() && std::ranges::any_of(function.blocks, runs_off_its_end);
    function.for_each_position([&](Position at) { kinds_.add(function[at].opcode->kinds); });
  }
  for (const ir::Function& function : input.functions) {
    if (function.is_mir()) continue;
    for (const auto [direction, at] : boundaries_of(function, has_fall_through_)) {
      if (direction != leaving) continue;
      for (const Rule* rule : rules_across_boundaries(function, kinds_)) {
        for (const auto& [endpoint, distance] : producers_before(function, at, *rule)) {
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
    for (const Rule* rule : rules_across_boundaries(after, kinds_)) {
      const unsigned window = window_of(*rule);
      // A caller's jump is one wait state.
      unsigned passed = rule->wait_states != 0 && window <= max_foreign_window ? 1 : window;
      if (const auto known = pending_.find(rule); known != pending_.end())
        passed = std::min(passed, known->second);
      if (boundary.direction == arriving && passed >= window) continue;

      const auto distances = [&](const ir::Function& function, std::span<const Boundary> all) {
        const Position at = all[index].at;
        return boundary.direction == leaving
                   ? producers_before(function, at, *rule)
                   : consumers_after(function, all, at.block, *rule, passed);
      };
      const Distances reached = distances(after, now);
      if (reached.empty()) continue;
      const bool is_paired = index < old.size() && old[index].direction == boundary.direction;
      const unsigned shortfall =
          shortfall_of(is_paired ? distances(before, old) : Distances(), reached, window);
      if (shortfall != 0) visit(boundary, *rule, shortfall);
    }
  }
}

void CallBoundaries::restore_wait_states(ir::Function& edited, const ir::Function& original) const {
  std::map<Position, unsigned, std::greater<>> missing;  // in reverse, so positions stay valid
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
