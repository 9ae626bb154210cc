// The only way to change a function's code.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "ir/builder.h"
#include "ir/function.h"

namespace wavehone::ir {

/// Replacements take effect at once. Insertions, erasures and moves wait for `commit`, so positions
/// and analyses stay usable while a pass makes its edits, in any order.
///
/// The editor keeps ids, `s_clause` and `s_delay_alu` true, and writes the function's edit log.
class Editor {
 public:
  explicit Editor(Function& function) : function_(function) {}
  Editor(const Editor&) = delete;
  Editor& operator=(const Editor&) = delete;
  ~Editor();

  [[nodiscard]] const Function& function() const { return function_; }

  /// `replacement` takes over the id and the source of the instruction at `at`, its extra MIR
  /// operands, and the flags of the registers that are implicit in both.
  void replace(Position at, Instruction replacement);
  /// Like `replace`, but takes over no operand.
  void overwrite(Position at, Instruction replacement);
  void set_operand(Position at, std::size_t index, Operand value);
  /// Puts back `original`, the instruction at `at` as the input has it.
  void revert(Position at, const Instruction& original);
  /// Takes MIR's `killed` off each read at `at` that overlaps `value`, which now lives longer.
  void clear_kills(Position at, Register value);
  /// The same for every read of these virtual registers.
  void clear_kills(std::span<const Register> values);
  Register add_virtual_register(std::optional<mc::ClassId> register_class);

  /// Inserts before the instruction at `at` and its prefix hints, and after earlier insertions
  /// there. `at` may be the end of a block.
  InstId insert(Position at, Instruction instruction);
  void erase(Position at);
  /// Erases all of `places`, which are in program order, and commits. A block of machine code keeps
  /// one instruction, so that its neighbours stay apart. Returns whether any was erased.
  bool erase_all(std::span<const Position> places);
  /// The instruction at `from` keeps its id and source, and goes where `insert` would put it.
  void move(Position from, Position to);
  void commit();

  /// Commits, and puts an empty block on the edge by which machine code falls from `from` into the
  /// next block. Later blocks are renumbered. Nothing for any other edge: that would take a label.
  std::optional<BlockIndex> split_edge(BlockIndex from, BlockIndex to);

  /// For a pass that must see each edit before it makes the next. Applies the pending edits with a
  /// gap buffer, in time proportional to their distance from the previous edits. Until `commit`,
  /// read instructions through the editor and not through the function.
  void flush();
  const Instruction& operator[](Position at) const {
    const std::vector<Instruction>& head = function_.blocks[at.block].instructions;
    return at.index < head.size() ? head[at.index]
                                  : tail_[head.size() + tail_.size() - 1 - at.index];
  }
  [[nodiscard]] Position end_of(BlockIndex block) const {
    Position end = function_.end_of(block);
    if (block == gap_block_) end.index += tail_.size();
    return end;
  }

 private:
  struct Pending {
    Position at;
    std::size_t number = 0;               ///< orders the insertions at one place
    std::optional<Instruction> inserted;  ///< nothing to erase the instruction at `at`
  };

  /// Logs the instruction, and returns it to be changed.
  Instruction& touch(Position at);
  /// Moves the gap to beyond the reach of an edit at `at`.
  std::vector<Instruction>& open_gap(Position at);
  void close_gap();
  void repair_hints(Position changed, int step);

  Function& function_;
  std::vector<Pending> pending_;
  std::vector<std::pair<Position, std::size_t>> moves_;  ///< each source, and its pending insertion
  BlockIndex gap_block_ = 0;
  std::vector<Instruction> tail_;  ///< what follows the gap, the last instruction first
};

}  // namespace wavehone::ir
