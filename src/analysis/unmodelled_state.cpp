#include "analysis/unmodelled_state.h"

#include <fmt/core.h>

#include "ir/entry.h"
#include "isa/wave_state.h"

namespace wavehone::analysis {
namespace {

std::optional<std::string> unmodelled_state_of(const ir::Instruction& instruction,
                                               const isa::Target& target) {
  const isa::Opcode& opcode = *instruction.opcode;
  if (!opcode.kinds.has(isa::Kind::salu)) return {};
  if (!opcode.kinds.has({isa::Kind::get_register, isa::Kind::set_register})) {
    const std::optional<std::string_view> effect = isa::unmodelled_effect_of(opcode);
    return effect ? std::optional<std::string>(*effect) : std::nullopt;
  }
  const bool writes = opcode.kinds.has(isa::Kind::set_register);
  const unsigned id = isa::HardwareField::of(instruction.hardware_field()).id;
  const isa::HardwareRegister* row = isa::find_hardware_register(id, target);
  if (row != nullptr && row->modelled.has(writes ? isa::Access::write : isa::Access::read))
    return {};
  return fmt::format("it {} the hardware register {}, which is not modelled",
                     writes ? "writes" : "reads",
                     row != nullptr ? std::string(row->name) : std::to_string(id));
}

std::optional<std::string> unmodelled_state_in(const ir::Function& function) {
  for (const ir::Block& block : function.blocks) {
    for (const ir::Instruction& instruction : block.instructions) {
      if (auto reason = unmodelled_state_of(instruction, function.target())) return reason;
    }
  }
  return {};
}

}  // namespace

std::vector<std::string> find_unmodelled_state(const ir::Module& module) {
  std::vector<std::string> reasons;
  std::string shared;
  for (const ir::Function& function : module.functions) {
    const std::string& reason = reasons.emplace_back(unmodelled_state_in(function).value_or(""));
    if (shared.empty() && !reason.empty() && ir::shares_wave(function))
      shared = fmt::format("{} may run in the same wave, and {}", function.name, reason);
  }
  for (std::size_t index = 0; !shared.empty() && index < reasons.size(); ++index) {
    if (reasons[index].empty() && ir::shares_wave(module.functions[index])) reasons[index] = shared;
  }
  return reasons;
}

}  // namespace wavehone::analysis
