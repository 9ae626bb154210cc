#include "passes/fold/fold_operand.h"

#include <algorithm>

#include "ir/builder.h"
#include "ir/encoding/select.h"
#include "isa/alu_ops.h"
#include "isa/constants.h"
#include "isa/folding.h"
#include "mc/inline_constants.h"
#include "mc/register_classes.h"

namespace wavehone::passes {
namespace {

using ir::Alu;
using ir::Instruction;
using ir::Modifier;
using ir::Operand;
using isa::Flag;
using isa::Kind;
using mc::Role;
using mc::ValueType;

/// After allocation, picks the smallest encoding. Before allocation an instruction keeps its
/// length, and its opcode if possible, so that `shrink` decides later.
std::optional<Instruction> choose(const Alu& alu, const ir::Function& function) {
  return function.is_ssa() ? ir::like_encoding(alu, function)
                           : ir::smallest_encoding(alu, function);
}

/// The source of an `Alu` that the operand `index` is.
std::optional<std::size_t> source_at(const Instruction& instruction, unsigned index,
                                     const ir::Function& function) {
  const std::optional<ir::AluShape>& shape = ir::AluShape::of(*instruction.opcode, *function.isa);
  for (std::size_t source = 0; shape && source < shape->sources.size(); ++source) {
    if (shape->sources[source].value == index) return source;
  }
  return {};
}

std::optional<Instruction> in_same_opcode(const Instruction& instruction, unsigned index,
                                          const Operand& value, const ir::Function& function) {
  ir::Operands operands = llvm::to_vector<16>(instruction.explicit_operands());
  operands[index] = value;
  if (instruction.opcode->has(isa::Trait::repeats_source)) {
    for (Operand& each : operands) {
      if (each.is_use() && each.same_value(instruction.operands[index])) each = value;
    }
  }
  Instruction changed = Instruction::make(*instruction.opcode, operands);
  changed.vgpr_msbs = instruction.vgpr_msbs;
  // Some MIR is illegal until llc's later passes. Exchanging two VGPRs does not affect that.
  const Operand& old = instruction.operands[index];
  const std::optional<mc::ClassId> wanted = instruction.opcode->slots[index].registers;
  const bool is_neutral =
      value.is_register() && value.reg().is_virtual() && value.reg().bank == mc::Bank::vgpr &&
      old.reg().bank == mc::Bank::vgpr && wanted &&
      mc::contains_part(*wanted, *function.virtual_classes[value.reg().virtual_id], value.reg());
  return is_neutral || ir::is_legal(changed, function) ? std::optional(std::move(changed))
                                                       : std::nullopt;
}

bool is_packed(ValueType type) {
  return type == ValueType::packed_int16 || type == ValueType::packed_float16 ||
         type == ValueType::packed_bfloat16 || type == ValueType::packed_32;
}

/// Two equal halves can both be read from one half of an inline constant, and two others from an
/// inline constant that has them the other way round.
bool make_swizzled(ir::Source& source, std::span<const std::uint32_t> dwords) {
  const bool is_wide = source.type == ValueType::packed_32;
  const auto half = [&](Modifier high) -> std::uint32_t {
    const unsigned which = source.modifiers.has(high) ? 1 : 0;
    return is_wide ? dwords[which] : dwords[0] >> (16 * which) & 0xffffU;
  };
  const std::uint32_t low = half(Modifier::high_half);
  const std::uint32_t high = half(Modifier::high_from_high);
  const auto reads = [&](std::uint32_t bits, ir::Modifiers selectors) {
    const std::optional<mc::Operand> constant = isa::inline_delivering(bits, source.type);
    if (!constant) return false;
    source.value = *constant;
    source.modifiers.remove({Modifier::high_half, Modifier::high_from_high});
    source.modifiers.add(selectors);
    return true;
  };
  if (low != high) return !is_wide && reads(low << 16U | high, Modifier::high_half);
  if (reads(low, {})) return true;
  return !is_wide && (reads(low | 0xffff0000U, {}) ||
                      reads(low << 16U, {Modifier::high_half, Modifier::high_from_high}));
}

/// Gives `source` a constant that delivers what it read from a register with these dwords.
bool make_constant(ir::Source& source, std::span<const std::uint32_t> dwords,
                   const isa::Opcode& opcode, Role role, const isa::Target& target) {
  const ValueType type = source.type;
  // A mixed-precision source takes its type from op_sel_hi, and targets disagree on bf16 constants.
  const bool is_mixed = opcode.is(Flag::vop3p) && !is_packed(type) && !opcode.is(Flag::dot);
  if (type == ValueType::none || is_mixed ||
      dwords.size() != (mc::width_of(type) == 64 || type == ValueType::packed_32 ? 2U : 1U)) {
    return false;
  }
  const bool is_dot_factor =
      opcode.is(Flag::dot) && (role != Role::src2 || mc::width_of(type) != 32);
  const bool takes_inline =
      !is_dot_factor && type != ValueType::bfloat16 && type != ValueType::packed_bfloat16;
  std::uint64_t bits = dwords.size() == 2 ? std::uint64_t{dwords[1]} << 32U | dwords[0] : dwords[0];
  if (mc::width_of(type) == 16) {
    bits = (source.modifiers.has(Modifier::high_half) ? bits >> 16U : bits) & 0xffffU;
    source.modifiers.remove(Modifier::high_half);
  }
  if (type == ValueType::packed_32) return make_swizzled(source, dwords);
  std::optional<mc::Operand> constant = isa::constant_delivering(bits, type);
  if (!constant && mc::width_of(type) == 64 && target.has(isa::Feature::long_literals))
    constant = mc::Operand::long_literal(bits);
  if (is_packed(type) && takes_inline && opcode.is(Flag::vop3p) &&
      !(constant && constant->is_inline()) && make_swizzled(source, dwords)) {
    return true;
  }
  if (!constant || (constant->is_inline() && !takes_inline && bits != 0)) return false;
  source.value = *constant;
  return true;
}

/// An inline constant in srcC stands for every element of the tuple.
std::optional<Instruction> with_splat(const Instruction& mfma, unsigned index,
                                      std::span<const std::uint32_t> dwords,
                                      const ir::Function& function) {
  const mc::OperandInfo& slot = mfma.opcode->slots[index];
  const std::size_t element = mc::width_of(slot.type) / 32;
  const bool fits = slot.registers && mc::describe(*slot.registers).halves == 2 * dwords.size();
  if (slot.role != Role::src2 || !slot.takes_inline || element == 0 || !fits ||
      !std::ranges::equal(dwords.subspan(element), dwords.first(dwords.size() - element))) {
    return {};
  }
  const auto constant = isa::inline_delivering(
      element == 2 ? std::uint64_t{dwords[1]} << 32U | dwords[0] : dwords[0], slot.type);
  if (!constant) return {};
  Instruction untied = mfma;
  if (const isa::Opcode* form = function.isa->forms(*mfma.opcode).free_addend;
      form != nullptr && slot.tied_to) {
    untied.opcode = form;
    Operand result = untied.operands[0];
    if (form->slots[0].is_early_clobber) result.flags.add(ir::OperandFlag::early_clobber);
    untied.operands.set(0, result);
  }
  return in_same_opcode(untied, index, *constant, function);
}

}  // namespace

bool takes_folded_operands(const Instruction& instruction) {
  const isa::Opcode& opcode = *instruction.opcode;
  // An opcode without a pseudo has rules of its own: the banks of VOPD, the addresses of images.
  return !instruction.is_pinned && opcode.is_pseudo && opcode.control == isa::Control::none &&
         !opcode.is_terminator && !opcode.is_call && !opcode.is_image() &&
         !opcode.has(isa::Trait::relative_registers) &&
         !opcode.kinds.has({Kind::wmma, Kind::exp}) &&
         opcode.kinds.has({Kind::salu, Kind::valu, Kind::smem, Kind::vmem, Kind::lds});
}

std::optional<Instruction> with_operand(const Instruction& instruction, unsigned index,
                                        const Operand& replacement, const ir::Function& function) {
  const mc::OperandInfo& slot = instruction.opcode->slots[index];
  // A symbol becomes a 32-bit literal, or a register again if it is a frame index that needs one.
  if (replacement.is_opaque() &&
      (slot.type != ValueType::int32 || !instruction.opcode->kinds.has({Kind::salu, Kind::valu}))) {
    return {};
  }
  std::optional<Alu> alu = Alu::of(instruction, *function.isa);
  const std::optional<std::size_t> source =
      alu ? source_at(instruction, index, function) : std::nullopt;
  if (!source || instruction.opcode->has(isa::Trait::repeats_source))
    return in_same_opcode(instruction, index, replacement, function);
  if (function.is_ssa()) {
    if (auto same = in_same_opcode(instruction, index, replacement, function)) return same;
  }
  alu->sources[*source].value = replacement;
  return choose(*alu, function);
}

std::optional<Instruction> with_constant(const Instruction& instruction, unsigned index,
                                         std::span<const std::uint32_t> dwords,
                                         const ir::Function& function) {
  const isa::Opcode& opcode = *instruction.opcode;
  const mc::OperandInfo& slot = opcode.slots[index];
  if (opcode.matrix) return with_splat(instruction, index, dwords, function);
  if (const isa::Opcode* form = index == 0 ? isa::literal_form(*function.isa, opcode) : nullptr) {
    const Operand literal = Operand::field(static_cast<std::int32_t>(dwords[0]));
    if (function.is_mir()) return Instruction::make(*form, {literal, instruction.operands[1]});
  }
  if (opcode.is(Flag::sdwa) || (slot.role == Role::src2 && opcode.kinds.has(Kind::takes_lane_mask)))
    return {};

  std::optional<Alu> alu = Alu::of(instruction, *function.isa);
  const std::optional<std::size_t> place =
      alu ? source_at(instruction, index, function) : std::nullopt;
  if (place) {
    ir::Source& source = alu->sources[*place];
    const ir::Modifiers modifiers = source.modifiers;
    if (!make_constant(source, dwords, opcode, slot.role, function.target())) return {};
    if (!opcode.has(isa::Trait::repeats_source)) {
      if (std::optional<Instruction> chosen = choose(*alu, function)) return chosen;
    }
    // The selector writes no modifier that an integer dot product ignores, though LLVM does.
    const bool keeps_opcode = opcode.has(isa::Trait::repeats_source) || opcode.is(Flag::dot);
    return keeps_opcode && source.modifiers == modifiers
               ? in_same_opcode(instruction, index, source.value, function)
               : std::nullopt;
  }
  ir::Source source{.type = slot.type};
  if (slot.type != ValueType::int32 ||
      !make_constant(source, dwords, opcode, slot.role, function.target()))
    return {};
  return in_same_opcode(instruction, index, source.value, function);
}

std::optional<Instruction> make_constant_move(const Operand& destination,
                                              std::span<const std::uint32_t> dwords,
                                              const ir::Function& function) {
  const mc::Register to = destination.reg();
  if (to.halves != 2 * dwords.size() || dwords.size() > (function.is_mir() ? 2U : 1U)) return {};
  const bool is_wide = dwords.size() == 2;
  const std::uint64_t bits = is_wide ? std::uint64_t{dwords[1]} << 32U | dwords[0] : dwords[0];
  const auto constant =
      isa::constant_delivering(bits, is_wide ? ValueType::int64 : ValueType::int32);
  // AGPRs are written a dword at a time.
  const auto is_inline_dword = [](std::uint32_t each) {
    return isa::inline_delivering(each, ValueType::int32).has_value();
  };
  const bool is_inline = to.bank == mc::Bank::agpr || to.bank == mc::Bank::vector
                             ? std::ranges::all_of(dwords, is_inline_dword)
                             : constant && constant->is_inline();
  const isa::Opcode* opcode = isa::constant_move(*function.isa, to.bank, to.dwords(), is_inline);
  if (opcode == nullptr) return {};
  // These pseudo opcodes take any number, in a slot that may have no type.
  const bool is_number = !constant || opcode->slots[1].type == ValueType::none;
  Instruction move = Instruction::make(
      *opcode,
      {destination, is_number ? Operand::field(static_cast<std::int64_t>(bits)) : *constant});
  Instruction probe = move;
  if (is_number && opcode->slots[1].type != ValueType::none)
    probe.operands.set(1, *isa::constant_delivering(0, ValueType::int32));
  return ir::is_legal(probe, function) ? std::optional(std::move(move)) : std::nullopt;
}

std::optional<Instruction> make_copy(const Operand& destination, const Operand& source,
                                     const ir::Function& function) {
  if (function.is_mir() && source.is_register())
    return ir::make_generic(*function.isa, isa::Generic::copy, {destination, source});
  const std::optional<Instruction> move = ir::make_move(*function.isa, destination, source);
  return move && ir::is_legal(*move, function) ? move : std::nullopt;
}

}  // namespace wavehone::passes
