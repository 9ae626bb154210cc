#include "ir/encoding/vgpr_msbs.h"

#include <algorithm>
#include <bit>

#include <llvm/ADT/STLExtras.h>

#include "isa/hardware_register.h"
#include "isa/target.h"

namespace wavehone::ir {
namespace {

enum Shift : std::uint8_t { src0 = 0, src1 = 2, src2 = 4, destination = 6 };

/// MODE has the destination's bits first.
VgprMsbs from_mode(std::uint64_t bits, std::uint64_t known) {
  const auto reorder = [](std::uint64_t mode) {
    return std::rotr(static_cast<std::uint8_t>(mode >> isa::vgpr_msbs_field.offset), 2);
  };
  return {reorder(bits & known), reorder(known)};
}

std::optional<unsigned> shift_by_role(const isa::Opcode& opcode, unsigned slot) {
  switch (opcode.slots[slot].role) {
    case Role::vdst:
    case Role::vdst_in:
    case Role::old:
    case Role::dual_vdst: return destination;
    case Role::vdata: return opcode.is(Flag::flat) ? src1 : destination;
    case Role::src0:
    case Role::dual_src0:
    case Role::addr:
    case Role::vaddr: return src0;
    case Role::src1:
    case Role::dual_src1:  // the addend of v_fmamk counts as a third source
      return opcode.slots[slot - 1].is_implied_literal() ? src2 : src1;
    case Role::data0: return src1;
    case Role::src2:
    case Role::dual_src2:
    case Role::data1: return src2;
    default: return {};
  }
}

/// Some steppings copy bits 12 to 19 of an immediate into MODE, whichever field it is meant for
/// (LLVM's feature setreg-vgpr-msb-fixup). Only the bits on which all steppings agree are known.
VgprMsbs after_mode_write(const Instruction& write, VgprMsbs before) {
  const auto field = isa::HardwareField::of(write.hardware_field());
  if (field.id != isa::vgpr_msbs_field.id) return before;
  const std::uint64_t mask = ((std::uint64_t{1} << field.width) - 1) << field.offset;
  const auto kept = static_cast<std::uint8_t>(~from_mode(0, mask).known);
  VgprMsbs after{static_cast<std::uint8_t>(before.bits & kept),
                 static_cast<std::uint8_t>(before.known & kept)};
  const Operand& value = write.operands[0];
  if (value.is_register()) return common_msbs(after, after);  // drops a half-known pair
  if (value.is_opaque()) return {};
  const auto immediate = static_cast<std::uint64_t>(value.number());
  const VgprMsbs written = from_mode(immediate << field.offset, mask);
  after.bits |= written.bits;
  after.known |= written.known;
  return common_msbs(after, from_mode(immediate, ~std::uint64_t{0}));
}

}  // namespace

std::optional<unsigned> msb_shift_of(const isa::Opcode& opcode, unsigned slot) {
  if (opcode.has(isa::Trait::is_prefix)) return {};  // a WMMA's scales lie in the first 256
  const mc::OperandInfo& info = opcode.slots[slot];
  // An accumulator shares its destination's field. A swap's second result has that of its source.
  if (info.tied_to && shift_by_role(opcode, *info.tied_to))
    return shift_by_role(opcode, *info.tied_to);
  if (info.is_definition && !shift_by_role(opcode, slot)) {
    const auto source = std::ranges::find(opcode.slots, slot, &mc::OperandInfo::tied_to);
    if (source != opcode.slots.end()) slot = static_cast<unsigned>(source - opcode.slots.begin());
  }
  return shift_by_role(opcode, slot);
}

std::optional<VgprMsbs> msbs_needed_by(const Instruction& instruction) {
  VgprMsbs needed;
  for (unsigned slot = 0; slot < instruction.opcode->slots.size(); ++slot) {
    const Operand& operand = instruction.operands[slot];
    if (!operand.is_register() || operand.reg().bank != Bank::vgpr || operand.reg().is_virtual())
      continue;
    const unsigned high = operand.reg().index() / isa::vector_bank_size;
    const std::optional<unsigned> shift = msb_shift_of(*instruction.opcode, slot);
    if (!shift && high != 0) return {};
    if (!shift) continue;
    const VgprMsbs own{static_cast<std::uint8_t>(high << *shift),
                       static_cast<std::uint8_t>(3U << *shift)};
    if (!needed.agrees_with(own)) return {};
    needed.bits |= own.bits;
    needed.known |= own.known;
  }
  return needed;
}

VgprMsbs msbs_after(const Instruction& instruction, VgprMsbs before) {
  if (instruction.opcode->has(isa::Trait::sets_vgpr_msbs))
    return VgprMsbs::exactly(instruction.operands[0].number());
  return is(instruction, isa::Kind::set_register) ? after_mode_write(instruction, before) : before;
}

// The two bits of an operand are known together, or not at all.
VgprMsbs common_msbs(VgprMsbs left, VgprMsbs right) {
  constexpr unsigned low_bits = 0x55;
  const unsigned same = left.known & right.known & ~(left.bits ^ right.bits);
  const auto known = static_cast<std::uint8_t>((same & same >> 1U & low_bits) * 3);
  return {static_cast<std::uint8_t>(left.bits & known), known};
}

mc::VgprHighBits high_bits_of(const Instruction& instruction) {
  mc::VgprHighBits high_bits;
  for (const auto [index, slot] : llvm::enumerate(instruction.opcode->real_slots)) {
    const Operand& operand = instruction.operands[slot];
    if (!operand.is_register() || operand.reg() == without_msbs(operand).reg()) continue;
    high_bits.resize(index);
    high_bits.push_back(static_cast<std::uint8_t>(operand.reg().index() / isa::vector_bank_size));
  }
  return high_bits;
}

Operand without_msbs(Operand operand) {
  if (!operand.is_register() || operand.reg().bank != Bank::vgpr) return operand;
  Register low = operand.reg();
  low.first_half %= 2 * isa::vector_bank_size;
  return {Operand::of(low), operand.flags};
}

}  // namespace wavehone::ir
