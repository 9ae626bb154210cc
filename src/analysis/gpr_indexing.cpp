#include "analysis/gpr_indexing.h"

#include <algorithm>

#include "isa/hardware_register.h"

namespace wavehone::analysis {
namespace {

bool may_start(const ir::Instruction& instruction, const isa::Target& target) {
  if (instruction.opcode->has(isa::Trait::starts_indexing)) return true;
  return target.has(isa::Feature::vgpr_indexing) &&
         instruction.opcode->has(isa::Trait::writes_hardware_register) &&
         isa::HardwareField::of(instruction.hardware_field()).overlaps(isa::index_enable_field);
}

}  // namespace

GprIndexing::GprIndexing(const ir::Function& function) {
  const auto starts = [&](const ir::Instruction& each) {
    return may_start(each, function.target());
  };
  const auto has_start = [&](const ir::Block& block) {
    return std::ranges::any_of(block.instructions, starts);
  };
  if (std::ranges::none_of(function.blocks, has_start)) return;

  is_on_.resize(function.blocks.size());
  std::vector<bool> on_entry(function.blocks.size());
  for (bool changed = true; std::exchange(changed, false);) {
    bool is_on_at_an_exit = false;
    for (ir::BlockIndex index = 0; index < function.blocks.size(); ++index) {
      const ir::Block& block = function.blocks[index];
      bool is_on = on_entry[index];
      is_on_[index].clear();
      for (const ir::Instruction& instruction : block.instructions) {
        is_on_[index].push_back(is_on);
        is_on =
            starts(instruction) || (is_on && !instruction.opcode->has(isa::Trait::ends_indexing));
      }
      is_on_at_an_exit = is_on_at_an_exit || (is_on && block.is_exit);
      for (const ir::BlockIndex next : block.successors) {
        if (is_on && !on_entry[next]) on_entry[next] = changed = true;
      }
    }
    // What leaves by a computed jump may come back anywhere.
    if (is_on_at_an_exit && std::ranges::count(on_entry, false) != 0) {
      on_entry.assign(on_entry.size(), true);
      changed = true;
    }
  }
}

}  // namespace wavehone::analysis
