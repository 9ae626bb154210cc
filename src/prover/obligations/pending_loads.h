// Loads in flight. Terms give a load's result at once, which is true only after a wait.
#pragma once

#include <optional>

#include "isa/counters.h"
#include "prover/flow/product_cfg.h"

namespace wavehone::prover {

/// Nothing unless all that `instruction` does is to wait for counters.
std::optional<isa::Wait> wait_of(const ir::Instruction& instruction, const isa::Target& target);

/// The counters that `instruction` takes a place on.
isa::CounterEvents counter_events(const ir::Instruction& instruction, const isa::Target& target);

/// Whether one of its own memory instructions may still own a register at an indirect jump.
bool returns_with_loads_in_flight(const ir::Function& function);

/// Throws `ProofFailure` if the changed side touches a register that a memory instruction may still
/// own, unless the original touches it in the same way between the same memory instructions.
void refuse_new_races(Functions functions, const ProductCfg& pairing,
                      std::span<const NodeIndex> order);

}  // namespace wavehone::prover
