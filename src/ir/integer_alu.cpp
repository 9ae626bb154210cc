#include "ir/integer_alu.h"

#include <algorithm>

#include "ir/encoding/select.h"
#include "isa/constants.h"

namespace wavehone::ir {
namespace {

using mc::ValueType;

constexpr std::array source_roles{Role::src0, Role::src1, Role::src2, Role::simm16};

bool has_modifiers(const Instruction& instruction) {
  return std::ranges::any_of(std::array{Role::src0_modifiers, Role::src1_modifiers,
                                        Role::src2_modifiers, Role::clamp, Role::omod},
                             [&](Role role) { return instruction.field(role) != 0; });
}

/// In MIR, a physical register's flags and the blocks' live-ins would go stale.
bool is_ordinary(const Operand& operand, const Function& function) {
  if (!operand.is_register() || operand.flags.has(OperandFlag::undef)) return false;
  const Register value = operand.reg();
  if (function.is_mir()) return value.is_virtual() && value.bank != Bank::unknown;
  return !value.is_scalar() || value.end_index() <= mc::named::sgpr_count;
}

/// An SDWA instruction's last operands are the selectors of its one or two sources.
unsigned selector_slot(const isa::Opcode& sdwa, Role source) {
  const bool is_last = source == Role::src1 || !sdwa.slot_of(Role::src1);
  return static_cast<unsigned>(sdwa.slots.size()) - (is_last ? 1 : 2);
}

std::optional<BitField> selected_field(const Instruction& instruction, Role source) {
  if (!instruction.opcode->is(Flag::sdwa)) return BitField();
  return isa::sdwa_field(instruction.operands[selector_slot(*instruction.opcode, source)].number());
}

/// `width` is how many of the source's bits the operation uses.
std::optional<IntegerSource> source_in(const Instruction& instruction, unsigned slot,
                                       unsigned width, const Function& function) {
  const mc::OperandInfo& info = instruction.opcode->slots[slot];
  Operand value = instruction.operands[slot];
  std::optional<BitField> field = selected_field(instruction, info.role);
  if (!field) return {};
  if (value.is_register()) {
    if (!is_ordinary(value, function) || value.reg().halves == 1) return {};
    field->width = std::min(field->width, width);
    return IntegerSource{Operand::of(value.reg().element(0)), *field, slot};
  }
  std::optional<std::uint64_t> bits;
  if (info.role == Role::simm16) {
    bits = static_cast<std::uint32_t>(static_cast<std::int16_t>(value.number()));
  } else if (value.is_constant() && field->is_whole()) {
    bits = isa::delivered_bits(value, info.type);
  }
  if (!bits) return {};
  IntegerSource constant =
      integer_constant(static_cast<std::uint32_t>(*bits) & BitField{0, width}.mask());
  constant.slot = slot;
  return constant;
}

std::optional<IntegerAlu> read(const Instruction& instruction, const isa::IntegerRow& row,
                               const Function& function) {
  const isa::Opcode& opcode = *instruction.opcode;
  if (!is_plain(instruction) || !is_ordinary(instruction.operands[0], function) ||
      instruction.operands[0].reg().halves == 1) {
    return {};
  }
  IntegerAlu alu{.function = row.function, .destination = instruction.operands[0]};
  for (const Role role : source_roles) {
    const std::optional<unsigned> slot = opcode.slot_of(role);
    if (!slot || (role == Role::src2 && alu.is(IntegerOp::select))) continue;
    // The amount of a 16-bit shift, which comes first, counts modulo 16.
    const unsigned width = row.bits != 16 ? 32 : role == Role::src0 ? 4 : 16;
    const std::optional<IntegerSource> source = source_in(instruction, *slot, width, function);
    if (!source) return {};
    alu.sources.push_back(*source);
  }
  if (row.reverses_vector && !opcode.is(Flag::salu)) std::swap(alu.sources[0], alu.sources[1]);
  const std::optional<BitField> placed =
      opcode.is(Flag::sdwa) ? isa::sdwa_field(instruction.field(Role::dst_sel)) : BitField();
  if (!placed) return {};
  alu.result = {placed->offset, std::min(placed->width, row.bits)};
  return alu;
}

Instruction in_sdwa_form(const Instruction& instruction, const isa::Opcode& sdwa) {
  const Operand whole = Operand::field(*isa::sdwa_selector({}));
  Operands operands(sdwa.slots.size(), Operand::field(0));
  operands[0] = instruction.operands[0];
  operands[*sdwa.slot_of(Role::dst_sel)] = whole;
  for (const Role role : {Role::src0, Role::src1}) {
    if (!sdwa.slot_of(role)) continue;
    operands[*sdwa.slot_of(role)] = *instruction.find(role);
    operands[selector_slot(sdwa, role)] = whole;
  }
  return Instruction::make(sdwa, operands);
}

}  // namespace

bool is_plain(const Instruction& instruction) {
  return !instruction.is_pinned && !instruction.opcode->is(Flag::dpp) &&
         !instruction.opcode->is_terminator && !has_modifiers(instruction) &&
         instruction.field(Role::dst_unused) == 0 && !instruction.keeps_part_of_result() &&
         instruction.extra_operands().empty();
}

std::optional<IntegerAlu> IntegerAlu::of(const Instruction& instruction, const Function& function) {
  const isa::IntegerRow* row = isa::integer_row_of(*instruction.opcode);
  if (row == nullptr || row->bits == 64) return {};
  return read(instruction, *row, function);
}

std::optional<IntegerAlu> IntegerAlu::of_low_half(const Instruction& instruction,
                                                  const Function& function) {
  const isa::IntegerRow* row = isa::integer_row_of(*instruction.opcode);
  if (row == nullptr || row->bits != 64) return {};
  std::optional<IntegerAlu> alu = read(instruction, *row, function);
  if (!alu) return {};
  if (row->function.inner == IntegerOp::shift_left) {
    const auto amount = isa::delivered_bits(alu->sources[1].value, ValueType::int32);
    if (!amount || *amount > row->max_shift) return {};
  }
  alu->destination = {Operand::of(alu->destination.reg().element(0)), alu->destination.flags};
  return alu;
}

bool IntegerAlu::has_whole_sources() const {
  return std::ranges::all_of(sources, &BitField::is_whole, &IntegerSource::field);
}

IntegerSource integer_constant(std::uint32_t bits) {
  return {*isa::constant_delivering(bits, ValueType::int32)};
}

std::optional<Instruction> encode(const IntegerAlu& alu, const Function& function) {
  const bool is_scalar = alu.destination.reg().is_scalar();
  const isa::Opcode* opcode = isa::integer_opcode(*function.isa, alu.function, is_scalar);
  if (opcode == nullptr || alu.has_fields()) return {};
  Alu plain{.operation = opcode, .destination = alu.destination};
  for (const IntegerSource& each : alu.sources)
    plain.sources.push_back({each.value, ValueType::int32});
  if (isa::integer_row_of(*opcode)->reverses_vector && !is_scalar)
    std::swap(plain.sources[0], plain.sources[1]);
  return smallest_encoding(plain, function);
}

BitField field_read_by(const Instruction& instruction, unsigned slot, const Function& function) {
  const isa::Opcode& opcode = *instruction.opcode;
  const Role role = opcode.slots[slot].role;
  if (opcode.may_store && opcode.memory.half != isa::Half::both && opcode.memory.bytes != 0 &&
      (role == Role::vdata || role == Role::data0)) {
    return {opcode.memory.half == isa::Half::high ? 16U : 0U, 8 * opcode.memory.bytes};
  }
  if (!opcode.is(Flag::sdwa)) {
    const std::optional<BitField> byte = isa::converted_byte(opcode);
    return byte && is_plain(instruction) ? *byte : BitField();
  }
  if (!is_plain(instruction) || isa::sdwa_form(*function.isa, opcode) == nullptr) return {};
  return selected_field(instruction, role).value_or(BitField());
}

std::optional<Instruction> into_high_half(const Instruction& conversion, const Operand& destination,
                                          const Function& function) {
  constexpr std::int64_t preserve = 2;
  const isa::Opcode* sdwa = isa::high_half_conversion(*function.isa, *conversion.opcode);
  if (sdwa == nullptr || !is_plain(conversion)) return {};
  Instruction changed = in_sdwa_form(conversion, *sdwa);
  changed.operands.set(0, destination);
  changed.operands.set(*sdwa->slot_of(Role::dst_sel),
                       Operand::field(*isa::sdwa_selector({16, 16})));
  changed.operands.set(*sdwa->slot_of(Role::dst_unused), Operand::field(preserve));
  return is_legal(changed, function) ? std::optional(std::move(changed)) : std::nullopt;
}

std::optional<Instruction> with_field(const Instruction& instruction, unsigned slot,
                                      const Operand& value, BitField field,
                                      const Function& function) {
  const isa::Opcode& opcode = *instruction.opcode;
  if (!is_plain(instruction)) return {};
  if (isa::converted_byte(opcode) && !opcode.is(Flag::sdwa)) {
    const isa::Opcode* conversion = isa::byte_conversion(*function.isa, field);
    if (conversion == nullptr) return {};
    return smallest_encoding({.operation = conversion,
                              .destination = instruction.operands[0],
                              .sources = {{value, ValueType::int32}}},
                             function);
  }
  const std::optional<std::int64_t> selector = isa::sdwa_selector(field);
  const isa::Opcode* sdwa = selector ? isa::sdwa_form(*function.isa, opcode) : nullptr;
  if (sdwa == nullptr) return {};
  const Role role = opcode.slots[slot].role;
  Instruction changed = opcode.is(Flag::sdwa) ? instruction : in_sdwa_form(instruction, *sdwa);
  changed.operands.set(*sdwa->slot_of(role), value);
  changed.operands.set(selector_slot(*sdwa, role), Operand::field(*selector));
  return is_legal(changed, function) ? std::optional(std::move(changed)) : std::nullopt;
}

}  // namespace wavehone::ir
