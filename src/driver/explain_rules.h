// The table of hazard rules, for people.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "driver/reports.h"
#include "hazards/rule.h"

namespace wavehone::driver {

/// Rows of the table. One rule may have several, for different targets or operands.
struct RuleRows {
  std::vector<const hazards::Rule*> rows;
};

/// Whether `name` is meant as a rule's, and not as a mnemonic.
bool looks_like_rule(std::string_view name);

/// The rows of the rule that hold on any of `targets`. Throws `Error` if there are none.
RuleRows explain_rule(const std::string& name, std::span<const isa::Target> targets);

/// The rows of all rules that hold on any of `targets`.
RuleRows list_rules(std::span<const isa::Target> targets);

/// Each row in full.
std::string to_text(const RuleRows& rules);
/// One line for each rule.
std::string to_list(const RuleRows& rules);
Json to_json(const RuleRows& rules);

}  // namespace wavehone::driver
