// gfx12 in scheduling mode 2: only `s_wait_alu` orders VALU and memory instructions that share a
// VGPR.
#pragma once

#include "waits/findings.h"

namespace wavehone::waits {

std::span<const Rule> expert_wait_rules();

/// What the code across a call, a return or an entry is assumed to do. An edit must assume the
/// worst.
enum class ForeignCode : std::uint8_t { harmless, uses_every_vgpr };

/// In program order. Each finding is made as if the remedies of the others were in place.
Findings find_missing_expert_waits(const ir::Function& function, const Tolerance& tolerated = {},
                                   ForeignCode foreign = ForeignCode::harmless);

}  // namespace wavehone::waits
