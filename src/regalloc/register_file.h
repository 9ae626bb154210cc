// How many vector registers a function may have, and what its descriptor then allocates.
#pragma once

#include <optional>
#include <string_view>

#include "ir/function.h"

namespace wavehone::regalloc {

/// The most registers that a function may have.
struct Budget {
  unsigned vgprs = 0;
  unsigned agprs = 0;
  unsigned total = 0;  ///< where the two banks share a file
};

/// Why the function's registers must stay as they are. `named` are those that its code names.
std::optional<std::string_view> why_registers_stay(const ir::Function& function,
                                                   isa::RegisterCounts named);

/// The most registers with which `waves` fit a SIMD.
Budget budget_for(unsigned waves, const isa::Target& target);

/// A kernel may take more registers as long as its occupancy stays. Other code may take no more.
Budget budget_of(const ir::Function& function, isa::RegisterCounts named);

/// Fits the descriptor to the registers that are now used. A cap on the occupancy stays: such a
/// kernel gets no fewer registers than it had, and its budget keeps it from getting too many.
/// `max_occupancy` is a cap that the descriptor does not show yet.
void update_allocation(ir::Kernel& kernel, isa::RegisterCounts used, const isa::Target& target,
                       std::optional<unsigned> max_occupancy);

}  // namespace wavehone::regalloc
