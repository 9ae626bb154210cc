// The rewrites of `simplify`. Each function adds its edits to a sweep.
#pragma once

#include "passes/simplify/sweep.h"

namespace wavehone::passes {

/// Identities, needless masks, dead high halves, and compares that repeat SCC.
void apply_identities(Sweep& sweep);
/// Moves an invariant addend into the start value of an induction variable.
void rebase_induction_variables(Sweep& sweep);
/// Lets `v_perm_b32` pick bytes where they were before a shift.
void fold_shifts_into_permutes(Sweep& sweep);
/// Lets a conversion to f16 write its half of a packed pair.
void convert_into_halves(Sweep& sweep);
/// Merges an instruction into its only reader.
void fuse_operations(Sweep& sweep);

}  // namespace wavehone::passes
