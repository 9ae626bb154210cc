#include "driver/explain_rules.h"

#include <algorithm>
#include <map>

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "checks/messages.h"
#include "checks/registry.h"
#include "driver/suppressions.h"
#include "support/text.h"

namespace wavehone::driver {
namespace {

using hazards::Rule;

RuleRows rows_on(std::span<const Rule* const> rows, std::span<const isa::Target> targets) {
  RuleRows chosen;
  for (const Rule* row : rows) {
    const auto has_it = [&](const isa::Target& target) { return target.is(row->targets); };
    if (std::ranges::any_of(targets, has_it)) chosen.rows.push_back(row);
  }
  return chosen;
}

std::vector<std::string_view> chips_of(isa::Architectures architectures) {
  std::vector<std::string_view> names;
  for (const isa::Chip& chip : isa::chips()) {
    if (architectures.has(chip.architecture)) names.push_back(chip.name);
  }
  return names;
}

std::string_view caveat_of(const Rule& rule) {
  if (rule.report_only) return "; unsettled, so fix leaves it";
  return rule.remedy == hazards::Remedy::none ? "; fix cannot repair it" : "";
}

}  // namespace

bool looks_like_rule(std::string_view name) {
  return contains(name, "-") || !checks::rules_named(name).empty();
}

RuleRows explain_rule(const std::string& name, std::span<const isa::Target> targets) {
  require_rules({&name, 1});
  const std::vector<const Rule*> all = checks::rules_named(name);
  RuleRows chosen = rows_on(all, targets);
  if (!chosen.rows.empty()) return chosen;
  isa::Architectures others;
  for (const Rule* row : all) others.add(row->targets);
  fail("'{}' is not a rule of {}; these have it: {}", name, targets.front().chip->name,
       fmt::join(chips_of(others), ", "));
}

RuleRows list_rules(std::span<const isa::Target> targets) {
  return rows_on(checks::all_rules(), targets);
}

std::string to_text(const RuleRows& rules) {
  std::vector<std::string> paragraphs;
  for (const Rule* row : rules.rows) {
    std::string paragraph = fmt::format(
        "{}: {}\n  targets:  {}\n  needs:    {}\n  severity: {}{}\n  source:   {}\n", row->name,
        row->summary, fmt::join(chips_of(row->targets), ", "), checks::requirement_of(*row),
        name_of(row->severity), caveat_of(*row), row->source);
    // Rows may differ only in the operands that they match.
    if (std::ranges::count(paragraphs, paragraph) == 0) paragraphs.push_back(std::move(paragraph));
  }
  return fmt::format("{}", fmt::join(paragraphs, "\n"));
}

std::string to_list(const RuleRows& rules) {
  std::map<std::string_view, std::string_view> summaries;
  std::size_t width = 0;
  for (const Rule* row : rules.rows) {
    summaries.emplace(row->name, row->summary);
    width = std::max(width, row->name.size());
  }
  std::string text;
  for (const auto& [name, summary] : summaries) {
    text += fmt::format("{:{}}  {}\n", name, width, summary);
  }
  return text;
}

Json to_json(const RuleRows& rules) {
  Json rows = Json::array();
  for (const Rule* row : rules.rows) {
    Json json{{"rule", row->name},
              {"summary", row->summary},
              {"targets", chips_of(row->targets)},
              {"needs", checks::requirement_of(*row)},
              {"severity", name_of(row->severity)},
              {"unsettled", row->report_only},
              {"source", row->source}};
    if (std::ranges::count(rows, json) == 0) rows.push_back(std::move(json));
  }
  return rows;
}

}  // namespace wavehone::driver
