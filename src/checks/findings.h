// The vocabulary of rules and findings, which `hazards/` defines.
#pragma once

#include "hazards/rule.h"

namespace wavehone::checks {

using hazards::CodeView;
using hazards::Finding;
using hazards::Findings;
using hazards::Remedy;
using hazards::Rule;
using hazards::RuleFilter;
using hazards::Tolerance;
using isa::Kind;

/// The findings that the user asks `check` or `fix` for.
struct Selection {
  [[nodiscard]] bool has(const Rule& rule) const {
    return is_pedantic || rule.pedantic != hazards::Pedantic::always;
  }
  [[nodiscard]] bool has(const Finding& finding) const {
    return (is_pedantic || !finding.is_pedantic()) &&
           (!errors_only || finding.severity == Severity::error);
  }

  bool is_pedantic = false;
  bool errors_only = false;
};

}  // namespace wavehone::checks
