#include "prover/memory/footprint.h"

#include <algorithm>
#include <array>
#include <bit>

#include <llvm/Support/MathExtras.h>

#include "isa/names.h"
#include "prover/terms/known_bits.h"
#include "prover/terms/linear.h"
#include "support/text.h"

namespace wavehone::prover {
namespace {

using isa::Flag;
using isa::Role;
namespace on = isa::on;

constexpr unsigned dword_bytes = 4;

constexpr std::array element_sizes = std::to_array<isa::NameRow<unsigned>>({
    {1, "BYTE UBYTE SBYTE B8 I8 U8"},
    {2, "SHORT USHORT SSHORT B16 I16 U16"},
    {4, "DWORD B32"},
    {8, "DWORDX2 B64"},
    {12, "DWORDX3 B96"},
    {16, "DWORDX4 B128"},
    {32, "DWORDX8"},
    {64, "DWORDX16"},
});

/// The parts of a name such as DS_READ2ST64_B32 or GLOBAL_LOAD_DWORDX2_SADDR.
struct Form {
  std::string_view family;
  std::string_view addressing;
  unsigned element_bytes = 0;
  unsigned pair_stride = 0;  ///< the unit of a DS instruction's two offsets
};

std::optional<Form> form_of(const isa::Opcode& opcode) {
  std::vector<std::string_view> parts = split(opcode.operation, '_');
  std::erase(parts, "VBUFFER");  // gfx12's encoding of a buffer instruction
  if (parts.size() < 3 || parts.size() > 4 || !has_word("DS GLOBAL SCRATCH BUFFER S", parts[0]))
    return {};
  Form form{parts[0], parts.size() == 4 ? parts[3] : "", isa::look_up(element_sizes, parts[2])};
  if (has_word("READ2 WRITE2", parts[1])) form.pair_stride = form.element_bytes;
  if (has_word("READ2ST64 WRITE2ST64", parts[1])) form.pair_stride = 64 * form.element_bytes;
  const bool is_known =
      (form.pair_stride != 0 || has_word("READ WRITE LOAD STORE", parts[1])) &&
      (form.addressing.empty() || has_word("SADDR ST SVS OFFEN OFFSET IMM", form.addressing));
  return is_known && form.element_bytes != 0 ? std::optional(form) : std::nullopt;
}

/// The decoder leaves some offset fields without their sign extended.
std::int64_t offset_in(const ir::Instruction& access, const isa::Target& target) {
  const std::int64_t field = access.field(Role::offset);
  if (!access.opcode->is(Flag::flat)) return field;
  const unsigned before_gfx12 = target.is(on::gfx10) ? 12 : 13;
  return llvm::SignExtend64(static_cast<std::uint64_t>(field),
                            target.is(on::gfx12) ? 24 : before_gfx12);
}

/// A buffer's addresses are consecutive unless its descriptor swizzles them or adds the lane's
/// number.
bool is_linear_buffer(const Terms& terms, std::span<const Term> descriptor,
                      const isa::Target& target) {
  if (target.is(on::gfx12_5)) return false;  // its descriptor has another layout
  const std::uint32_t swizzle_bits = target.is(on::gfx11_up) ? 0xc0000000 : 0x80000000;
  constexpr std::uint32_t add_thread_id = 0x800000;
  return descriptor.size() >= 4 && (possible_bits(terms, descriptor[1]) & swizzle_bits) == 0 &&
         (possible_bits(terms, descriptor[3]) & add_thread_id) == 0;
}

/// Two lanes' values of `address` differ by a multiple of 2 to this power.
unsigned lane_stride_log(const Terms& terms, Term address) {
  unsigned zeros = 32;
  for (const auto [atom, coefficient] : LinearForm(terms, address).monomials) {
    if (terms[atom].is_uniform) continue;
    const llvm::KnownBits bits = known_bits(terms, atom);
    zeros = std::min(zeros, std::countr_zero(coefficient) + (bits.Zero | bits.One).countr_one());
  }
  return zeros;
}

std::int64_t floor_to_multiple(std::int64_t value, std::int64_t step) {
  return llvm::divideFloorSigned(value, step) * step;
}

/// Fills in the offsets, and returns the slots that hold them.
SmallVector<unsigned, 2> read_offsets(const ir::Instruction& access, const Form& form,
                                      const isa::Target& target, Footprint& footprint) {
  const isa::Opcode& opcode = *access.opcode;
  SmallVector<unsigned, 2> slots;
  if (form.pair_stride != 0) {  // the two offsets come just before the gds bit
    const unsigned gds = opcode.slot_of(Role::gds).value();
    slots = {gds - 2, gds - 1};
  } else if (const std::optional<unsigned> slot = opcode.slot_of(Role::offset)) {
    slots = {*slot};
  }
  for (const unsigned slot : slots) {
    if (!access.operands[slot].is_field()) return {};
    const std::int64_t start = form.pair_stride != 0
                                   ? form.pair_stride * access.operands[slot].number()
                                   : offset_in(access, target);
    for (unsigned byte = 0; byte < form.element_bytes; byte += dword_bytes)
      footprint.offsets.push_back(start + byte);
  }
  footprint.bytes = std::min(form.element_bytes, dword_bytes);
  return slots;
}

/// An LDS address and its offset add up modulo 2^32, so a constant may stand in either.
void move_constant_to_offsets(Terms& terms, Footprint& footprint) {
  LinearForm address(terms, footprint.lane_address);
  const std::uint32_t constant = std::exchange(address.constant, 0);
  footprint.lane_address = address.to_term(terms);
  for (std::int64_t& offset : footprint.offsets)
    offset = static_cast<std::int32_t>(constant + static_cast<std::uint32_t>(offset));
}

}  // namespace

std::optional<Pieces> pieces_of(Terms& terms, const Effect& access, const isa::Target& target) {
  if (!kinds::accesses.has(access.kind) || access.kind == EffectKind::load_to_lds) return {};
  const ir::Instruction& instruction = *access.instruction;
  const isa::Opcode& opcode = *instruction.opcode;
  const std::optional<Form> form = form_of(opcode);
  constexpr std::int64_t scale_offset = 0x800;  // multiplies the index by the size of the access
  if (!form || instruction.is_pinned || (instruction.field(Role::cache_policy) & scale_offset) != 0)
    return {};
  Pieces pieces;
  Footprint& footprint = pieces.footprint;
  const SmallVector<unsigned, 2> offset_slots = read_offsets(instruction, *form, target, footprint);
  if (offset_slots.empty()) return {};

  Words lane_address;
  Words setting{terms.constant(static_cast<std::uint32_t>(access.kind))};
  for (const Input& input : access.inputs) {
    const Term value = terms.restrict(input.value, input.lanes);
    const mc::OperandInfo slot = input.slot ? opcode.slots[*input.slot] : mc::OperandInfo{};
    if (slot.is_definition || (input.slot && std::ranges::count(offset_slots, *input.slot) != 0))
      continue;
    switch (slot.role) {
      case Role::vdata:
      case Role::data0:
      case Role::data1: pieces.data.push_back(input); break;
      case Role::vaddr:
      case Role::addr: lane_address.push_back(value); break;
      case Role::cache_policy:  // it has a bit that swizzles
      case Role::saddr:
      case Role::sbase:
      case Role::srsrc:
      case Role::soffset: pieces.scalar_address.push_back(value); break;
      default: setting.push_back(value);
    }
  }
  const bool is_store = kinds::stores.has(access.kind);
  if (pieces.data.size() != (is_store ? footprint.offsets.size() : 0) || lane_address.size() > 2)
    return {};
  if (opcode.is(Flag::mubuf) && !is_linear_buffer(terms, pieces.scalar_address, target)) return {};

  const Name mode = terms.name(std::string(form->family).append(form->addressing));
  footprint.base = terms.operation(mode, std::span<const Term>(pieces.scalar_address));
  if (!lane_address.empty()) footprint.lane_address = lane_address.front();
  if (lane_address.size() == 2) footprint.high_address = lane_address.back();
  if (opcode.is(Flag::ds)) {
    footprint.alignment = std::bit_ceil(form->element_bytes);
    move_constant_to_offsets(terms, footprint);
  }
  pieces.setting = terms.operation(Name::tuple, std::span<const Term>(setting));
  return pieces;
}

// A lane of one and a lane of the other touch the same byte only if their addresses differ by about
// as much as their offsets. That difference is a multiple of `stride`, and at most `reach`.
bool are_disjoint(const Terms& terms, const Footprint& first, const Footprint& second) {
  if (first.base != second.base || first.lane_address != second.lane_address ||
      first.high_address != second.high_address)
    return false;
  const std::int64_t stride = std::int64_t{1} << lane_stride_log(terms, first.lane_address);
  const std::int64_t reach = possible_bits(terms, first.lane_address);
  constexpr std::int64_t max_reach = 1 << 30;  // beyond it an address may wrap
  const bool is_bounded = reach < max_reach && terms[first.high_address].is_uniform;
  for (const std::int64_t one : first.offsets) {
    for (const std::int64_t other : second.offsets) {
      const std::int64_t lowest = other - one - (first.bytes - 1);
      const std::int64_t highest = other - one + (second.bytes - 1);
      const bool is_out_of_reach =
          is_bounded && std::abs(other - one) < max_reach && (lowest > reach || highest < -reach);
      if (!is_out_of_reach && floor_to_multiple(highest, stride) >= lowest) return false;
    }
  }
  return true;
}

bool is_aligned(const Terms& terms, const Footprint& footprint) {
  const std::size_t element_dwords = footprint.alignment / dword_bytes;
  if (element_dwords <= 1) return true;
  if (possible_bits(terms, footprint.lane_address) % footprint.alignment != 0) return false;
  for (std::size_t index = 0; index < footprint.offsets.size(); index += element_dwords) {
    if (footprint.offsets[index] % footprint.alignment != 0) return false;
  }
  return true;
}

}  // namespace wavehone::prover
