// A block as the scheduler sees it: the instructions that do work, without the waits, `s_nop` and
// hints that only serve their present order.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "ir/function.h"
#include "regalloc/live_ranges.h"
#include "waits/dependences.h"

namespace wavehone::passes::scheduling {

using NodeIndex = std::uint32_t;
using Order = std::vector<NodeIndex>;

/// A web of vector registers that lives and dies within the block, and may be renamed.
struct Temporary {
  isa::RegUnit first = 0;
  unsigned width = 0;
  std::optional<unsigned> parity;
  bool takes_either_bank = false;  ///< with no change to an opcode or to another operand
};

/// The first register unit of each temporary.
using Naming = std::vector<isa::RegUnit>;

/// An operand that names registers.
struct RegisterRef {
  std::uint8_t slot = 0;
  std::uint8_t dwords = 0;
  bool is_write = false;
  bool awaits_loads = true;  ///< false for the half that a d16 load keeps
  std::uint32_t reads = 0;   ///< a bit for each dword whose old value matters
  std::optional<std::uint16_t> temporary;
  isa::RegUnit first = 0;  ///< counted from the temporary's first unit, if it has one
};

struct Node {
  std::uint32_t index = 0;                 ///< of its instruction in the block
  SmallVector<std::uint32_t, 1> prefixes;  ///< ALU waits that stay directly before it
  bool is_boundary = false;                ///< nothing moves past it
  bool is_anchored = false;                ///< its line cannot change either
  std::uint32_t clause = 0;                ///< shared by the members of one `s_clause`, or else 0
  SmallVector<RegisterRef, 6> refs;
  isa::CounterEvents events;
  waits::Tickets tickets;  ///< one for each event
  waits::Tickets needs;    ///< for the order of memory; registers need more
  /// The nodes that it follows, whatever its registers are.
  SmallVector<NodeIndex, 2> predecessors;
};

/// What a function's blocks share while they are lifted.
struct Restraints {
  std::function<bool(const ir::Instruction&)> is_anchored;
  /// For an instruction whose line may change, but which nothing may cross.
  std::function<bool(const ir::Instruction&)> is_boundary;
  bool may_synchronise = true;
  bool keeps_waits = true;
};

/// One block's part of the function's webs.
struct BlockWebs {
  const regalloc::Webs* webs = nullptr;  ///< null if no register may be renamed
  std::span<const regalloc::OperandRef> refs;
  isa::RegSet live_out;
};
/// By block.
std::vector<BlockWebs> split_by_block(const regalloc::Webs& webs);

struct Region {
  /// Nothing if the block has a hint that cannot be dropped.
  static std::optional<Region> lift(const ir::Function& function, ir::BlockIndex block,
                                    const waits::BlockEntry& entry, const BlockWebs& webs,
                                    const Restraints& restraints);

  [[nodiscard]] std::span<const ir::Instruction> code() const {
    return function.blocks[block].instructions;
  }
  [[nodiscard]] Order input_order() const;
  [[nodiscard]] Naming input_naming() const;
  /// A naming that gives each temporary units of its own, past those of the registers.
  [[nodiscard]] Naming virtual_naming() const;
  /// The number of units that `virtual_naming` uses, the registers included.
  [[nodiscard]] std::size_t virtual_unit_count() const;
  [[nodiscard]] ir::Instruction instruction_of(NodeIndex node, const Naming& naming) const;

  const ir::Function& function;
  ir::BlockIndex block = 0;
  const waits::BlockEntry& entry;
  isa::RegSet live_out;  ///< of the vector registers; known only if there are temporaries
  std::vector<Node> nodes;
  std::vector<Temporary> temporaries;
  waits::Tickets exit_needs;
};

inline unsigned first_unit(const RegisterRef& ref, const Naming& naming) {
  return ref.first + (ref.temporary ? naming[*ref.temporary] : 0);
}

}  // namespace wavehone::passes::scheduling
