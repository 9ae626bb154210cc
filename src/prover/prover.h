// Proves that two functions do the same. docs/verify.md says what that covers and assumes.
#pragma once

#include <optional>
#include <string>

#include "ir/module.h"

namespace wavehone::prover {

/// The first pair of places that could not be matched.
struct Mismatch {
  std::optional<ir::Position> first;   ///< in the original, if it has such a place
  std::optional<ir::Position> second;  ///< in the changed function
  std::string reason;
  std::string first_value;  ///< empty unless two values differ
  std::string second_value;
};

/// Nothing if `changed` is proved to do what `original` does. Both are as a reader lifted them.
std::optional<Mismatch> compare(const ir::Function& original, const ir::Function& changed);

}  // namespace wavehone::prover
