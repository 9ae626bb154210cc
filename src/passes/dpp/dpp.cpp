#include "passes/dpp/dpp.h"

#include <algorithm>
#include <ranges>

#include <fmt/core.h>

#include "checks/repair.h"
#include "ir/editor.h"
#include "isa/dpp.h"
#include "isa/dpp_forms.h"
#include "passes/dpp/cleanup.h"
#include "passes/dpp/combine.h"
#include "passes/dpp/exec_modes.h"
#include "passes/dpp/wide_moves.h"

namespace wavehone::passes {
namespace {

using analysis::DefUse;
using ir::Instruction;
using ir::Position;
using mc::Register;

/// What takes the place of one instruction.
struct Edit {
  Position at;
  std::vector<Instruction> instructions;
};

/// A move, and what becomes of it and of each of its users.
struct Plan {
  DppMove move;
  std::vector<Edit> edits;       ///< in program order
  std::vector<Register> values;  ///< the registers that hold the move's result
  unsigned new_copies = 0;
};

/// The last of the new instructions takes over the identity of the old one.
void apply(const Edit& edit, ir::Editor& editor) {
  const std::span instructions = edit.instructions;
  if (instructions.empty()) return editor.erase(edit.at);
  for (const Instruction& each : instructions.first(instructions.size() - 1))
    editor.insert(edit.at, each);
  editor.replace(edit.at, instructions.back());
}

void apply(const Plan& plan, ir::Editor& editor) {
  const ir::Function& function = editor.function();
  for (const Edit& edit : plan.edits) apply(edit, editor);
  // The source now lives until the last user.
  Register source = plan.move.source.reg();
  if (source.is_virtual()) source = function.virtual_register(source.virtual_id);
  for (Position at = plan.move.at; function.is_mir() && at < plan.edits.back().at; ++at.index)
    editor.clear_kills(at, source);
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

/// Tries the `edits` of one block on a copy of the instructions around them.
std::int64_t local_growth(std::span<const Edit> edits, const ir::Function& function) {
  constexpr std::uint32_t margin = 6;  // more than any wait before a DPP instruction
  const Position start = edits.front().at;
  const std::vector<Instruction>& code = function.blocks[start.block].instructions;
  const std::uint32_t first = start.index - std::min(start.index, margin);
  const auto end = std::min<std::ptrdiff_t>(std::ssize(code), edits.back().at.index + margin);
  ir::Function excerpt{.isa = function.isa, .id_count = function.id_count};
  excerpt.blocks.emplace_back().instructions.assign(code.begin() + first, code.begin() + end);

  ir::Function edited = excerpt;
  ir::Editor editor(edited);
  for (const Edit& edit : edits) apply({{0, edit.at.index - first}, edit.instructions}, editor);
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
  const ir::Function& function = def_use.function();
  const bool frees = frees_old_constant(plan.move, def_use);
  // A copy in the place of the move gains nothing by itself.
  if (plan.new_copies > (frees ? 1 : 0)) return false;
  // A block keeps an instruction, so that its neighbours stay apart.
  if (function.end_of(plan.move.at.block).index == (plan.move.second ? 2 : 1)) return false;
  std::int64_t bytes = 0;
  for (std::span rest = plan.edits; !rest.empty();) {
    const auto is_in_block = [&](const Edit& edit) { return edit.at.block == rest[0].at.block; };
    const auto count =
        static_cast<std::size_t>(std::ranges::partition_point(rest, is_in_block) - rest.begin());
    bytes += local_growth(rest.first(count), function);
    rest = rest.subspan(count);
  }
  return bytes <= (frees ? shortest_instruction : 0);
}

/// The move would get the lanes of its most demanding user, and the other users would not.
bool shares_mode(const DppMove& move, std::span<const DppUse> uses, const ExecModes& modes) {
  const std::optional<isa::ExecMode> mode = modes.at(move.at);
  const auto has_mode = [&](const DppUse& use) { return modes.at(use.at) == mode; };
  return uses.size() == 1 || (mode && std::ranges::all_of(uses, has_mode));
}

/// A move combines into all of its users, or none.
OrMissed<Plan> plan_for(const DppMove& move, const DefUse& def_use, const ExecModes& modes) {
  const ir::Function& function = def_use.function();
  const OrMissed<std::vector<DppUse>> found = uses_of(move, def_use);
  if (const auto* missed = std::get_if<MissedReason>(&found)) return *missed;
  const auto& uses = std::get<std::vector<DppUse>>(found);
  if (uses.empty()) return MissedReason{"nothing reads its result"};
  if (!shares_mode(move, uses, modes))
    return MissedReason{"its users may end up in different whole-wave or whole-quad modes"};

  Plan plan{.move = move, .edits = {{move.at}}};
  if (move.second) plan.edits.push_back({*move.second});
  // Tuples, old values and debug instructions may still name a virtual result.
  if (move.result.is_virtual()) {
    plan.edits[0].instructions = {ir::make_generic(*function.isa, isa::Generic::implicit_def,
                                                   {function[move.at].operands[0]})};
  }
  for (const DppUse& use : uses) {
    OrMissed<CombinedUser> result = combine(move, use, def_use);
    if (const auto* missed = std::get_if<MissedReason>(&result)) return *missed;
    auto& user = std::get<CombinedUser>(result);
    // No user is hoisted past another.
    if (!user.hoisted.empty()) plan.edits[0].instructions = std::move(user.hoisted);
    plan.edits.push_back({use.at, std::move(user.instructions)});
    plan.values.push_back(use.value);
    plan.new_copies += user.needs_copy ? 1 : 0;
  }
  if (!function.is_mir() && !is_profitable(plan, def_use))
    return MissedReason{"the code would not get smaller"};
  return plan;
}

/// Machine code may fill the source of a 64-bit user with two moves.
OrMissed<Plan> plan_alone_or_paired(const DppMove& move, const DefUse& def_use,
                                    const ExecModes& modes) {
  OrMissed<Plan> alone = plan_for(move, def_use, modes);
  if (std::holds_alternative<Plan>(alone)) return alone;
  const std::optional<DppMove> pair = move.paired(def_use);
  if (!pair) return alone;
  OrMissed<Plan> both = plan_for(*pair, def_use, modes);
  return std::holds_alternative<Plan>(both) ? both : alone;
}

struct Round {
  std::vector<Plan> plans;
  std::vector<std::pair<Position, MissedReason>> misses;
};

/// Finds plans whose instruction ranges are disjoint. Each plan preserves every value that is live
/// outside its range, so the def-use snapshot holds for all.
Round independent_plans(const DefUse& def_use) {
  const ExecModes modes(def_use);
  Round round;
  def_use.function().for_each_position([&](Position at) {
    if (!round.plans.empty() && at <= round.plans.back().edits.back().at) return;
    const std::optional<DppMove> move = DppMove::of(def_use, at);
    if (!move) return;
    OrMissed<Plan> plan = plan_alone_or_paired(*move, def_use, modes);
    if (const auto* missed = std::get_if<MissedReason>(&plan)) {
      round.misses.emplace_back(at, *missed);
    } else {
      round.plans.push_back(std::get<Plan>(std::move(plan)));
    }
  });
  return round;
}

bool is_move(const Instruction& instruction) {
  return isa::is_dpp_move(*instruction.opcode) || isa::is_dpp8_move(*instruction.opcode);
}

}  // namespace

void combine_dpp(ir::Function& function, Context& context) {
  if (!function.any_instruction(is_move) || !DefUse::can_describe(function)) return;
  std::optional<ir::Function> original;
  std::vector<Register> candidates;
  Round round;
  do {
    round = independent_plans(context.analyses.get<DefUse>());
    if (!round.plans.empty() && !original) original = function;
    ir::Editor editor(function);
    for (const Plan& plan : std::views::reverse(round.plans)) {
      apply(plan, editor);
      candidates.insert(candidates.end(), plan.values.begin(), plan.values.end());
      candidates.insert(candidates.end(), {plan.move.result, plan.move.dpp.old->reg()});
    }
    editor.commit();
  } while (!round.plans.empty() ||
           (function.is_ssa() && lower_wide_moves(function, context.analyses)));

  for (const auto& [at, missed] : round.misses) {
    context.remarks.miss("dpp", function, at, fmt::format("not combined: {}", missed.reason),
                         missed.cause);
  }
  if (!original) return;
  remove_dead_inputs(function, context.analyses, candidates);
  // The erased moves may have been wait states of a hazard that is longer than any excerpt.
  if (!function.is_mir() && growth(function, *original) > 0) function = std::move(*original);
}

}  // namespace wavehone::passes
