#include "analysis/manager.h"

#include <algorithm>

namespace wavehone::analysis {
namespace {

/// An edit gives an instruction a new list of operands, as the copy still holds the old one.
bool is_unedited(const ir::Instruction& now, const ir::Instruction& copy) {
  return now.opcode == copy.opcode && now.operands.begin() == copy.operands.begin();
}

}  // namespace

// No pass changes the control flow graph.
bool AnalysisManager::is_current(const ir::Function& function) const {
  return def_use_ && &def_use_->function() == &function &&
         std::ranges::equal(function.blocks, described_, [](const auto& now, const auto& copy) {
           return std::ranges::equal(now.instructions, copy, is_unedited);
         });
}

const DefUse& AnalysisManager::of(const ir::Function& function, DefUse::Made when) {
  // Facts on MIR most often cost less than a copy of it.
  if (function.is_mir) return def_use_.emplace(function, when);
  if (is_current(function)) return *def_use_;
  described_.resize(function.blocks.size());
  for (std::size_t index = 0; index < described_.size(); ++index)
    described_[index] = function.blocks[index].instructions;
  return def_use_.emplace(function);
}

}  // namespace wavehone::analysis
