// The algebraic properties of ALU operations, from the ISA manuals, by name and for any encoding.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "isa/target.h"
#include "prover/semantics/opcodes.h"

namespace wavehone::prover {

/// Truth tables, with the bit `2 * a + b`.
namespace truth {
inline constexpr unsigned a = 0b1100;
inline constexpr unsigned b = 0b1010;
}  // namespace truth

struct Operation {
  std::string name;       ///< the canonical name of all operations with this result
  std::string flag_name;  ///< likewise, with this result and this SCC or lane mask
  AlgebraicOp op = AlgebraicOp::none;
  std::uint32_t parameter = 0;
  bool commutes = false;
  bool is_reversed = false;
  bool subtracts = false;
  bool negates_scc = false;
  std::string_view parts;        ///< the operations that it is made of, separated by spaces
  bool is_multiply_add = false;  ///< has three sources of one type
  FloatFormat format = FloatFormat::none;
};

/// `name` is LLVM's, without its encoding: "V_SUBREV_F32".
const Operation& operation_named(std::string_view name);

/// Whether the hardware applies DPP to another source than the encoding says.
bool permutes_wrong_source(std::string_view name, const isa::Target& target);

}  // namespace wavehone::prover
