// A function as the rules see it.
#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <span>
#include <string>

#include "hazards/clause.h"
#include "ir/editor.h"

namespace wavehone::hazards {

/// What one search leaves for the next, so that no stretch of code is walked again and again.
struct Memo {
  Clause clause;
  std::optional<unsigned> vgprs;    ///< how many the code names
  std::set<std::string> dead_ends;  ///< of `search_back`
};

/// Rules read instructions only through this view, which also shows a function while an editor has
/// a gap in it.
class CodeView {
 public:
  explicit CodeView(const ir::Function& function) : function_(function) {}
  explicit CodeView(const ir::Editor& editor) : function_(editor.function()), editor_(&editor) {}

  /// For all but its instructions.
  [[nodiscard]] const ir::Function& function() const { return function_; }
  [[nodiscard]] const isa::Target& target() const { return function_.target(); }

  const ir::Instruction& operator[](ir::Position at) const {
    return editor_ != nullptr ? (*editor_)[at] : function_[at];
  }
  [[nodiscard]] ir::Position end_of(ir::BlockIndex block) const {
    return editor_ != nullptr ? editor_->end_of(block) : function_.end_of(block);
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
    ++hide_count_;
  }
  [[nodiscard]] bool is_hidden(ir::Position at) const { return at == hidden_; }

  /// Grows with each change.
  [[nodiscard]] std::uint64_t revision() const { return function_.revision + hide_count_; }
  [[nodiscard]] Memo& memo() const {
    if (std::exchange(memo_revision_, revision()) != revision()) {
      memo_.clause.clear();
      memo_.dead_ends.clear();
    }
    return memo_;
  }

 private:
  const ir::Function& function_;
  const ir::Editor* editor_ = nullptr;
  std::optional<ir::Position> hidden_;
  std::uint64_t hide_count_ = 0;
  mutable Memo memo_;
  mutable std::uint64_t memo_revision_ = 0;
};

}  // namespace wavehone::hazards
