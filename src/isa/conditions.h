// What instructions compute, as far as the checks follow conditions, addresses and undefined
// values.
#pragma once

#include <cstdint>
#include <optional>

#include "isa/opcode.h"

namespace wavehone::isa {

enum class Relation : std::uint8_t {
  equal,
  less_unsigned,
  less_signed,
  bit_set,  ///< the right operand is the bit's number
};

/// A scalar compare of two dwords.
struct Comparison {
  [[nodiscard]] bool holds(std::uint32_t first, std::uint32_t second) const;

  Relation relation = Relation::equal;
  bool is_swapped = false;  ///< the relation takes the sources in reverse order
  bool is_negated = false;
};

std::optional<Comparison> comparison_of(const Opcode& opcode);

/// A conditional branch is taken if `flag` (SCC, VCC or EXEC) is zero, or if it is not.
struct BranchCondition {
  mc::Register flag;
  bool is_taken_if_zero = false;
};

std::optional<BranchCondition> branch_condition_of(const Opcode& opcode);

/// The scalar operations on one dword through which a condition can be followed.
enum class ScalarOp : std::uint8_t { other, move, add, subtract, bit_and, select, invert, reverse };

ScalarOp scalar_op_of(const Opcode& opcode);

/// Computes one lane's result from its sources in operand order.
using LaneFunction = std::uint32_t (*)(std::uint32_t, std::uint32_t, std::uint32_t, unsigned lane);

/// For the integer operations that `AluOp::evaluate` lacks, or has for lane 0 alone. Else null.
LaneFunction lane_function_of(const Opcode& opcode);

/// Whether the result is put together from parts of the sources, so that a source may not matter.
bool merges_sources(const Opcode& opcode);

}  // namespace wavehone::isa
