// The table of all rules.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "hazards/rule.h"

namespace wavehone::hazards {

/// Every row, for every target.
std::span<const Rule* const> all_rules();

/// The rows with this name; none if there is no such rule.
std::vector<const Rule*> rules_named(std::string_view name);

/// The rows of `target` in which `opcode` can stand on either side.
std::vector<const Rule*> rules_for(const isa::Opcode& opcode, const isa::Target& target);

// The parts of the table.
std::span<const Rule> wait_state_rules();
std::span<const Rule> matrix_rules();
std::span<const Rule> errata_rules();
std::span<const Rule> scalar_wait_rules();
std::span<const Rule> expert_wait_rules();
std::span<const Rule> counter_rules();

}  // namespace wavehone::hazards
