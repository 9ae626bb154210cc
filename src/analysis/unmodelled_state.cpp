#include "analysis/unmodelled_state.h"

#include <fmt/core.h>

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

}  // namespace

std::optional<std::string> unmodelled_state_in(const ir::Function& function) {
  for (const ir::Block& block : function.blocks) {
    for (const ir::Instruction& instruction : block.instructions) {
      if (auto reason = unmodelled_state_of(instruction, function.target())) return reason;
    }
  }
  return {};
}

}  // namespace wavehone::analysis
