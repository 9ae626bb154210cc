// Follows a register back through copies, to a constant or to other registers that hold its value.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "analysis/def_use.h"

namespace wavehone::passes {

/// The same halves of `to` that `part` is of `from`.
inline mc::Register same_part(mc::Register part, mc::Register from, mc::Register to) {
  to.first_half += part.first_half - from.first_half;
  to.halves = part.halves;
  return to;
}

inline bool is_virtual_in(const ir::Operand& operand, mc::Bank bank) {
  return operand.is_register() && operand.reg().is_virtual() && operand.reg().bank == bank;
}

/// Whether all that `instruction` does is give its first operand the value of its second.
bool is_copy(const ir::Instruction& instruction);

/// What `instruction` leaves in `part` of a register that it defines.
std::optional<ir::Operand> copied_from(const ir::Instruction& instruction, mc::Register part);

/// Each dword of what `value` holds at `at`, if all are constants.
std::optional<std::vector<std::uint32_t>> constant_in(const analysis::DefUse& def_use,
                                                      mc::Register value, ir::Position at);

/// The same for an operand of one dword, which may be a constant itself.
std::optional<std::uint32_t> dword_in(const analysis::DefUse& def_use, const ir::Operand& operand,
                                      ir::Position at);

/// The registers and symbols that give the instruction at `at` the same as `value`, the oldest
/// first.
std::vector<ir::Operand> equivalents_of(const analysis::DefUse& def_use, mc::Register value,
                                        ir::Position at);

}  // namespace wavehone::passes
