// One side's view of the symbolic store, through the operands of its current instruction.
#pragma once

#include <set>
#include <utility>
#include <vector>

#include "prover/prover.h"
#include "prover/semantics/opcodes.h"
#include "prover/state/state_layout.h"

namespace wavehone::prover {

struct Step;

/// What the two sides share.
struct Context {
  Context(Functions pair, Precision precision)
      : functions(pair),
        terms(pair.original->target().wave_size, pair.original->instruction_count(), precision),
        semantics_of(*pair.original->isa, terms),
        cells(pair),
        may_have_stale_vccz(!pair.original->is_mir() && pair.original->target().is(isa::on::gfx9)),
        defined_lanes(cells.size(), Mask::all) {}

  /// The original side's EXEC.
  Mask exec_in(const Store& store) {
    const unsigned first = cells.first(Side::original, mc::named::exec);
    return terms.lanes_of(store[first], store[first + 1]);
  }

  Functions functions;
  Terms terms;
  SemanticsTable semantics_of;
  StateLayout cells;
  Term entry_mode = Term::nothing;
  Words argument_pointer;  ///< of a kernel, if it is known
  std::int64_t argument_bytes = 0;
  bool may_have_stale_vccz;  ///< in MIR, a later pass of llc repairs vccz

  Mask nonempty_lanes = Mask::none;  ///< known to be nonempty in this node, or else `none`
  Mask with_lane_zero = Mask::all;   ///< lanes that include lane 0
  /// Outside these lanes, vector registers start undefined. See `ir::has_undefined_inactive_lanes`.
  Mask entry_lanes = Mask::all;

  /// By SSA cell: EXEC at its definition.
  std::vector<Mask> defined_lanes;
  /// Pairs of EXEC at a use and at the definition of an SSA cell in the original. The first mask is
  /// trusted to be a subset of the second.
  std::set<std::pair<Mask, Mask>> trusted_subsets;
};

/// New contents for a register: its dwords, or one half.
struct Write {
  mc::Register reg;
  Words words;
  Mask lanes = Mask::all;
};

class SymbolicState {
 public:
  SymbolicState(Context& shared, Side which, Store& store)
      : context(shared),
        terms(shared.terms),
        side(which),
        function(*shared.functions[which]),
        store_(store) {}

  [[nodiscard]] const ir::Instruction& instruction() const { return function[at]; }

  /// One dword, in all lanes.
  Term cell(mc::Register reg, unsigned dword = 0) {
    return load_cell(context.cells.first(side, reg) + dword);
  }
  void set(mc::Register reg, Term value) { store_cell(context.cells.first(side, reg), value); }
  [[nodiscard]] bool is_ssa(mc::Register reg) const {
    return reg.is_virtual() && context.cells[context.cells.first(side, reg)].is_ssa();
  }
  Mask exec();

  /// Every dword that a register operand touches.
  Words read(const ir::Operand& operand);
  /// As `read`, but a 16-bit register gives its half.
  Words read_exactly(const ir::Operand& operand, Mask lanes);
  /// The bits that a constant or a symbol of the current instruction delivers to a source of
  /// `type`. Unknown bits are an uninterpreted function of the encoding and of `user`.
  Words deliver(const ir::Operand& operand, mc::ValueType type, unsigned dwords, Name user);
  /// The value of a 32-bit integer source, register or constant.
  Term read_dword(const ir::Operand& operand);
  /// The old value of `reg`, for the lanes and bits that a write keeps.
  Term before_write(mc::Register reg, unsigned dword);

  void write(const Write& write);
  void write_lanes(mc::Register mask, Mask lanes);

  /// For the original side of machine code: starts to record the cells that are read and written.
  void watch();
  /// Stops recording. If both sides had the same term in every cell that was read, copies the
  /// written cells to the changed side, and returns true.
  bool share_results();

  Context& context;
  Terms& terms;
  const Side side;
  const ir::Function& function;
  ir::Position at;
  const Step* step = nullptr;  ///< the one that is running

 private:
  // Instructions access `store_` only through these two methods, so that `watch` misses nothing.
  Term load_cell(unsigned index) {
    differs_ |= store_[index] != store_[index + side_offset_];
    return store_[index];
  }
  void store_cell(unsigned index, Term value) {
    store_.set(index, value);
    if (side_offset_ != 0) written_.push_back(index);
  }

  Term read_ssa(unsigned index);
  void update_vccz(mc::Register written);
  [[nodiscard]] bool is_trusted_subset(Mask part, Mask whole) const;
  [[nodiscard]] const std::string* symbol_in(const ir::Operand& operand) const;

  Store& store_;
  std::pair<Term, Term> exec_words_{Term::zero, Term::zero};
  Mask exec_ = Mask::none;  ///< the mask of `exec_words_`

  unsigned side_offset_ = 0;  ///< to the changed side's cells, while recording
  bool differs_ = false;
  std::vector<unsigned> written_;
};

inline Half half_named_by(mc::Register reg) { return static_cast<Half>(reg.first_half % 2); }

}  // namespace wavehone::prover
