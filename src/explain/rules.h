// `explain RULE`: the hazard and wait rules by name, and their descriptions as data.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "isa/target.h"
#include "support/diagnostic.h"

namespace wavehone::explain {

/// One row of the rule table. A rule may have several rows, for different targets or operands.
struct RuleDescription {
  std::string_view name;
  std::string_view summary;
  std::vector<std::string_view> targets;
  std::string requirement;
  Severity severity = Severity::error;
  bool report_only = false;
  bool has_remedy = false;
  std::string_view source;
  std::string_view evidence;
  /// Which findings need `--pedantic`: "never", "if downgraded" or "always".
  std::string_view pedantic;

  bool operator==(const RuleDescription&) const = default;
};

/// Each rule's name once, in table order.
std::vector<std::string> rule_names();

/// Throws an `Error` that suggests similar names if one of `names` is not a rule.
void require_rules(std::span<const std::string> names);

/// Whether the user means a rule by `name`, rather than a mnemonic.
bool looks_like_rule(std::string_view name);

/// The rule's rows that apply to any of `targets`. Throws `Error` if there are none.
std::vector<RuleDescription> describe_rule(const std::string& name,
                                           std::span<const isa::Target> targets);

/// The rows of all rules that apply to any of `targets`.
std::vector<RuleDescription> describe_all_rules(std::span<const isa::Target> targets);

}  // namespace wavehone::explain
