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

}  // namespace wavehone::checks
