#include "analysis/virtual_registers.h"

namespace wavehone::analysis {

VirtualRegisters::VirtualRegisters(const ir::Function& function)
    : rows_(function.virtual_classes.size()) {
  if (rows_.empty()) return;
  function.for_each_position([&](ir::Position at) {
    for (const ir::Operand& operand : function[at].operands) {
      if (!operand.is_register() || !operand.reg().is_virtual()) continue;
      Row& row = rows_[operand.reg().virtual_id];
      if (operand.is_use()) {
        row.is_read = true;
      } else if (row.definitions.empty() || row.definitions.back() != at) {
        row.definitions.push_back(at);
      }
    }
  });
}

std::optional<ir::Position> VirtualRegisters::only_definition(mc::Register value) const {
  if (!value.is_virtual() || definitions(value).size() != 1) return {};
  return definitions(value).front();
}

}  // namespace wavehone::analysis
