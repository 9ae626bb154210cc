#include "ir/encoding/select.h"

#include <algorithm>
#include <bit>

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/SmallSet.h>

#include "ir/encoding/operand_errata.h"
#include "ir/encoding/vgpr_msbs.h"
#include "isa/constants.h"
#include "mc/inline_constants.h"
#include "mc/register_classes.h"

namespace wavehone::ir {
namespace {

using isa::Feature;

/// A scalar destination has a 7-bit field, which cannot encode the read-only registers.
bool is_writable(Register value) {
  return !value.is_scalar() || value.is_virtual() || value.index() < mc::named::scc.index() ||
         value.overlaps(mc::named::flat_scratch) || value.overlaps(mc::named::xnack_mask) ||
         value.overlaps(mc::named::null);
}

bool fits_register(Register value, const mc::OperandInfo& slot, const Function& function) {
  if (!slot.registers || (slot.role == Role::sdst && !is_writable(value))) return false;
  if (value.is_virtual()) {
    return mc::contains_part(*slot.registers, function.virtual_classes[value.virtual_id].value(),
                             value);
  }
  if (value == mc::named::lds_direct) return false;  // only src0 of some opcodes takes it
  return value.end_index() <= function.target().addressable_vgprs() &&
         mc::contains(*slot.registers, value);
}

bool is_virtual(const Operand& operand) {
  return operand.is_register() && operand.reg().is_virtual();
}

bool is_bfloat(mc::ValueType type) {
  return type == mc::ValueType::bfloat16 || type == mc::ValueType::packed_bfloat16;
}

bool fits_slot(const isa::Opcode& opcode, const SharedOperands& operands, unsigned index,
               const Function& function) {
  const mc::OperandInfo& slot = opcode.slots[index];
  const Operand& operand = operands[index];
  const isa::Target& target = function.target();

  // The register allocator ties virtual registers.
  if (slot.tied_to && !operand.same_value(operands[*slot.tied_to]) &&
      !(is_virtual(operand) && is_virtual(operands[*slot.tied_to]))) {
    return false;
  }
  if (opcode.is(Flag::dpp) && slot.role == Role::src1 && !target.has(Feature::dpp_scalar_src1) &&
      !(operand.is_register() && operand.reg().is_vector())) {
    return false;
  }
  switch (operand.kind()) {
    case Operand::Kind::reg:
      return has_bank(operand.reg().bank, opcode, target) &&
             fits_register(operand.reg(), slot, function);
    case Operand::Kind::field: return slot.type == mc::ValueType::none;
    case Operand::Kind::inline_constant:
      if (is_bfloat(slot.type) && target.has(Feature::wide_bfloat_constants)) return false;
      if (opcode.has(isa::Trait::reads_small_floats)) return false;
      return slot.takes_inline && (!opcode.matrix || slot.role != Role::src2 ||
                                   target.has(Feature::unified_register_file));
    case Operand::Kind::long_literal:
      return target.has(Feature::long_literals) && slot.takes_literal &&
             mc::width_of(slot.type) == 64 && opcode.size == 4;
    case Operand::Kind::literal:
    case Operand::Kind::opaque: break;
  }
  if (slot.is_implied_literal() && mc::width_of(slot.type) == 64 && !function.is_mir())
    return false;
  return slot.takes_literal && !opcode.is({Flag::dpp, Flag::sdwa}) &&
         (!opcode.is_long() || target.has(Feature::vop3_literal));
}

/// The distinct values among those added.
class Distinct {
 public:
  void add(const Operand& value) {
    const auto is_same = [&](const Operand& other) { return other.same_value(value); };
    if (std::ranges::none_of(values_, is_same)) values_.push_back(value);
  }
  [[nodiscard]] std::size_t size() const { return values_.size(); }

 private:
  SmallVector<Operand, 4> values_;
};

/// An instruction has one literal, and a vector one reads few scalar values. The literal counts
/// twice if sources of both 32 and 64 bits read it.
bool fits_constant_bus(const Instruction& instruction, const isa::Target& target) {
  Distinct literals;
  Distinct scalars;
  llvm::SmallSet<bool, 2> literal_widths;
  for (const auto [operand, slot] : llvm::zip(instruction.operands, instruction.opcode->slots)) {
    if (operand.is_literal() || operand.is_opaque()) {
      literals.add(operand);
      literal_widths.insert(slot.type == mc::ValueType::int64 ||
                            slot.type == mc::ValueType::float64);
    }
    if (operand.is_use() && operand.reg().is_scalar() && !operand.overlaps(mc::named::null)) {
      scalars.add(operand);
    }
  }
  const isa::Opcode& opcode = *instruction.opcode;
  for (const Register each : opcode.implicit_uses) {
    if (each.overlaps(mc::named::vcc) || each == mc::named::m0) scalars.add(Operand::of(each));
  }
  const bool is_wide =
      target.has(Feature::wide_constant_bus) && !opcode.kinds.has(isa::Kind::shift64);
  return literals.size() <= 1 &&
         (!opcode.is_vector_alu() || literal_widths.size() + scalars.size() <= (is_wide ? 2U : 1U));
}

/// An early-clobber destination overlaps no source, except an accumulator in the same tuple.
bool avoids_early_clobber(const Instruction& instruction) {
  const isa::Opcode& opcode = *instruction.opcode;
  if (opcode.slots.empty() || !opcode.slots[0].is_early_clobber) return true;
  const Register destination = instruction.operands[0].reg();
  for (unsigned index = 1; index < opcode.slots.size(); ++index) {
    const Operand& operand = instruction.operands[index];
    const bool accumulates = opcode.slots[index].role == Role::src2 && operand.is(destination) &&
                             opcode.is({Flag::mai, Flag::wmma, Flag::swmmac});
    if (operand.is_use() && operand.overlaps(destination) && !accumulates) return false;
  }
  return true;
}

bool shares_data_bank(const Instruction& instruction) {
  EnumSet<Bank> banks;
  for (unsigned slot = 0; slot < instruction.opcode->slots.size(); ++slot) {
    const Operand& data = instruction.operands[slot];
    if (data.is_register() && is_data_slot(*instruction.opcode, slot)) banks.add(data.reg().bank);
  }
  return !banks.has_all({Bank::vgpr, Bank::agpr});
}

/// Targets that align tuples also align an image address or GWS data of one register.
bool aligns_single_vgpr(const Instruction& instruction, const isa::Target& target) {
  const isa::Opcode& opcode = *instruction.opcode;
  const Operand* operand = opcode.is_image()      ? instruction.find(Role::vaddr)
                           : opcode.is(Flag::gws) ? instruction.find(Role::data0)
                                                  : nullptr;
  return operand == nullptr || !target.has(Feature::unified_register_file) ||
         !operand->is_register() || is_virtual(*operand) || operand->reg().index() % 2 == 0;
}

bool fits_vgpr_msbs(const Instruction& instruction, const isa::Target& target) {
  if (!target.has(Feature::vgpr_msbs)) return true;
  const std::optional<VgprMsbs> needed = msbs_needed_by(instruction);
  return needed && needed->agrees_with(instruction.vgpr_msbs);
}

/// The operand that gives `slot` the value of `source`.
std::optional<Operand> place_source(const Source& source, const mc::OperandInfo& slot,
                                    const isa::Opcode& opcode) {
  if (!source.value.is_constant()) {
    return slot.role == Role::simm16 ? std::nullopt : std::optional(source.value);
  }
  const bool same_type = slot.type == source.type;
  if (same_type && source.value.is_inline() && slot.takes_inline) return source.value;
  // The unread half of a 16-bit source's literal stays as its author left it.
  const bool has_spare_bits =
      source.value.is_literal() && mc::width_of(source.type) == 16 &&
      !std::in_range<std::uint16_t>(source.value.number()) &&
      !std::in_range<std::int16_t>(static_cast<std::int32_t>(source.value.number()));
  if (same_type && has_spare_bits) return source.value;
  const std::optional<std::uint64_t> bits = isa::delivered_bits(source.value, source.type);
  // With op_sel a 16-bit source reads bits that `delivered_bits` does not cover.
  if (!bits || (source.modifiers.has(Modifier::high_half) && !opcode.is(Flag::packed))) {
    return same_type ? std::optional(source.value) : std::nullopt;
  }
  if (slot.role == Role::simm16) {
    const std::int64_t field = opcode.has(isa::Trait::unsigned_immediate)
                                   ? std::int64_t{static_cast<std::uint16_t>(*bits)}
                                   : std::int64_t{static_cast<std::int16_t>(*bits)};
    if (static_cast<std::uint32_t>(field) != *bits) return {};
    return Operand::field(field);
  }
  const std::optional<mc::Operand> shortest = slot.takes_inline
                                                  ? isa::constant_delivering(*bits, slot.type)
                                                  : isa::literal_delivering(*bits, slot.type);
  if (source.value.is_long_literal() && (!shortest || slot.is_implied_literal()))
    return source.value;
  return shortest;
}

/// Fills the slots of one opcode from an `Alu`. A step fails if the opcode cannot encode its part.
class Builder {
 public:
  Builder(const Alu& alu, const isa::Opcode& opcode, const AluShape& shape, Register vcc)
      : alu_(alu), opcode_(opcode), shape_(shape), vcc_(vcc) {
    for (std::size_t slot = 0; slot < opcode.slots.size(); ++slot) {
      operands_.push_back(Operand::field(0));
    }
  }

  std::optional<Instruction> build() && {
    if (!place_results() || !place_sources() || !place_dpp() ||
        !place_field(Role::clamp, alu_.clamp ? 1 : 0) ||
        !place_field(Role::omod, alu_.output_modifier)) {
      return {};
    }
    Instruction built = Instruction::make(opcode_, operands_);
    built.vgpr_msbs = alu_.vgpr_msbs;
    return built;
  }

 private:
  bool place_field(Role role, std::int64_t value) {
    const std::optional<unsigned> slot = opcode_.slot_of(role);
    if (slot) operands_[*slot] = Operand::field(value);
    return slot || value == 0;
  }

  bool place_results() {
    if (shape_.destination.has_value() != alu_.destination.has_value()) return false;
    if (shape_.destination) operands_[*shape_.destination] = *alu_.destination;
    const std::optional<unsigned> kept = opcode_.slot_of(Role::vdst_in);
    if (kept.has_value() != alu_.kept.has_value()) return false;
    if (kept) operands_[*kept] = *alu_.kept;
    if (!alu_.lane_mask) return !shape_.lane_mask && !shape_.writes_vcc;
    if (shape_.lane_mask) operands_[*shape_.lane_mask] = *alu_.lane_mask;
    return shape_.lane_mask || (shape_.writes_vcc && alu_.lane_mask->is(vcc_));
  }

  [[nodiscard]] bool takes(Modifiers modifiers, const mc::OperandInfo& source) const {
    // The DPP form of a long instruction has the same modifier fields, whatever they hold.
    const isa::Opcode& original = *alu_.operation;
    if (alu_.dpp && !original.is(Flag::dpp) && original.is_long() && opcode_.is_long() &&
        original.stem == opcode_.stem && !original.slot_of(Role::op_sel)) {
      return true;
    }
    return !source.tied_to && (opcode_.slot_of(Role::op_sel) ||
                               !modifiers.has({Modifier::high_half, Modifier::high_from_high}));
  }

  /// The bit of each source that has `modifier`, as MIR repeats them in one field.
  [[nodiscard]] std::int64_t sources_with(Modifier modifier) const {
    std::int64_t bits = 0;
    for (std::size_t index = 0; index < alu_.sources.size(); ++index) {
      if (alu_.sources[index].modifiers.has(modifier)) bits |= std::int64_t{1} << index;
    }
    return bits;
  }

  bool place_sources() {
    if (alu_.sources.size() != shape_.sources.size() + (shape_.reads_vcc ? 1 : 0)) return false;
    if (shape_.reads_vcc && !alu_.sources.back().value.is(vcc_)) return false;
    for (std::size_t index = 0; index < shape_.sources.size(); ++index) {
      const auto [slot, modifiers_slot] = shape_.sources[index];
      const Source& source = alu_.sources[index];
      const std::optional<Operand> value = place_source(source, opcode_.slots[slot], opcode_);
      if (!value) return false;
      operands_[slot] = *value;

      Modifiers modifiers = source.modifiers;
      if (index == 0 && alu_.writes_high_half) modifiers.add(Modifier::high_from_high);
      if (modifiers.empty()) continue;
      if (!modifiers_slot || !takes(modifiers, opcode_.slots[slot])) return false;
      operands_[*modifiers_slot] = Operand::field(std::bit_cast<std::uint8_t>(modifiers));
    }
    return true;
  }

  bool place_dpp() {
    if (opcode_.is(Flag::dpp) != alu_.dpp.has_value()) return false;
    if (!alu_.dpp) return true;
    const Dpp& dpp = *alu_.dpp;
    if (const auto slot = opcode_.slot_of(Role::old)) {
      if (!dpp.old && !alu_.destination) return false;
      operands_[*slot] = dpp.old ? *dpp.old : *alu_.destination;
    }
    if (opcode_.is(Flag::vop3p))
      place_field(Role::op_sel_hi, sources_with(Modifier::high_from_high));
    return place_field(Role::dpp_ctrl, dpp.control) && place_field(Role::row_mask, dpp.row_mask) &&
           place_field(Role::bank_mask, dpp.bank_mask) &&
           place_field(Role::bound_ctrl, dpp.bound_control ? 1 : 0) &&
           place_field(Role::fetch_inactive, dpp.fetch_inactive ? 1 : 0);
  }

  const Alu& alu_;
  const isa::Opcode& opcode_;
  const AluShape& shape_;
  Register vcc_;
  Operands operands_;
};

/// Two forms must do the same to the half of the destination that holds no result.
bool agree_on_other_half(const isa::Opcode& left, const isa::Opcode& right) {
  return left.stem == right.stem ||
         (left.other_half == right.other_half && left.other_half != isa::OtherHalf::unknown);
}

/// Whether a source that was free would have to be copied into the destination first.
bool ties_free_source(const Instruction& instruction, const isa::Opcode& original) {
  const auto is_tied = [](const mc::OperandInfo& slot) {
    return slot.tied_to && slot.role != Role::old;
  };
  if (std::ranges::any_of(original.slots, is_tied)) return false;
  for (std::size_t index = 0; index < instruction.opcode->slots.size(); ++index) {
    const mc::OperandInfo& slot = instruction.opcode->slots[index];
    if (is_tied(slot) &&
        !instruction.operands[index].same_value(instruction.operands[*slot.tied_to]))
      return true;
  }
  return false;
}

/// A 64-bit operation has only the DPP control that broadcasts within a row.
bool fits_dpp_control(const Instruction& instruction) {
  constexpr std::int64_t row_broadcasts = 0x150;
  if (!instruction.opcode->is(Flag::dpp)) return true;
  const bool is_wide =
      std::ranges::any_of(instruction.explicit_operands(), [](const Operand& each) {
        return each.is_register() && each.reg().is_vector() && each.reg().dwords() > 1;
      });
  return !is_wide || (instruction.field(Role::dpp_ctrl) & ~std::int64_t{0xf}) == row_broadcasts;
}

/// Calls `take` with each encoding, in the order of `encodings`. Only opcodes that `is_wanted`
/// accepts are built.
template <typename IsWanted, typename Take>
void find_encodings(const Alu& alu, const Function& function, IsWanted is_wanted, Take take) {
  const Register vcc = function.target().lane_mask(mc::named::vcc);
  const auto find_in_order = [&](const Alu& each) {
    for (const isa::Opcode* opcode : function.isa->forms(*each.operation).alternatives) {
      if (!is_wanted(*opcode)) continue;
      const std::optional<AluShape>& shape = AluShape::of(*opcode, *function.isa);
      if (!shape || !agree_on_other_half(*each.operation, *opcode)) continue;
      std::optional<Instruction> instruction = Builder(each, *opcode, *shape, vcc).build();
      if (instruction && is_legal(*instruction, function) &&
          !ties_free_source(*instruction, *each.operation))
        take(std::move(*instruction));
    }
  };
  find_in_order(alu);
  if (const auto swapped = alu.commuted(*function.isa)) find_in_order(*swapped);
}

}  // namespace

bool has_bank(Bank bank, const isa::Opcode& opcode, const isa::Target& target) {
  if (bank == Bank::sgpr && opcode.has(isa::Trait::copies_accumulator)) {
    return target.has(Feature::unified_register_file);
  }
  if (bank != Bank::agpr && bank != Bank::vector) return bank != Bank::unknown;
  return target.has(Feature::unified_register_file) || opcode.is(Flag::mai);
}

bool is_legal(const Instruction& instruction, const Function& function) {
  for (unsigned index = 0; index < instruction.opcode->slots.size(); ++index) {
    if (!fits_slot(*instruction.opcode, instruction.operands, index, function)) return false;
  }
  const isa::Target& target = function.target();
  return fits_constant_bus(instruction, target) && avoids_early_clobber(instruction) &&
         shares_data_bank(instruction) && fits_dpp_control(instruction) &&
         aligns_single_vgpr(instruction, target) && fits_vgpr_msbs(instruction, target) &&
         !meets_operand_erratum(instruction, target);
}

bool is_data_slot(const isa::Opcode& opcode, unsigned slot) {
  const Role role = opcode.slots[slot].role;
  if (opcode.matrix) return role == Role::vdst || role == Role::src2;
  return (opcode.is_vector_memory() || opcode.is(Flag::ds)) &&
         (role == Role::vdst || role == Role::vdata || role == Role::data0 || role == Role::data1);
}

RegisterRule register_rule(const Instruction& instruction, unsigned slot,
                           const Function& function) {
  const Register present = instruction.operands[slot].reg();
  const auto fits = [&](const isa::Opcode& form, Register value) {
    for (unsigned other = 0; other < form.slots.size(); ++other) {
      const Operand& operand = instruction.operands[other];
      const bool stays = !operand.is_register() || operand.reg().is_scalar();
      if (stays && &form != instruction.opcode &&
          !fits_slot(form, instruction.operands, other, function))
        return false;
    }
    return has_bank(value.bank, form, function.target()) &&
           fits_register(value, form.slots[slot], function);
  };
  const Bank other = present.bank == Bank::vgpr ? Bank::agpr : Bank::vgpr;
  const Register moved = Register::of(other, 0, present.dwords());
  RegisterRule rule{present.bank,
                    !fits(*instruction.opcode, Register::of(present.bank, 1, present.dwords()))};
  if (fits(*instruction.opcode, moved)) rule.banks.add(other);
  for (const isa::Opcode* form : function.isa->forms(*instruction.opcode).bank_forms) {
    if (fits(*form, moved)) rule.banks.add(other);
  }
  return rule;
}

std::optional<Instruction> in_any_bank_form(const isa::Opcode& opcode, const Operands& operands,
                                            const Function& function) {
  Instruction instruction = Instruction::make(opcode, operands);
  if (is_legal(instruction, function)) return instruction;
  for (const isa::Opcode* form : function.isa->forms(opcode).bank_forms) {
    instruction = Instruction::make(*form, operands);
    if (is_legal(instruction, function)) return instruction;
  }
  return {};
}

std::vector<Instruction> encodings(const Alu& alu, const Function& function) {
  std::vector<Instruction> found;
  find_encodings(
      alu, function, [](const isa::Opcode& /*opcode*/) { return true; },
      [&](Instruction each) { found.push_back(std::move(each)); });
  return found;
}

std::optional<Instruction> smallest_encoding(const Alu& alu, const Function& function,
                                             unsigned below_bytes) {
  std::optional<Instruction> best;
  find_encodings(
      alu, function, [&](const isa::Opcode& opcode) { return opcode.size < below_bytes; },
      [&](Instruction each) {
        if (each.size >= below_bytes) return;
        below_bytes = each.size;
        best = std::move(each);
      });
  return best;
}

std::optional<Instruction> like_encoding(const Alu& alu, const Function& function) {
  std::optional<Instruction> first;
  const auto is_wanted = [&](const isa::Opcode& opcode) {
    return !first && opcode.is_long() == alu.operation->is_long() &&
           opcode.is(Flag::sopk) == alu.operation->is(Flag::sopk);
  };
  find_encodings(alu, function, is_wanted, [&](Instruction each) { first = std::move(each); });
  return first;
}

std::optional<Instruction> contiguous_encoding(const Instruction& image, const Function& function) {
  const isa::Opcode* form = function.isa->forms(*image.opcode).contiguous;
  if (form == nullptr || image.is_pinned) return {};
  const unsigned first = image.opcode->slot_of(Role::vaddr0).value();
  const unsigned end = image.opcode->slot_of(Role::srsrc).value();

  Operands operands;
  for (unsigned index = 0; index < image.opcode->slots.size(); ++index) {
    const Operand& operand = image.operands[index];
    if (index <= first || index >= end) {
      operands.push_back(operand);
      continue;
    }
    Register tuple = operands.back().reg();
    const Register next = operand.reg();
    if (next.is_virtual() || tuple.is_virtual() || next.first_half != tuple.end_half()) return {};
    tuple.halves += next.halves;
    auto marks = operands.back().flags;
    for (const OperandFlag mark : {OperandFlag::kill, OperandFlag::undef}) {
      if (!operand.flags.has(mark)) marks.remove(mark);
    }
    operands.back() = {Operand::of(tuple), marks};
  }
  if (operands.size() != form->slots.size()) return {};
  Instruction joined = Instruction::make(*form, operands);
  return is_legal(joined, function) ? std::optional(std::move(joined)) : std::nullopt;
}

}  // namespace wavehone::ir
