// Checks that a changed function has no hazard that its original lacked.
#pragma once

#include <optional>
#include <string>

#include "checks/call_boundaries.h"

namespace wavehone::driver {

/// The reason to reject `after`, if it breaks a rule, or could break one across a call or a return,
/// more than `before` does.
std::optional<std::string> new_hazard(const ir::Function& before, const ir::Function& after,
                                      const checks::CallBoundaries& boundaries);

/// The same for a function that has only moved. The `s_nop` with which the assembler aligns its
/// code are wait states, and their number depends on its address.
std::optional<std::string> new_hazard_by_padding(const ir::Function& before,
                                                 const ir::Function& after,
                                                 const checks::CallBoundaries& boundaries);

}  // namespace wavehone::driver
