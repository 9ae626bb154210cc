// Joins the virtual registers around MFMAs into chains that can change their bank as one.
#pragma once

#include <cstdint>
#include <vector>

#include "ir/module.h"

namespace wavehone::passes {

/// A value that passes unchanged from one vector register to another. Within a bank that costs
/// nothing, as the register allocator coalesces the two.
struct CopyEdge {
  mc::Register to;
  mc::Register from;
  ir::Position at;  ///< for a PHI, the end of the block that the value comes from
  bool is_phi = false;
};

/// Registers that either bank could hold, with an MFMA's destination among them.
struct Chain {
  ir::Position first_mfma;
  std::vector<std::uint32_t> registers;  ///< by virtual id
  std::vector<CopyEdge> copy_edges;      ///< with one end or both in the chain
};

struct Chains {
  std::vector<Chain> chains;
  std::vector<CopyEdge> copy_edges;  ///< all of the function's, in program order
};

/// Whether it is one of MIR's opcodes that only pass values on, in any bank.
bool is_bank_neutral(const isa::Opcode& opcode);

/// For MIR with virtual registers.
Chains find_chains(const ir::Function& function);

}  // namespace wavehone::passes
