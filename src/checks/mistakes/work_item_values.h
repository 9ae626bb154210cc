// Constant propagation along one path, for each of a workgroup's first work-items.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <memory>

#include <llvm/ADT/DenseMap.h>

#include "ir/function.h"
#include "isa/reg_unit.h"

namespace wavehone::checks {

/// Assumes a one-dimensional workgroup of the largest size that the kernel allows.
class WorkItemValues {
 public:
  static constexpr unsigned max_work_items = 256;

  /// A register's dword in each work-item.
  struct Dwords {
    std::uint32_t operator[](unsigned item) const { return words[item >> shift]; }

    SmallVector<std::uint32_t, 8> words;  ///< one for each work-item, for each wave, or for all
    unsigned shift = std::countr_zero(max_work_items);
  };
  using Value = std::shared_ptr<const Dwords>;  ///< null if unknown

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
  [[nodiscard]] Value evaluate(const isa::Opcode& opcode,
                               std::array<const Dwords*, 3> sources) const;
  [[nodiscard]] bool yields_full_mask(const ir::Instruction& instruction) const;
  void set(mc::Register dword, Value value);

  const isa::Target* target_;
  unsigned work_items_;
  llvm::DenseMap<unsigned, Value> values_;
  isa::RegSet known_;       ///< the keys of `values_`, which are units
  isa::RegSet full_masks_;  ///< EXEC and its copies, where they hold every lane
  bool is_opaque_ = false;  ///< operands may no longer say which registers are written
};

}  // namespace wavehone::checks
