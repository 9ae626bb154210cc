// Adds and removes instructions, and keeps true the ones that count their neighbours.
#pragma once

#include "ir/module.h"

namespace wavehone::ir {

/// Puts `instruction` before the one at `at`, and before the `s_clause` or `s_delay_alu` that leads
/// that one. A clause that it falls into ends before it.
void insert(Function& function, Position at, Instruction instruction);

void erase(Function& function, Position at);

Instruction make_nop(const isa::InstructionSet& set, unsigned wait_states);

}  // namespace wavehone::ir
