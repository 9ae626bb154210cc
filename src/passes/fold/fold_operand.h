// Asks the selector for an instruction with another operand in a register's place.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "ir/module.h"

namespace wavehone::passes {

/// Whether operands of `instruction` may be exchanged for others with the same value.
bool takes_folded_operands(const ir::Instruction& instruction);

/// `instruction` with `replacement`, a register or a symbol, where its operand `index` stands.
std::optional<ir::Instruction> with_operand(const ir::Instruction& instruction, unsigned index,
                                            const ir::Operand& replacement,
                                            const ir::Function& function);

/// Likewise with a constant that delivers the bits that the register holds.
std::optional<ir::Instruction> with_constant(const ir::Instruction& instruction, unsigned index,
                                             std::span<const std::uint32_t> dwords,
                                             const ir::Function& function);

/// An instruction that gives `destination` the value of a constant, a symbol or a register.
std::optional<ir::Instruction> make_constant_move(const ir::Operand& destination,
                                                  std::span<const std::uint32_t> dwords,
                                                  const ir::Function& function);
std::optional<ir::Instruction> make_copy(const ir::Operand& destination, const ir::Operand& source,
                                         const ir::Function& function);

}  // namespace wavehone::passes
