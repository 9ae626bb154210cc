#include "pipeline/pass_registry.h"

#include <algorithm>
#include <array>

#include <fmt/ranges.h>

#include "checks/repair.h"
#include "passes/align/align.h"
#include "passes/compact/compact.h"
#include "passes/cse/cse.h"
#include "passes/dce/dce.h"
#include "passes/dpp/dpp.h"
#include "passes/fold/fold.h"
#include "passes/hoist/hoist.h"
#include "passes/mfma/mfma.h"
#include "passes/schedule/schedule.h"
#include "passes/shrink/shrink.h"
#include "passes/simplify/simplify.h"
#include "passes/vopd/vopd.h"
#include "support/diagnostic.h"
#include "support/text.h"

namespace wavehone::pipeline {
namespace {

using enum Level;

void repair_hazards(ir::Function& function, passes::Context& /*context*/) {
  checks::repair(function);
}

constexpr EnumSet<Level> simplifies{full, keep_order, keep_registers};
constexpr EnumSet<Level> rewrites = simplifies | keep_arithmetic;

constexpr std::array table = std::to_array<Pass>({
    {"fold", passes::fold, rewrites},
    {"simplify", passes::simplify, simplifies},
    {"dpp", passes::combine_dpp, rewrites},
    {"mfma", passes::choose_banks, {full, keep_order}},
    {"cse", passes::remove_common_subexpressions, rewrites},
    {"dce", passes::remove_dead_code, rewrites},
    {"shrink", passes::shrink, rewrites},
    {"shrink", passes::shrink_encodings_only, only_shrink},
    {"hoist", passes::hoist_invariants, {full, keep_order}},
    {"compact", passes::compact_registers, {full, keep_order}},
    {"simplify", passes::pair_moves, simplifies},
    {"schedule", passes::schedule, full},
    {"vopd", passes::form_dual_issue_pairs, full},
    {"align", passes::align, rewrites},
    {.name = "hazards",
     .run = repair_hazards,
     .levels = rewrites | only_shrink,
     .adds_waits = true},
});

}  // namespace

std::span<const Pass> all_passes() { return table; }

std::vector<std::string_view> pass_names() {
  std::vector<std::string_view> names;
  for (const Pass& pass : table) {
    if (std::ranges::count(names, pass.name) == 0) names.push_back(pass.name);
  }
  return names;
}

Passes default_passes() {
  Passes chosen;
  for (const Pass& pass : table) {
    if (!pass.adds_waits) chosen.push_back(&pass);
  }
  return chosen;
}

Passes parse_passes(std::string_view list, std::string_view flag) {
  if (list == "none") return {};
  Passes chosen;
  for (const std::string_view name : split(list, ',')) {
    const std::size_t count = chosen.size();
    for (const Pass& pass : table) {
      if (pass.name == trim(name)) chosen.push_back(&pass);
    }
    if (chosen.size() == count) {
      fail("there is no pass '{}'; {} takes 'none' or a list of: {}", name, flag,
           fmt::join(pass_names(), " "));
    }
  }
  if (chosen.empty()) fail("{0} names no pass; say {0}=none to run none", flag);
  return chosen;
}

}  // namespace wavehone::pipeline
