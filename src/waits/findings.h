// Counter waits use the rule and finding types of the hazards.
#pragma once

#include "hazards/rule.h"

namespace wavehone::waits {

using hazards::CodeView;
using hazards::Finding;
using hazards::Findings;
using hazards::Remedy;
using hazards::Rule;
using hazards::Tolerance;
using isa::Kind;

}  // namespace wavehone::waits
