// Register pressure: how many registers of each bank are live after each instruction of a loop.
#pragma once

#include <optional>
#include <vector>

#include "ir/function.h"

namespace wavehone::driver {

class RegisterPressure {
 public:
  explicit RegisterPressure(const ir::Function& function);

  /// Nothing where operands do not name the physical registers: before register allocation, and
  /// under register indexing.
  [[nodiscard]] std::optional<isa::RegisterCounts> after(ir::Position at) const {
    return blocks_.empty() ? std::nullopt : std::optional(blocks_[at.block][at.index]);
  }

 private:
  std::vector<std::vector<isa::RegisterCounts>> blocks_;
};

}  // namespace wavehone::driver
