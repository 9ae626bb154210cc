#include "prover/memory/counters.h"

#include <algorithm>

#include "support/text.h"

namespace wavehone::prover {

isa::CounterEvents counter_events(const ir::Instruction& instruction, const isa::Target& target) {
  const isa::Opcode& opcode = *instruction.opcode;
  if (opcode.has(isa::Trait::sends_message))
    return {{target.is(isa::on::gfx12) ? isa::Counter::scalar : isa::Counter::lds}};
  if (!isa::may_be_counted(opcode)) return {};
  const bool has_result = !opcode.slots.empty() && opcode.slots[0].is_definition;
  const std::int64_t export_target =
      opcode.is(isa::Flag::exp) ? instruction.operands[0].number() : 0;
  return isa::counter_events(opcode,
                             {.has_result = has_result,
                              .is_gds = instruction.field(isa::Role::gds) != 0,
                              .export_target = static_cast<unsigned>(export_target)},
                             target);
}

isa::CounterEvents all_counter_events(const ir::Instruction& instruction,
                                      const isa::Target& target) {
  isa::CounterEvents events = counter_events(instruction, target);
  const isa::Opcode& opcode = *instruction.opcode;
  if (events.empty() || !target.is(isa::on::gfx12_5) || opcode.is(isa::Flag::tensor_counter))
    return events;
  if (opcode.is(isa::Flag::smem)) {
    events.push_back({isa::Counter::translation});
  } else if (opcode.is_vector_memory() && (opcode.may_load || opcode.may_store)) {
    events.push_back({isa::Counter::translation, isa::OrderingClass::memory});
  }
  return events;
}

bool is_surely_counted(const isa::Opcode& opcode) {
  using isa::Flag;
  if (opcode.is(Flag::flat)) return opcode.is({Flag::global, Flag::scratch});
  return !opcode.is(Flag::mubuf) || !contains(opcode.name, "INV");
}

std::optional<isa::Wait> wait_of(const ir::Instruction& instruction, const isa::Target& target) {
  if (!instruction.opcode->kinds.has(isa::Kind::counter_wait)) return {};
  const std::span<const ir::Operand> operands = instruction.explicit_operands();
  const bool is_static = std::ranges::all_of(operands, [](const ir::Operand& operand) {
    return operand.is_field() || operand.overlaps(mc::named::null);
  });
  if (!is_static) return {};
  const bool has_field = !operands.empty() && operands.back().is_field();
  return isa::decode_wait(*instruction.opcode, has_field ? operands.back().number() : 0, target);
}

}  // namespace wavehone::prover
