#include "analysis/virtual_registers.h"

namespace wavehone::analysis {

VirtualRegisters::VirtualRegisters(const ir::Function& function)
    : rows_(function.virtual_classes.size()) {
  if (rows_.empty()) return;
  function.for_each_position([&](ir::Position at) {
    for (const ir::Operand& operand : function[at].operands) {
      if (!operand.is_register() || !operand.reg().is_virtual()) continue;
      Row& row = rows_[operand.reg().virtual_id];
      const auto add = [&](auto& places) {
        if (places.empty() || places.back() != at) places.push_back(at);
      };
      operand.is_use() ? add(row.uses) : add(row.definitions);
    }
  });
}

std::optional<ir::Position> VirtualRegisters::only_definition(mc::Register value) const {
  if (!value.is_virtual() || definitions(value).size() != 1) return {};
  return definitions(value).front();
}

}  // namespace wavehone::analysis
