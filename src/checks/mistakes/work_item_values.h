// Constant propagation along one path, for each of a workgroup's first work-items.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <vector>

#include "ir/function.h"
#include "isa/reg_unit.h"

namespace wavehone::checks {

/// Assumes a one-dimensional workgroup of the largest size that the kernel allows.
class WorkItemValues {
 public:
  static constexpr unsigned max_work_items = 256;

  /// A dword for each work-item, or one for all. Null if unknown.
  using Value = std::shared_ptr<const std::vector<std::uint32_t>>;
  static std::uint32_t in_item(const Value& value, unsigned item) {
    return (*value)[value->size() == 1 ? 0 : item];
  }

  /// The state at the function's first instruction.
  explicit WorkItemValues(const ir::Function& function);

  /// How many work-items are followed.
  static unsigned work_items_of(const ir::Function& function);

  [[nodiscard]] Value value_of(mc::Register dword) const;
  /// Whether every lane that was active at the function's entry is known to be active.
  [[nodiscard]] bool has_full_mask() const;

  void execute(const ir::Instruction& instruction);
  void forget(const isa::RegSet& units);

 private:
  [[nodiscard]] Value result_of(const ir::Instruction& instruction) const;
  [[nodiscard]] bool yields_full_mask(const ir::Instruction& instruction) const;
  void set(mc::Register dword, Value value);

  const isa::Target* target_;
  unsigned work_items_;
  std::map<isa::RegUnit, Value> values_;
  isa::RegSet known_;       ///< the keys of `values_`
  isa::RegSet full_masks_;  ///< EXEC and its copies, where they hold every lane
  bool is_opaque_ = false;  ///< operands may no longer say which registers are written
};

}  // namespace wavehone::checks
