#include "passes/pass.h"

#include <algorithm>
#include <array>

#include "checks/repair.h"
#include "passes/dce/dce.h"
#include "passes/dpp/dpp.h"
#include "passes/fold/fold.h"
#include "passes/mfma/mfma.h"
#include "passes/shrink/shrink.h"
#include "support/diagnostic.h"
#include "support/parallel.h"
#include "support/text.h"

namespace wavehone::passes {
namespace {

void repair_hazards(ir::Function& function, Context& /*context*/) { checks::repair(function); }

constexpr std::array table = std::to_array<Pass>({
    {.name = "fold", .run = fold},
    {.name = "dpp", .run = combine_dpp},
    {.name = "mfma", .run = choose_banks},
    {.name = "dce", .run = remove_dead_code},
    {.name = "shrink", .run = shrink, .is_basic = true},
    {.name = "align", .run = nullptr},
    {.name = "hazards", .run = repair_hazards, .is_default = false, .is_basic = true},
});

/// One function's way through the passes, once.
struct Round {
  std::size_t function = 0;
  Remarks remarks;
  bool needs_another = false;
};

/// Runs `passes`, which are a part of `chosen`.
void run_round(Round& round, std::span<const Pass* const> passes,
               std::span<const Pass* const> chosen, ir::Function& function) {
  Context context{std::move(round.remarks)};
  for (const Pass* const& pass : passes) {
    if (pass->run == nullptr || !function.skip_reason.empty() ||
        (!pass->is_basic && function.restraint == ir::Restraint::only_shrink))
      continue;
    const std::size_t count = function.instruction_count();
    pass->run(function, context);
    if (&pass != chosen.data() && function.instruction_count() < count) round.needs_another = true;
  }
  round.remarks = std::move(context.remarks);
  round.needs_another = round.needs_another || context.needs_another_round;
}

}  // namespace

void run(std::span<const Pass* const> chosen, ir::Module& module, Remarks& remarks,
         const Observer& observer) {
  constexpr unsigned max_rounds = 8;
  std::vector<Round> rounds;
  std::vector<Round*> due;
  rounds.reserve(module.functions.size());
  for (std::size_t index = 0; index < module.functions.size(); ++index)
    due.push_back(&rounds.emplace_back(Round{index, Remarks(remarks.are_wanted())}));
  const auto run_on_due = [&](std::span<const Pass* const> passes) {
    parallel_for(due.size(), [&](std::size_t index) {
      run_round(*due[index], passes, chosen, module.functions[due[index]->function]);
    });
  };
  for (unsigned count = 0; count < max_rounds && !due.empty(); ++count) {
    // Only the last round's near misses are still true.
    for (Round* round : due) *round = {round->function, Remarks(remarks.are_wanted())};
    // Unobserved, a function goes through all passes while it is in the cache.
    if (!observer) run_on_due(chosen);
    for (std::size_t index = 0; observer && index < chosen.size(); ++index)
      observer(chosen[index]->name, [&] { run_on_due(chosen.subspan(index, 1)); });
    std::erase_if(due, [](const Round* round) { return !round->needs_another; });
  }
  for (Round& round : rounds) remarks.take(round.remarks);
}

std::span<const Pass> all() { return table; }

std::vector<const Pass*> parse(std::string_view list) {
  if (list == "none") return {};
  std::vector<const Pass*> chosen;
  for (const std::string_view name : split(list, ',')) {
    const auto pass = std::ranges::find(table, trim(name), &Pass::name);
    if (pass == table.end()) {
      std::string known;
      for (const Pass& each : table) known += fmt::format(" {}", each.name);
      fail("there is no pass '{}'; --passes takes 'none' or a list of:{}", name, known);
    }
    chosen.push_back(&*pass);
  }
  if (chosen.empty()) fail("--passes names no pass; say --passes=none to run none");
  return chosen;
}

std::vector<const Pass*> defaults() {
  std::vector<const Pass*> chosen;
  for (const Pass& pass : table) {
    if (pass.is_default) chosen.push_back(&pass);
  }
  return chosen;
}

}  // namespace wavehone::passes
