// The DPP encodings that an `Alu` cannot describe.
#pragma once

#include <cstdint>
#include <optional>

#include "ir/alu.h"
#include "ir/function.h"

namespace wavehone::ir {

/// The smallest DPP8 instruction for `alu`, with `selectors` in the place of its DPP16 control.
std::optional<Instruction> smallest_dpp8_encoding(const Alu& alu, std::int64_t selectors,
                                                  const Function& function);

/// The long DPP form of `instruction`, with the same operands, byte select included.
std::optional<Instruction> with_dpp(const Instruction& instruction, const Dpp& dpp,
                                    const Function& function);

/// The DPP8 form of a DPP16 instruction.
std::optional<Instruction> with_dpp8(const Instruction& dpp16, std::int64_t selectors,
                                     const Function& function);

}  // namespace wavehone::ir
