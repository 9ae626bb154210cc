// Where each virtual register is defined and read.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "ir/module.h"

namespace wavehone::analysis {

class VirtualRegisters {
 public:
  explicit VirtualRegisters(const ir::Function& function);

  /// The instructions that define any part of the virtual register.
  [[nodiscard]] std::span<const ir::Position> definitions(mc::Register value) const {
    return rows_[value.virtual_id].definitions;
  }

  /// The instruction that defines `value`, if no other defines any part of its register.
  [[nodiscard]] std::optional<ir::Position> only_definition(mc::Register value) const;

  /// The instructions that read any part of the virtual register, debug instructions too.
  [[nodiscard]] std::span<const ir::Position> uses(mc::Register value) const {
    return rows_[value.virtual_id].uses;
  }

 private:
  struct Row {
    SmallVector<ir::Position, 1> definitions;
    SmallVector<ir::Position, 2> uses;
  };
  std::vector<Row> rows_;
};

}  // namespace wavehone::analysis
