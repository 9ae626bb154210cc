// One side's registers, as an instruction sees them.
#pragma once

#include <set>
#include <utility>
#include <vector>

#include "prover/proof_failure.h"
#include "prover/semantics/opcodes.h"
#include "prover/state/state_layout.h"

namespace wavehone::prover {

/// What the two sides share.
struct Context {
  Context(Functions both, Detail detail)
      : functions(both),
        terms(both.original->target().wave_size, both.original->instruction_count(), detail),
        meanings(*both.original->isa, terms),
        cells(both),
        may_have_stale_vccz(!both.original->is_mir() && both.original->target().is(isa::on::gfx9)),
        defined_lanes(cells.size(), Mask::all) {}

  Functions functions;
  Terms terms;
  Meanings meanings;
  Cells cells;
  Term entry_mode = Term::nothing;
  bool may_have_stale_vccz;  ///< in MIR, a later pass of llc sees to it

  Mask nonempty_lanes = Mask::none;  ///< known not to be empty in this node, or else `none`
  Mask with_lane_zero = Mask::all;   ///< lanes that include lane 0
  /// Outside these lanes, vector registers start undefined. See `ir::has_undefined_inactive_lanes`.
  Mask entry_lanes = Mask::all;

  /// By whole cell: EXEC at its definition.
  std::vector<Mask> defined_lanes;
  /// The original reads, under the first mask, a whole cell that it defined under the second.
  std::set<std::pair<Mask, Mask>> trusted_subsets;
};

/// New contents for a register: its dwords, or one half.
struct Write {
  mc::Register reg;
  Words words;
  Mask lanes = Mask::all;
};

class Machine {
 public:
  Machine(Context& shared, Side which, State& state)
      : context(shared),
        terms(shared.terms),
        side(which),
        function(*shared.functions[which]),
        state_(state) {}

  [[nodiscard]] const ir::Instruction& instruction() const { return function[at]; }

  /// One dword, in all lanes.
  Term cell(mc::Register reg, unsigned dword = 0) {
    return load(context.cells.first(side, reg) + dword);
  }
  void set(mc::Register reg, Term value) { store(context.cells.first(side, reg), value); }
  [[nodiscard]] bool is_whole(mc::Register reg) const {
    return reg.is_virtual() && context.cells[context.cells.first(side, reg)].is_whole();
  }
  Mask exec();

  /// Every dword that a register operand touches.
  Words read(const ir::Operand& operand);
  /// As `read`, but a 16-bit register gives its half.
  Words read_exactly(const ir::Operand& operand, Mask lanes);
  /// What a constant or a symbol of the current instruction delivers to a source of `type`.
  /// Where that is not known, it is a function of the encoding and of `user`.
  Words deliver(const ir::Operand& operand, mc::ValueType type, unsigned dwords, Name user);
  /// What a 32-bit integer source gets, from a register or not.
  Term read_dword(const ir::Operand& operand);
  /// What `reg` holds in the lanes and bits that a write leaves alone.
  Term before_write(mc::Register reg, unsigned dword);

  void write(const Write& write);
  void write_lanes(mc::Register mask, Mask lanes);

  /// On the original side of finished code: starts to note the cells that are read and written.
  void watch();
  /// Ends that. If the changed side has the same in each cell that was read, gives it what was
  /// written, and returns true.
  bool share_results();

  Context& context;
  Terms& terms;
  const Side side;
  const ir::Function& function;
  ir::Position at;

 private:
  // An instruction reaches `state_` only through these, so that `watch` misses nothing.
  Term load(unsigned index) {
    differs_ |= state_[index] != state_[index + twin_distance_];
    return state_[index];
  }
  void store(unsigned index, Term value) {
    state_.set(index, value);
    if (twin_distance_ != 0) written_.push_back(index);
  }

  Term read_whole(unsigned index);
  void update_vccz(mc::Register written);
  [[nodiscard]] bool is_trusted_subset(Mask part, Mask whole) const;
  [[nodiscard]] const std::string* symbol_in(const ir::Operand& operand) const;

  State& state_;
  std::pair<Term, Term> exec_words_{Term::zero, Term::zero};
  Mask exec_ = Mask::none;  ///< what `exec_words_` mean

  unsigned twin_distance_ = 0;  ///< to the changed side's cells, while they are watched
  bool differs_ = false;
  std::vector<unsigned> written_;
};

inline Half half_named_by(mc::Register reg) { return static_cast<Half>(reg.first_half % 2); }

}  // namespace wavehone::prover
