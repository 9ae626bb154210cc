// How long gfx1250's matrix unit works on a WMMA, while the wave's VALU instructions go on.
#pragma once

#include "hazards/rule.h"

namespace wavehone::hazards {

inline constexpr unsigned max_coexecution_slots = 8;

/// How many VALU instructions may run beside the WMMA, on the slowest stepping. 0 for a WMMA that
/// runs on the VALU itself.
unsigned coexecution_slots(const isa::Opcode& wmma);

/// Whether the finding's WMMA has probably finished: the gap is long enough for the B0 stepping, or
/// the matrix unit has begun another WMMA.
bool may_have_left_matrix_unit(const CodeView& code, const Finding& finding);

}  // namespace wavehone::hazards
