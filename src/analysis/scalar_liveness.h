// Which physical scalar registers hold a value that may still be read.
#pragma once

#include <bitset>
#include <vector>

#include "ir/module.h"

namespace wavehone::analysis {

/// Nothing is live after `s_endpgm`. Everything is live at a call, a return, or where code runs off
/// its end. The answers stay safe while edits add no reads and drop only dead writes.
class ScalarLiveness {
 public:
  explicit ScalarLiveness(const ir::Function& function);

  [[nodiscard]] bool is_live_after(ir::Position at, mc::Register scalar) const;

 private:
  using Set = std::bitset<mc::named::scalar_count>;

  struct Effect {
    Set reads;
    Set overwrites;
  };
  [[nodiscard]] Effect effect_of(const ir::Instruction& instruction) const;

  const ir::Function& function_;
  bool may_skip_vector_work_ = false;
  std::vector<Set> live_out_;
};

}  // namespace wavehone::analysis
