#include "analysis/gpr_indexing.h"

#include "analysis/dataflow.h"
#include "isa/hardware_register.h"

namespace wavehone::analysis {
namespace {

bool may_start(const ir::Instruction& instruction, const isa::Target& target) {
  if (instruction.opcode->has(isa::Trait::starts_indexing)) return true;
  return target.has(isa::Feature::vgpr_indexing) &&
         instruction.opcode->kinds.has(isa::Kind::set_register) &&
         isa::HardwareField::of(instruction.hardware_field()).overlaps(isa::index_enable_field);
}

}  // namespace

GprIndexing::GprIndexing(const ir::Function& function) {
  const auto starts = [&](const ir::Instruction& each) {
    return may_start(each, function.target());
  };
  if (!function.any_instruction(starts)) return;

  is_on_.resize(function.blocks.size());
  bool is_on_at_an_exit = false;
  const auto transfer = [&](ir::BlockIndex block, MayHold& is_on) {
    is_on_[block].clear();
    for (const ir::Instruction& each : function.blocks[block].instructions) {
      is_on_[block].push_back(is_on.value);
      is_on.value = starts(each) || (is_on.value && !each.opcode->has(isa::Trait::ends_indexing));
    }
    is_on_at_an_exit = is_on_at_an_exit || (is_on.value && function.blocks[block].is_exit);
  };
  solve<Direction::forward, MayHold>(function, [](ir::BlockIndex) { return MayHold(); }, transfer);
  // Control that leaves by an indirect jump may come back at any block.
  for (ir::BlockIndex block = 0; is_on_at_an_exit && block < is_on_.size(); ++block) {
    MayHold is_on{true};
    transfer(block, is_on);
  }
}

}  // namespace wavehone::analysis
