// The constants that a source can name without a literal.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "mc/instr_desc.h"

namespace wavehone::mc {

/// Every inline constant's code, the integers first.
std::span<const unsigned> inline_codes();

bool is_inline_integer(unsigned code);

/// The number by which LLVM and MIR write the constant in a source of `type`: the integer, or the
/// float's bit pattern. What the hardware delivers is `isa::delivered_bits`.
std::int64_t inline_value(unsigned code, ValueType type);

/// The inverse of `inline_value`, which looks only at the bits that `type` holds.
std::optional<unsigned> inline_code(std::int64_t value, ValueType type);

/// How many bits of a constant a source of `type` reads.
unsigned width_of(ValueType type);

}  // namespace wavehone::mc
