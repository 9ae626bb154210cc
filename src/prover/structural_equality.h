// What can be said of two functions without running them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "prover/prover.h"

namespace wavehone::prover {

/// By opcode and operands.
bool same_instruction(const ir::Instruction& left, const ir::Instruction& right);

/// Why the same code would not do the same in both, if there is such a reason.
std::optional<std::string> different_setting(const ir::Function& original,
                                             const ir::Function& changed);

/// Whether they have the same instructions in the same blocks, wherever they stand in their files.
bool are_identical(const ir::Function& original, const ir::Function& changed);

enum class Nops : std::uint8_t { count, may_differ };

/// The first two instructions that differ in more than a distance or an address, without a reason.
std::optional<Mismatch> first_change(const ir::Function& original, const ir::Function& changed,
                                     Nops nops);

}  // namespace wavehone::prover
