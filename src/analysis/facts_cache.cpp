#include "analysis/facts_cache.h"

#include <algorithm>

namespace wavehone::analysis {
namespace {

/// An edit gives an instruction a new list of operands, as the copy still holds the old one.
bool is_unedited(const ir::Instruction& now, const ir::Instruction& copy) {
  return now.opcode == copy.opcode && now.operands.begin() == copy.operands.begin();
}

}  // namespace

// No pass changes the control flow graph.
bool FactsCache::is_current(const ir::Function& function) const {
  return facts_ && &facts_->function() == &function &&
         std::ranges::equal(function.blocks, described_, [](const auto& now, const auto& copy) {
           return std::ranges::equal(now.instructions, copy, is_unedited);
         });
}

const Facts& FactsCache::of(const ir::Function& function, Facts::Made when) {
  // Facts on MIR most often cost less than a copy of it.
  if (function.is_mir) return facts_.emplace(function, when);
  if (is_current(function)) return *facts_;
  described_.resize(function.blocks.size());
  for (std::size_t index = 0; index < described_.size(); ++index)
    described_[index] = function.blocks[index].instructions;
  return facts_.emplace(function);
}

}  // namespace wavehone::analysis
