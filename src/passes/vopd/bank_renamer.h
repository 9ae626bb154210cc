// Moves single VGPRs to other banks of the register file, one web at a time.
#pragma once

#include <optional>
#include <vector>

#include "ir/editor.h"
#include "passes/context.h"
#include "regalloc/live_reg_matrix.h"

namespace wavehone::passes {

class BankRenamer {
 public:
  /// A web, and the VGPR that it would get.
  struct Move {
    regalloc::WebIndex web = 0;
    unsigned index = 0;
  };

  /// Positions must stay as they are while it lives.
  BankRenamer(ir::Editor& editor, const formats::Document& document);

  /// A place for the operand's web whose number differs from `other` modulo `banks`. It is free
  /// from `first` on too, to where the instruction at `at` will move, and is none of `others`.
  [[nodiscard]] std::optional<Move> find(ir::Position at, unsigned slot, unsigned other,
                                         unsigned banks, ir::Position first,
                                         std::span<const Move> others) const;
  /// Whether the operand belongs to the web of `move`.
  [[nodiscard]] bool concerns(const Move& move, ir::Position at, unsigned slot) const;
  void apply(const Move& move);
  /// The registers of both instructions must stay, and the second's result is written at the first.
  void lock(ir::Position first, ir::Position second);

 private:
  using Masks = std::vector<regalloc::LiveRegMatrix::WordMask>;

  [[nodiscard]] std::span<const regalloc::OperandRef> refs_at(ir::Position at) const;
  [[nodiscard]] regalloc::SlotIndex slot_of(ir::Position at) const {
    return webs_.block_starts[at.block] + 2 * at.index;
  }
  [[nodiscard]] Masks masks_of(regalloc::WebIndex web, bool is_widened) const;

  ir::Editor& editor_;
  regalloc::Webs webs_;
  std::vector<std::vector<regalloc::OperandRef>> refs_;  ///< by web
  regalloc::LiveRegMatrix matrix_;
  unsigned limit_ = 0;
};

}  // namespace wavehone::passes
