#include "passes/pass.h"

#include <algorithm>
#include <array>

#include "hazards/repair.h"
#include "passes/dce.h"
#include "passes/dpp.h"
#include "passes/fold.h"
#include "passes/mfma/mfma.h"
#include "passes/shrink.h"
#include "support/diagnostic.h"
#include "support/parallel.h"
#include "support/text.h"

namespace wavehone::passes {
namespace {

void repair_hazards(ir::Function& function, Context& /*context*/) { hazards::repair(function); }

constexpr std::array table = std::to_array<Pass>({
    {.name = "fold", .run = fold},
    {.name = "dpp", .run = combine_dpp},
    {.name = "mfma", .run = choose_banks},
    {.name = "dce", .run = remove_dead_code},
    {.name = "shrink", .run = shrink, .is_basic = true},
    {.name = "align", .run = nullptr},
    {.name = "hazards", .run = repair_hazards, .is_default = false, .is_basic = true},
});

}  // namespace

void run(std::span<const Pass* const> chosen, ir::Module& module, Remarks& remarks) {
  const auto run_on = [&](std::size_t index) {
    ir::Function& function = module.functions[index];
    Context context{Remarks(remarks.are_wanted())};
    for (const Pass* pass : chosen) {
      if (pass->run != nullptr && function.frozen_because.empty() &&
          (pass->is_basic || function.restraint != ir::Restraint::only_shrink)) {
        pass->run(function, context);
      }
    }
    return std::move(context.remarks);
  };
  for (Remarks& each : parallel_map(module.functions.size(), run_on)) remarks.take(each);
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
