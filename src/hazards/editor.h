// Many edits of one function, in linear time.
#pragma once

#include <vector>

#include "hazards/code_view.h"

namespace wavehone::hazards {

/// Inserting or erasing an instruction moves all that follow it in its block. So what lies far
/// beyond an edit is set aside, as in a gap buffer, and comes back as later edits near it. The
/// function is whole again when the editor ends.
class Editor : public CodeView {
 public:
  explicit Editor(ir::Function& function) : CodeView(function), edited_(function) {}
  Editor(const Editor&) = delete;
  Editor& operator=(const Editor&) = delete;
  ~Editor() { bring_back(tail_.size()); }

  /// The function, for edits next to `at` or before it. They should come in program order.
  ir::Function& open(ir::Position at);

 private:
  void bring_back(std::size_t count);

  ir::Function& edited_;
  std::vector<ir::Instruction> set_aside_;  ///< ends with the tail
};

}  // namespace wavehone::hazards
