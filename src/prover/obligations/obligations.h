// The side conditions of a proof that symbolic execution does not cover: loads in flight, and the
// registers that a descriptor allocates.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "prover/flow/product_cfg.h"
#include "prover/memory/counters.h"
#include "prover/obligations/calling_convention.h"

namespace wavehone::prover {

/// Whether a memory instruction of `function` may still own a register at an indirect jump.
bool returns_with_loads_in_flight(const ir::Function& function);

/// Both sides access a register that a memory instruction may still own. The original may be right
/// all the same: the lanes may differ, or the path with the load in flight may be infeasible.
struct SharedConflict {
  NodeIndex node = 0;
  PerSide<const Step*> step{};
};

/// Throws `ProofFailure` if the changed side accesses a register that a memory instruction may
/// still own, unless the original accesses it in the same way after as many memory instructions.
std::vector<SharedConflict> check_pending_loads(Functions functions, const ProductCfg& cfg);

/// Whether a callee may return before its loads have completed. By LLVM's convention none does.
enum class Callees : std::uint8_t { complete_loads, leave_loads };

/// A load that a caller or a callee has left in flight may own any register. Throws `ProofFailure`
/// if the changed side accesses a register after less waiting than the original does.
void check_inherited_loads(Functions functions, const ProductCfg& cfg, Callees callees);

/// A register that the kernel `changed` names but does not have. Shipped kernels do that, so it
/// passes if `original` goes as far beyond the same limit.
std::optional<Mismatch> new_overrun(const ir::Function& original, const ir::Function& changed);

/// The same for callees. Any kernel that leaves its own code is taken to reach every callee.
std::optional<ProgramMismatch> new_overrun_in_callees(std::span<const Functions> pairs);

}  // namespace wavehone::prover
