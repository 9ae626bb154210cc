// The scalar ALU: binds an instruction's operands to its operation.
#include <string>

#include "emulator/handlers.h"
#include "emulator/operands.h"
#include "emulator/scalar/operations.h"

namespace wavehone::emulator {
namespace {

using ir::Role;
using scalar::Operation;
using scalar::Sources;

/// A register, or else a constant.
struct Source {
  std::optional<Register> storage;
  std::uint64_t constant = 0;

  [[nodiscard]] std::uint64_t read(const Wave& wave) const {
    return storage ? wave.scalar(*storage) : constant;
  }
};

/// Removes `part` from `name`, and says whether it was there.
bool take(std::string& name, std::string_view part) {
  const std::size_t at = name.find(part);
  if (at != std::string::npos) name.erase(at, part.size());
  return at != std::string::npos;
}

Source source_in(const ir::Instruction& instruction, unsigned slot, std::string_view name) {
  const ir::Operand& operand = instruction.operands[slot];
  if (operand.is_register()) return {operand.reg()};
  if (operand.is_opaque()) fault("has an operand that is not modelled");
  const auto number = static_cast<std::uint64_t>(operand.number());
  if (instruction.opcode->slots[slot].role == Role::simm16) {
    if (name.ends_with("_U32")) return {{}, number & 0xffffU};
    return {{}, static_cast<std::uint32_t>(signed_field(number, 16))};
  }
  if (operand.is_field()) return {{}, static_cast<std::uint32_t>(number)};
  mc::ValueType type = instruction.opcode->slots[slot].type;
  // LLVM declares some sources of 16-bit float operations as integers.
  if (name.ends_with("_F16") && name != "CVT_HI_F32_F16") type = mc::ValueType::float16;
  if (type == mc::ValueType::int64 && name.ends_with("_I64"))
    return {{}, signed_constant_bits(operand)};
  return {{}, constant_bits(operand, type)};
}

struct Operands {
  std::optional<Register> destination;
  std::array<Source, 3> sources;
  unsigned bits = 32;
};

Operands operands_of(const ir::Instruction& instruction, std::string_view name) {
  Operands found;
  unsigned count = 0;
  for (unsigned slot = 0; slot < instruction.opcode->slots.size(); ++slot) {
    const mc::OperandInfo& declared = instruction.opcode->slots[slot];
    if (declared.is_definition) {
      found.destination = instruction.operands[slot].reg();
      continue;
    }
    if (count == 0 && declared.type == mc::ValueType::int64) found.bits = 64;
    found.sources.at(count++) = source_in(instruction, slot, name);
  }
  return found;
}

template <typename Compute>
Handler plain_form(const Compute& compute, scalar::Condition condition, const Operands& operands,
                   bool is_wide_result) {
  return [=](Wave& wave) {
    const auto& [destination, from, bits] = operands;
    const Sources sources{wave,
                          bits,
                          from[0].read(wave) & low_ones(bits),
                          from[1].read(wave) & low_ones(bits),
                          from[2].read(wave),
                          destination};
    const std::uint64_t result = compute(sources) & low_ones(is_wide_result ? 64 : 32);
    if (!destination) return wave.set_scc(result != 0);
    wave.set_scalar(*destination, result);
    if (condition != nullptr) wave.set_scc(condition(sources, result));
  };
}

/// EXEC is the second source and takes the result. The destination gets its old or its new value.
Handler exec_form(const Operation& operation, const Operands& operands, bool saves) {
  return [&operation, operands, saves](Wave& wave) {
    const Register exec = mc::named::exec.element(0, operands.bits / 32);
    const Sources sources{wave, operands.bits, operands.sources[0].read(wave), wave.scalar(exec)};
    const std::uint64_t result = operation.compute(sources) & low_ones(operands.bits);
    wave.set_scalar(exec, result);
    wave.set_scalar(operands.destination.value(), saves ? sources.b : result);
    wave.set_scc(wave.scalar(exec) != 0);
  };
}

Register displaced(Register base, std::uint64_t distance) {
  if (base.end_index() + distance > mc::named::sgpr_count)
    fault("indexes s{}, which is no SGPR", base.end_index() + distance - 1);
  return base.element(static_cast<unsigned>(distance), base.dwords());
}

/// `s_movrels` adds M0 to its source's number, `s_movreld` to its destination's.
Handler relative_move(const ir::Instruction& instruction, std::string_view name) {
  const Register destination = instruction.operands[0].reg();
  const Source source = source_in(instruction, 1, name);
  if (name.starts_with("MOVRELD")) {
    return
        [=](Wave& wave) { wave.set_scalar(displaced(destination, wave.m0()), source.read(wave)); };
  }
  if (!source.storage) return {};
  const Register from = *source.storage;
  if (name.starts_with("MOVRELS_")) {
    return
        [=](Wave& wave) { wave.set_scalar(destination, wave.scalar(displaced(from, wave.m0()))); };
  }
  return [=](Wave& wave) {
    wave.set_scalar(displaced(destination, bit_field(wave.m0(), 16, 10)),
                    wave.scalar(displaced(from, bit_field(wave.m0(), 0, 10))));
  };
}

/// An operation with a 16-bit constant has the row of its plain form.
std::string plain_name(std::string_view name) {
  if (name == "MOVK_I32") return "MOV_B32";
  if (name == "CMOVK_I32") return "CMOV_B32";
  return std::string(name).erase(name.find("K_"), 1);
}

}  // namespace

Handler prepare_scalar_alu(const ir::Instruction& instruction, const isa::Target& /*target*/) {
  if (!instruction.opcode->is({ir::Flag::sop1, ir::Flag::sop2, ir::Flag::sopc, ir::Flag::sopk}))
    return {};
  const std::string_view full_name = operation_name(instruction).substr(2);
  if (full_name.starts_with("MOVREL")) return relative_move(instruction, full_name);

  const bool has_constant =
      instruction.opcode->is(ir::Flag::sopk) && full_name.find("K_") != std::string_view::npos;
  std::string name = has_constant ? plain_name(full_name) : std::string(full_name);
  const bool saves_exec = take(name, "_SAVEEXEC");
  const bool writes_exec = saves_exec || take(name, "_WREXEC");
  if (const scalar::Compute compute = scalar::find_float_operation(name))
    return plain_form(compute, nullptr, operands_of(instruction, full_name), false);
  const Operation* operation = scalar::find_integer_operation(name);
  if (operation == nullptr) return {};

  const Operands operands = operands_of(instruction, full_name);
  if (writes_exec) return exec_form(*operation, operands, saves_exec);
  // `null` has the same width in every operand, so the result's width comes from the name.
  const bool is_wide_result = name.find("64") != name.npos && name.find("_I32") == name.npos;
  return plain_form(operation->compute, operation->condition, operands, is_wide_result);
}

}  // namespace wavehone::emulator
