#include "driver/hazard_audit.h"

#include <algorithm>

#include <fmt/core.h>

#include "checks/repair.h"

namespace wavehone::driver {

std::optional<std::string> new_hazard(const ir::Function& before, const ir::Function& after,
                                      const checks::CallBoundaries& boundaries) {
  if (const hazards::Rule* rule = checks::worsened_rule(before, after))
    return fmt::format("the result would break the rule {}", rule->name);
  if (const hazards::Rule* rule = boundaries.worsened_rule(before, after))
    return fmt::format("the result could break the rule {} across a call or return", rule->name);
  return {};
}

std::optional<std::string> new_hazard_by_padding(const ir::Function& before,
                                                 const ir::Function& after,
                                                 const checks::CallBoundaries& boundaries) {
  const auto length = [](const ir::Block& block) { return block.instructions.size(); };
  if (std::ranges::equal(before.blocks, after.blocks, {}, length, length)) return {};
  const hazards::Rule* rule = checks::worsened_rule(before, after);
  if (rule == nullptr) rule = boundaries.worsened_rule(before, after);
  if (rule == nullptr) return {};
  return fmt::format("{} would lose padding that keeps it from breaking the rule {}", before.name,
                     rule->name);
}

}  // namespace wavehone::driver
