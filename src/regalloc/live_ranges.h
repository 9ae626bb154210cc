// Joins the definitions and uses of vector registers into webs that can move as one.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "analysis/def_use.h"

namespace wavehone::regalloc {

/// The nth instruction of a function reads at slot 2n, and writes at slot 2n + 1.
using SlotIndex = std::uint32_t;

/// An interval of one block in which a register holds one value, or a load in flight will write it.
struct Segment {
  SlotIndex start = 0;
  SlotIndex end = 0;
  std::uint32_t value = 0;  ///< a copy has the number of its source
  bool is_written = false;  ///< at its start; if not, the value comes from another block
};

/// One register of a tuple. Its segments are in order, and do not overlap.
using Column = std::vector<Segment>;

/// An interval in which another web's use of the register would cost wait states.
struct HazardPadding {
  unsigned column = 0;
  SlotIndex start = 0;
  SlotIndex end = 0;
};

/// Consecutive registers, with the live range of each.
struct Tuple {
  [[nodiscard]] unsigned width() const { return static_cast<unsigned>(columns.size()); }

  std::vector<Column> columns;
  std::vector<HazardPadding> paddings;
  std::optional<unsigned> parity;  ///< of the first register's number, where alignment fixes it
};

template <typename Visit>
void for_each_segment(const Tuple& tuple, Visit visit) {
  for (const Column& column : tuple.columns) {
    for (const Segment& segment : column) visit(segment);
  }
}

/// The first register of a tuple.
struct PhysReg {
  [[nodiscard]] isa::RegUnit unit() const { return isa::unit_of(mc::Register::of(bank, index)); }

  mc::Bank bank = mc::Bank::vgpr;
  unsigned index = 0;

  friend bool operator==(PhysReg, PhysReg) = default;
};

using Banks = EnumSet<mc::Bank>;
using WebIndex = std::uint32_t;

struct Web {
  Tuple tuple;
  PhysReg original;
  Banks banks;
  WebIndex bank_class = 0;  ///< the webs of one class must share a bank
  bool is_pinned = false;
};

/// An operand that names registers of a web.
struct OperandRef {
  ir::Position at;
  unsigned slot = 0;
  WebIndex web = 0;
  unsigned column = 0;
};

/// A move of one dword between vector registers.
struct Copy {
  OperandRef to;
  OperandRef from;
};

struct Webs {
  std::vector<Web> webs;
  std::vector<OperandRef> operand_refs;  ///< in program order
  std::vector<Copy> copies;
  std::vector<SlotIndex> block_starts;
  SlotIndex end = 0;
};

/// Whether it moves a dword from one vector register to another.
bool is_vector_copy(const ir::Instruction& instruction, const isa::InstructionSet& set);

/// For machine code that `DefUse` can describe, with no exit and nothing that clobbers all
/// registers.
Webs find_webs(const analysis::DefUse& def_use);

}  // namespace wavehone::regalloc
