// A constant is the bits that its slot delivers.
#pragma once

#include <cstdint>
#include <optional>

#include "isa/forms.h"
#include "mc/instr_desc.h"
#include "mc/operand.h"

namespace wavehone::isa {

/// The bits that a source of `type` gets from an inline constant or a literal, before its
/// modifiers act. Nothing where they depend on more than the type.
std::optional<std::uint64_t> delivered_bits(mc::Operand constant, mc::ValueType type);

/// The inline constant that delivers `bits` to a source of `type`.
std::optional<mc::Operand> inline_delivering(std::uint64_t bits, mc::ValueType type);

/// The literal that delivers `bits` to a source of `type`.
std::optional<mc::Operand> literal_delivering(std::uint64_t bits, mc::ValueType type);

/// The inline constant if there is one, or else the literal.
std::optional<mc::Operand> constant_delivering(std::uint64_t bits, mc::ValueType type);

/// The constant that MIR means by `number` in `slot`. Nothing if the slot takes no constant, or no
/// encoding holds this one.
std::optional<mc::Operand> constant_written_as(std::int64_t number, const mc::OperandInfo& slot);

/// The inverse of `constant_written_as`.
std::int64_t written_number(mc::Operand constant, mc::ValueType type);

std::optional<std::uint32_t> changed(std::uint32_t constant, ConstantChange change);

}  // namespace wavehone::isa
