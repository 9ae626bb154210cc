// A function as the rules see it.
#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <span>
#include <string>

#include "hazards/clause.h"
#include "ir/module.h"

namespace wavehone::hazards {

/// What one search leaves for the next, so that no stretch of code is walked again and again.
struct Memo {
  Clause clause;
  std::optional<unsigned> vgprs;    ///< how many the code names
  std::set<std::string> dead_ends;  ///< of `search_back`
};

/// Rules read instructions only through this, as a function that is being edited is not in one
/// piece.
class CodeView {
 public:
  explicit CodeView(const ir::Function& function) : function_(function) {}

  /// For all but its instructions.
  [[nodiscard]] const ir::Function& function() const { return function_; }
  [[nodiscard]] const isa::Target& target() const { return function_.target(); }

  const ir::Instruction& operator[](ir::Position at) const {
    const std::vector<ir::Instruction>& head = function_.blocks[at.block].instructions;
    return at.index < head.size() ? head[at.index] : tail_[at.index - head.size()];
  }
  [[nodiscard]] ir::Position end_of(ir::BlockIndex block) const {
    const std::size_t head = function_.blocks[block].instructions.size();
    return {block, static_cast<std::uint32_t>(head + (block == cut_block_ ? tail_.size() : 0))};
  }

  /// Calls `visit` with the place of each instruction, in program order. An edit that moves the
  /// instruction must change that place to suit.
  template <typename Visit>
  void for_each_position(Visit visit) const {
    for (ir::Position at; at.block < function_.blocks.size(); ++at.block) {
      for (at.index = 0; at.index < end_of(at.block).index; ++at.index) visit(at);
    }
  }

  /// Walks pass over a hidden instruction as if it were not there. At most one is hidden.
  void hide(std::optional<ir::Position> at) {
    hidden_ = at;
    note_change();
  }
  [[nodiscard]] bool is_hidden(ir::Position at) const { return at == hidden_; }

  /// Differs after each change.
  [[nodiscard]] std::uint64_t revision() const { return revision_; }
  [[nodiscard]] Memo& memo() const { return memo_; }

 protected:
  void note_change() {
    ++revision_;
    memo_.clause.clear();
    memo_.dead_ends.clear();
  }

  ir::BlockIndex cut_block_ = 0;
  std::span<const ir::Instruction> tail_;  ///< of that block, which lacks it for now

 private:
  const ir::Function& function_;
  std::optional<ir::Position> hidden_;
  std::uint64_t revision_ = 0;
  mutable Memo memo_;
};

}  // namespace wavehone::hazards
