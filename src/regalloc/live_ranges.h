// Joins the definitions and uses of vector registers into webs that can move as one.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "ir/module.h"

namespace wavehone::regalloc {

/// The nth instruction of a function reads at the point 2n, and writes at 2n + 1.
using SlotIndex = std::uint32_t;

/// A stretch of one block over which a register holds one value, or a load in flight owns it.
struct Segment {
  SlotIndex start = 0;
  SlotIndex end = 0;
  std::uint32_t value = 0;  ///< a copy has the number of its source
  bool is_written = false;  ///< at its start; if not, the value comes from another block
};

/// One register of a tuple. Its segments are in order, and do not overlap.
using Column = std::vector<Segment>;

/// A stretch over which no other web should have a register, lest that cost wait states.
struct HazardPadding {
  unsigned column = 0;
  SlotIndex start = 0;
  SlotIndex end = 0;
};

/// Neighbouring registers, and when each is taken.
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
struct Place {
  mc::Bank bank = mc::Bank::vgpr;
  unsigned index = 0;

  friend bool operator==(Place, Place) = default;
};

using Banks = EnumSet<mc::Bank>;
using WebIndex = std::uint32_t;

struct Web {
  Tuple tuple;
  Place original;
  Banks banks;
  WebIndex bank_class = 0;  ///< the webs of a family must share a bank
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

/// For code that `analysis::VectorLiveness` can describe.
Webs find_webs(const ir::Function& function);

}  // namespace wavehone::regalloc
