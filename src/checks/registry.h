// Every rule, of wait states, counter waits and mistakes.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "checks/findings.h"

namespace wavehone::checks {

/// Every row, for every target.
std::span<const Rule* const> all_rules();

/// The rows with this name; none if there is no such rule.
std::vector<const Rule*> rules_named(std::string_view name);

/// The rows of `target` in which `opcode` can be the producer or the consumer.
std::vector<const Rule*> rules_for(const isa::Opcode& opcode, const isa::Target& target);

}  // namespace wavehone::checks
