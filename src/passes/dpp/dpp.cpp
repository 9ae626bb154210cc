#include "passes/dpp/dpp.h"

#include <algorithm>
#include <ranges>

#include <fmt/core.h>

#include "checks/repair.h"
#include "ir/editor.h"
#include "isa/dpp.h"
#include "passes/dpp/cleanup.h"
#include "passes/dpp/combine.h"

namespace wavehone::passes {
namespace {

using analysis::DefUse;
using ir::Instruction;
using ir::Position;
using mc::Register;

/// A move, and what becomes of each of its users.
struct Plan {
  DppMove move;
  std::vector<CombinedUser> users;  ///< in program order, in the move's block
  std::vector<Register> values;     ///< the registers that hold the move's result
};

bool has_opcode(const ir::Function& function, bool (*test)(const isa::Opcode&)) {
  return function.any_instruction([&](const Instruction& each) { return test(*each.opcode); });
}

/// Puts `instructions` in the place of the one at `at`. The last takes over its identity.
void replace(ir::Editor& editor, Position at, const std::vector<Instruction>& instructions) {
  if (instructions.empty()) return editor.erase(at);
  for (const Instruction& each : std::span(instructions).first(instructions.size() - 1))
    editor.insert(at, each);
  editor.replace(at, instructions.back());
}

void apply(const Plan& plan, ir::Editor& editor) {
  const ir::Function& function = editor.function();
  for (const CombinedUser& user : plan.users) replace(editor, user.at, user.instructions);
  // The source now lives until the last user.
  Register source = plan.move.source.reg();
  if (source.is_virtual()) source = function.virtual_register(source.virtual_id);
  for (Position at = plan.move.at; function.is_mir() && at < plan.users.back().at; ++at.index)
    editor.clear_kills(at, source);
  // No user is hoisted past another.
  replace(editor, plan.move.at,
          plan.move.result.is_virtual() ? replacement_def(plan.move, editor)
                                        : plan.users.front().hoisted);
}

std::int64_t bytes_in(const ir::Function& function) {
  std::int64_t bytes = 0;
  function.for_each_position([&](Position at) { bytes += function[at].size; });
  return bytes;
}

/// By how many bytes `edited` outgrows `original`, once it has the wait states that it needs.
std::int64_t growth(ir::Function edited, const ir::Function& original) {
  checks::repair_edits(edited, original, false);
  return bytes_in(edited) - bytes_in(original);
}

/// Tries `plan` on a copy of the instructions around it.
std::int64_t local_growth(Plan plan, const ir::Function& function) {
  constexpr std::uint32_t margin = 6;  // more than any wait before a DPP instruction
  const std::vector<Instruction>& code = function.blocks[plan.move.at.block].instructions;
  const std::uint32_t first = plan.move.at.index - std::min(plan.move.at.index, margin);
  const auto end = std::min<std::ptrdiff_t>(std::ssize(code), plan.users.back().at.index + margin);
  ir::Function excerpt{.isa = function.isa, .id_count = function.id_count};
  excerpt.blocks.emplace_back().instructions.assign(code.begin() + first, code.begin() + end);

  plan.move.at = {0, plan.move.at.index - first};
  for (CombinedUser& user : plan.users) user.at = {0, user.at.index - first};
  ir::Function edited = excerpt;
  ir::Editor editor(edited);
  apply(plan, editor);
  editor.commit();
  return growth(std::move(edited), excerpt);
}

/// Whether the move is all that reads a constant that was put there as its old value.
bool frees_old_constant(const DppMove& move, const DefUse& def_use) {
  const auto definition =
      move.old_constant ? def_use.definition(move.result, move.at) : std::nullopt;
  return definition && def_use.uses(*definition, move.result) == std::vector{move.at};
}

bool is_profitable(const Plan& plan, const DefUse& def_use) {
  constexpr std::int64_t shortest_instruction = 4;
  const bool frees = frees_old_constant(plan.move, def_use);
  // A copy in the place of the move gains nothing by itself.
  if (std::ranges::count_if(plan.users, &CombinedUser::needs_copy) > (frees ? 1 : 0)) return false;
  return local_growth(plan, def_use.function()) <= (frees ? shortest_instruction : 0);
}

/// A move combines into all of its users, or none.
OrMissed<Plan> plan_for(const DppMove& move, const DefUse& def_use, bool may_widen_exec) {
  const OrMissed<std::vector<DppUse>> found = uses_of(move, def_use);
  if (const auto* missed = std::get_if<MissedReason>(&found)) return *missed;
  const auto& uses = std::get<std::vector<DppUse>>(found);
  if (uses.empty()) return MissedReason{"nothing reads its result"};
  // The move would get the lanes of its most demanding user, and the others would not.
  if (may_widen_exec && uses.size() > 1) {
    return MissedReason{"its users may end up in different whole-wave or whole-quad modes"};
  }
  Plan plan{move};
  for (const DppUse& use : uses) {
    OrMissed<CombinedUser> user = combine(move, use, def_use);
    if (const auto* missed = std::get_if<MissedReason>(&user)) return *missed;
    plan.users.push_back(std::get<CombinedUser>(std::move(user)));
    plan.values.push_back(use.value);
  }
  if (!def_use.function().is_mir() && !is_profitable(plan, def_use))
    return MissedReason{"the code would not get smaller"};
  return plan;
}

/// Most targets split a 64-bit MIR move anyway, so one half may be combined alone.
OrMissed<Plan> plan_for_any_part(const DppMove& move, const DefUse& def_use, bool may_widen_exec) {
  OrMissed<Plan> whole = plan_for(move, def_use, may_widen_exec);
  if (std::holds_alternative<Plan>(whole) || !move.result.is_virtual() || move.result.dwords() != 2)
    return whole;
  for (const unsigned index : {0U, 1U}) {
    OrMissed<Plan> half = plan_for(move.half(index, def_use), def_use, may_widen_exec);
    if (std::holds_alternative<Plan>(half)) return half;
  }
  return whole;
}

/// Finds plans whose instruction ranges are disjoint. Each plan preserves every value that is live
/// outside its range, so the def-use snapshot holds for all. With no plan, reports the misses.
std::vector<Plan> independent_plans(const ir::Function& function, Context& context) {
  const DefUse& def_use = context.analyses.get<analysis::DefUse>();
  const bool may_widen_exec = function.is_ssa() && has_opcode(function, isa::may_widen_exec);
  std::vector<Plan> plans;
  std::vector<std::pair<Position, MissedReason>> misses;
  function.for_each_position([&](Position at) {
    if (!plans.empty() && at <= plans.back().users.back().at) return;
    const std::optional<DppMove> move = DppMove::of(def_use, at);
    if (!move) return;
    OrMissed<Plan> plan = plan_for_any_part(*move, def_use, may_widen_exec);
    if (const auto* missed = std::get_if<MissedReason>(&plan)) {
      misses.emplace_back(at, *missed);
    } else {
      plans.push_back(std::get<Plan>(std::move(plan)));
    }
  });
  if (!plans.empty()) return plans;
  for (const auto& [at, missed] : misses) {
    context.remarks.miss("dpp", function, at, fmt::format("not combined: {}", missed.reason),
                         missed.cause);
  }
  return plans;
}

}  // namespace

void combine_dpp(ir::Function& function, Context& context) {
  if (!has_opcode(function, isa::is_dpp_move) || !DefUse::can_describe(function)) return;
  std::vector<Plan> plans = independent_plans(function, context);
  if (plans.empty()) return;

  ir::Function original = function;
  std::vector<Register> candidates;
  for (; !plans.empty(); plans = independent_plans(function, context)) {
    ir::Editor editor(function);
    for (const Plan& plan : std::views::reverse(plans)) {
      apply(plan, editor);
      candidates.insert(candidates.end(), plan.values.begin(), plan.values.end());
      candidates.push_back(plan.move.dpp.old->reg());
    }
    editor.commit();
  }
  remove_dead_inputs(function, context.analyses, candidates);
  // The erased moves may have been wait states of a hazard that is longer than any excerpt.
  if (!function.is_mir() && growth(function, original) > 0) function = std::move(original);
}

}  // namespace wavehone::passes
