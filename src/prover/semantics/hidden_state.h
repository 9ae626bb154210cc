// Instructions that read or change state of which the prover has no model.
#pragma once

#include <optional>

#include "ir/module.h"

namespace wavehone::prover {

/// The first such instruction. Any other instruction may then matter in ways that no operand shows:
/// STATUS holds SCC and vccz, TRAPSTS the exceptions of dead arithmetic, and so on.
std::optional<ir::Position> first_use_of_hidden_state(const ir::Function& function);

}  // namespace wavehone::prover
