// Terms as text, for messages.
#pragma once

#include <string>
#include <utility>

#include "prover/terms/terms.h"

namespace wavehone::prover {

/// Prints two unequal terms, each down to the subterm where they differ.
std::pair<std::string, std::string> describe(const Terms& terms, Term first, Term second);

}  // namespace wavehone::prover
