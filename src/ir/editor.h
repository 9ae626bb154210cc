// Adds and removes instructions, and keeps true the ones that count their neighbours.
#pragma once

#include <span>

#include "ir/module.h"

namespace wavehone::ir {

/// Puts `instruction` before the one at `at`, and before the `s_clause` or `s_delay_alu` that leads
/// that one. A clause that it falls into ends before it.
void insert(Function& function, Position at, Instruction instruction);

void erase(Function& function, Position at);

/// `places` are in program order. A block of finished code keeps one instruction, so that its
/// neighbours stay apart. Returns whether any went.
bool erase_all(Function& function, std::span<const Position> places);

/// Takes MIR's `killed` off every read of these virtual registers, which now live longer.
void clear_kills(Function& function, std::span<const Register> extended);

Instruction make_nop(const isa::InstructionSet& set, unsigned wait_states);

/// Inserting or erasing an instruction moves all that follow it in its block. For edits that go
/// from the function's end to its start, this sets aside what lies far behind them, until it ends.
class BackwardEditor {
 public:
  explicit BackwardEditor(Function& function) : function_(function) {}
  BackwardEditor(const BackwardEditor&) = delete;
  BackwardEditor& operator=(const BackwardEditor&) = delete;
  ~BackwardEditor() { bring_back(); }

  /// The function, for edits at `at` or before it.
  Function& open(Position at);

 private:
  void bring_back();

  Function& function_;
  BlockIndex block_ = 0;
  std::vector<Instruction> set_aside_;  ///< the last first
};

}  // namespace wavehone::ir
