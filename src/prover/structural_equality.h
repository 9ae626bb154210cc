// Comparisons of two functions that need no symbolic execution.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "prover/prover.h"

namespace wavehone::prover {

/// By opcode and operands.
bool same_instruction(const ir::Instruction& left, const ir::Instruction& right);

/// Why the same code would behave differently in the two functions, if it would.
std::optional<std::string> different_setting(const ir::Function& original,
                                             const ir::Function& changed);

/// Whether the functions have the same instructions in the same blocks, at any address.
bool are_identical(const ir::Function& original, const ir::Function& changed);

enum class Nops : std::uint8_t { count, may_differ };

/// The first pair of instructions that differ in more than a PC-relative offset or an address. The
/// result has no reason.
std::optional<Mismatch> first_change(const ir::Function& original, const ir::Function& changed,
                                     Nops nops);

}  // namespace wavehone::prover
