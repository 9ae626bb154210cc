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

/// Results that searches share, so that no code is searched repeatedly.
struct Memo {
  Clause clause;
  std::optional<unsigned> vgprs;    ///< how many the code names
  std::set<std::string> dead_ends;  ///< of `search_back`
};

/// Rules read instructions only through this view, which also works while an editor has the
/// function open.
class CodeView {
 public:
  explicit CodeView(const ir::Function& function) : function_(function) {}
  explicit CodeView(const ir::Editor& editor) : function_(editor.function()), editor_(&editor) {}

  /// For everything but the instructions.
  [[nodiscard]] const ir::Function& function() const { return function_; }
  [[nodiscard]] const isa::Target& target() const { return function_.target(); }

  const ir::Instruction& operator[](ir::Position at) const {
    return editor_ != nullptr ? (*editor_)[at] : function_[at];
  }
  [[nodiscard]] ir::Position end_of(ir::BlockIndex block) const {
    return editor_ != nullptr ? editor_->end_of(block) : function_.end_of(block);
  }

  /// Calls `visit` with the position of each instruction, in program order. If `visit` moves the
  /// instruction, it must update that position.
  template <typename Visit>
  void for_each_position(Visit visit) const {
    for (ir::Position at; at.block < function_.blocks.size(); ++at.block) {
      for (at.index = 0; at.index < end_of(at.block).index; ++at.index) visit(at);
    }
  }

  /// Searches skip a hidden instruction. At most one instruction is hidden.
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
