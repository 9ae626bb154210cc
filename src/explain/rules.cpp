#include "explain/rules.h"

#include <algorithm>

#include <fmt/ranges.h>

#include "checks/messages.h"
#include "checks/registry.h"
#include "support/text.h"

namespace wavehone::explain {
namespace {

using hazards::Rule;

std::vector<std::string_view> chips_of(isa::Architectures architectures) {
  std::vector<std::string_view> names;
  for (const isa::Chip& chip : isa::chips()) {
    if (isa::Target::of(chip).may_run_on(architectures)) names.push_back(chip.name);
  }
  return names;
}

std::string_view name_of(hazards::Pedantic pedantic) {
  switch (pedantic) {
    case hazards::Pedantic::never: break;
    case hazards::Pedantic::if_downgraded: return "if downgraded";
    case hazards::Pedantic::always: return "always";
  }
  return "never";
}

std::vector<RuleDescription> describe_rows(std::span<const Rule* const> rows,
                                           std::span<const isa::Target> targets) {
  std::vector<RuleDescription> all;
  for (const Rule* row : rows) {
    const auto applies = [&](const isa::Target& target) { return target.may_run_on(row->targets); };
    if (std::ranges::none_of(targets, applies)) continue;
    const RuleDescription description{row->name,
                                      row->summary,
                                      chips_of(row->targets),
                                      checks::requirement_of(*row),
                                      row->severity,
                                      row->report_only,
                                      row->remedy != hazards::Remedy::none,
                                      row->source,
                                      row->evidence,
                                      name_of(row->pedantic)};
    // Rows that differ only in the operands that they match have the same description.
    if (std::ranges::count(all, description) == 0) all.push_back(description);
  }
  return all;
}

}  // namespace

std::vector<std::string> rule_names() {
  std::vector<std::string> names;
  for (const Rule* rule : checks::all_rules()) {
    if (std::ranges::count(names, rule->name) == 0) names.emplace_back(rule->name);
  }
  return names;
}

void require_rules(std::span<const std::string> names) {
  for (const std::string& name : names) {
    if (!checks::rules_named(name).empty()) continue;
    const std::vector<std::string> near = near_names(name, rule_names(), 3);
    if (near.empty()) fail("there is no rule '{}'; `wavehone explain rules` lists them", name);
    fail("there is no rule '{}'; did you mean {}?", name, fmt::join(near, ", "));
  }
}

bool looks_like_rule(std::string_view name) {
  return contains(name, "-") || !checks::rules_named(name).empty();
}

std::vector<RuleDescription> describe_rule(const std::string& name,
                                           std::span<const isa::Target> targets) {
  require_rules({&name, 1});
  const std::vector<const Rule*> rows = checks::rules_named(name);
  if (auto descriptions = describe_rows(rows, targets); !descriptions.empty()) return descriptions;
  isa::Architectures others;
  for (const Rule* row : rows) others.add(row->targets);
  fail("'{}' is not a rule of {}; these have it: {}", name, targets.front().chip->name,
       fmt::join(chips_of(others), ", "));
}

std::vector<RuleDescription> describe_all_rules(std::span<const isa::Target> targets) {
  return describe_rows(checks::all_rules(), targets);
}

}  // namespace wavehone::explain
