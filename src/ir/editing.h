// Adds and removes instructions, and keeps true the ones that count their neighbours.
#pragma once

#include <span>

#include "ir/module.h"

namespace wavehone::ir {

/// Puts `instruction` before the one at `at`, and before the `s_clause` or `s_delay_alu` that leads
/// that one. A clause that it falls into ends before it.
void insert(Function& function, Position at, Instruction instruction);

void erase(Function& function, Position at);

/// `places` are in program order. A block of finished code keeps one instruction, so that its
/// neighbours stay apart. Returns whether any went.
bool erase_all(Function& function, std::span<const Position> places);

/// Takes MIR's `killed` off every read of these virtual registers, which now live longer.
void clear_kills(Function& function, std::span<const Register> extended);

Instruction make_nop(const isa::InstructionSet& set, unsigned wait_states);

}  // namespace wavehone::ir
