// Takes a VOPD instruction apart, and puts one together.
#pragma once

#include <vector>

#include "ir/module.h"

namespace wavehone::ir {

/// The two halves of a VOPD instruction of machine code, or else `instruction` alone. Both halves
/// read their sources before either writes, so they cannot always run one after the other.
std::vector<Instruction> split_vopd(const Instruction& instruction, const Function& function);

/// Two operands of a would-be VOPD instruction that need the same bank of the register file.
struct BankConflict {
  unsigned x_slot = 0;
  unsigned y_slot = 0;
  unsigned banks = 0;  ///< the two registers must differ modulo this
};
SmallVector<BankConflict, 3> bank_conflicts(const Instruction& x, const Instruction& y);

/// The VOPD instruction with these halves, which must be independent. Nothing if it is not legal.
std::optional<Instruction> join_vopd(const Instruction& x, const Instruction& y,
                                     const Function& function);

}  // namespace wavehone::ir
