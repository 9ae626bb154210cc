// Matches the instructions of two versions of a function by their code alone.
#pragma once

#include <optional>
#include <vector>

#include "ir/module.h"

namespace wavehone::checks {

/// Memory, matrix and control instructions cut both versions into segments. Instructions are
/// matched by ever weaker keys, from "the same operands" to "the same destination", and those with
/// one key in their order. Where the versions have different numbers of them, the key matches none:
/// an ambiguous instruction has no counterpart.
class InstructionMatching {
 public:
  InstructionMatching(const ir::Function& before, const ir::Function& after);

  /// The place in `before` of the instruction at `at` in `after`.
  [[nodiscard]] std::optional<ir::Position> operator[](ir::Position at) const {
    return places_[at.block][at.index];
  }

 private:
  std::vector<std::vector<std::optional<ir::Position>>> places_;
};

}  // namespace wavehone::checks
