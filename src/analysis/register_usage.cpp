#include "analysis/register_usage.h"

#include <algorithm>

namespace wavehone::analysis {

isa::RegisterCounts registers_named(const ir::Function& function) {
  isa::RegisterCounts counts;
  function.for_each_position([&](ir::Position at) {
    if (function[at].opcode->is_meta) return;
    for (const ir::Operand& operand : function[at].operands) {
      if (!operand.is_register() || operand.reg().is_virtual()) continue;
      const mc::Register value = operand.reg();
      if (value.is_scalar() && value.index() >= mc::named::sgpr_count) continue;
      unsigned& count = value.is_scalar()              ? counts.sgprs
                        : value.bank == mc::Bank::agpr ? counts.agprs
                                                       : counts.vgprs;
      count = std::max(count, value.end_index());
    }
  });
  return counts;
}

}  // namespace wavehone::analysis
