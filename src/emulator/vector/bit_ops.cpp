// Moves, logic, shifts and bit fields.
#include <llvm/Support/MathExtras.h>

#include "emulator/fault.h"
#include "emulator/vector/operation.h"

namespace wavehone::emulator::vector {
namespace {

using namespace types;
using enum Quirk;

Integer move(Lane& in) { return in.a; }
Integer shift_count(const Lane& in) { return in.a & (in.bits - 1); }
Integer shift_left(Lane& in) { return in.b << shift_count(in); }
Integer shift_right(Lane& in) { return in.b >> shift_count(in); }
Integer joined(const Lane& in) { return in.a << 32 | in.b; }
Integer bit_field(Lane& in) { return in.a >> (in.b & 31) & ones(in.c & 31); }

std::uint32_t dword(Integer value) { return static_cast<std::uint32_t>(value); }
Integer count_ones(Integer value) { return std::popcount(dword(value)); }
Integer leading_zeros(Integer value) { return value == 0 ? -1 : std::countl_zero(dword(value)); }
Integer trailing_zeros(Lane& in) { return in.a == 0 ? -1 : std::countr_zero(dword(in.a)); }
Integer reverse(Lane& in) { return llvm::reverseBits(dword(in.a)); }

Integer look_up_bits(Lane& in) {
  Integer result = 0;
  for (unsigned row = 0; row < 8; ++row) {
    const auto matching = [&](Integer source, unsigned bit) {
      return element(row, bit, 1) != 0 ? source : ~source;
    };
    if (element(in.field, row, 1) != 0)
      result |= matching(in.a, 2) & matching(in.b, 1) & matching(in.c, 0);
  }
  return result;
}

Integer selected_byte(Integer bytes, unsigned selector) {
  if (selector < 8) return element(bytes, selector, 8);
  if (selector < 12) return element(bytes, 16 * (selector - 8) + 15, 1) * 0xff;  // a half's sign
  return selector == 12 ? 0 : 0xff;
}

Integer permute_bytes(Lane& in) {
  Integer result = 0;
  for (unsigned index = 0; index < 4; ++index)
    result |= selected_byte(joined(in), dword(element(in.c, index, 8))) << (8 * index);
  return result;
}

/// For `ds_bpermute_b32`: the address of lane `a` in this lane's group of `b` lanes.
Integer address_in_lane_group(Lane& in) {
  const std::uint32_t width = dword(in.b);
  if (!std::has_single_bit(width))
    fault_in_lane(in.index, "has groups of {} lanes, which is undefined", width);
  return 4 * ((in.a & 63 & (width - 1)) + (in.index & ~(width - 1)));
}

}  // namespace

std::span<const Operation> bit_operations() {
  // clang-format off
  static const Operation rows[] = {
    {"MOV_B16 MOV_B32 MOV_B64 ACCVGPR_MOV_B32 ACCVGPR_READ_B32 ACCVGPR_WRITE_B32", unary, move},
    {"MOVRELS_B32", unary, move, relative_source},
    {"MOVRELD_B32", unary, move, relative_destination},
    {"MOVRELSD_B32", unary, move, {relative_source, relative_destination}},
    {"MOVRELSD_2_B32", unary, move, {relative_source, relative_destination, split_index}},
    {"PK_MOV_B32", {b64, {u32, u32}}, [](Lane& in) { return in.b << 32 | in.a; }, moves_dwords},
    {"CNDMASK_B16 CNDMASK_B32", binary, [](Lane& in) { return in.flag ? in.b : in.a; }, reads_mask},

    {"NOT_B16 NOT_B32", unary, [](Lane& in) { return ~in.a; }},
    {"AND_B16 AND_B32", binary, [](Lane& in) { return in.a & in.b; }},
    {"OR_B16 OR_B32", binary, [](Lane& in) { return in.a | in.b; }},
    {"XOR_B16 XOR_B32", binary, [](Lane& in) { return in.a ^ in.b; }},
    {"XNOR_B32", binary, [](Lane& in) { return ~(in.a ^ in.b); }},
    {"OR3_B32", ternary, [](Lane& in) { return in.a | in.b | in.c; }},
    {"XOR3_B32", ternary, [](Lane& in) { return in.a ^ in.b ^ in.c; }},
    {"AND_OR_B32", ternary, [](Lane& in) { return (in.a & in.b) | in.c; }},
    {"BFI_B32", ternary, [](Lane& in) { return (in.a & in.b) | (~in.a & in.c); }},
    {"BITOP3_B16 BITOP3_B32", ternary, look_up_bits},
    {"BITOP2_B32", binary, look_up_bits},  // with 0 as the third source

    {"LSHLREV_B16 PK_LSHLREV_B16", {b16, {u16, u16}}, shift_left, reversed_shift},
    {"LSHLREV_B32 LSHLREV_B64", {own, {u32, own}}, shift_left, reversed_shift},
    {"LSHRREV_B16 ASHRREV_I16 PK_LSHRREV_B16 PK_ASHRREV_I16", {own, {u16, own}}, shift_right,
     reversed_shift},
    {"LSHRREV_B32 LSHRREV_B64 ASHRREV_I32 ASHRREV_I64", {own, {u32, own}}, shift_right,
     reversed_shift},
    {"LSHL_OR_B32", ternary, [](Lane& in) { return in.a << (in.b & 31) | in.c; }},
    {"ALIGNBIT_B32", {b32, {u32, u32, u16}}, [](Lane& in) { return joined(in) >> (in.c & 31); }},
    {"ALIGNBYTE_B32", {b32, {u32, u32, u16}},
     [](Lane& in) { return joined(in) >> 8 * (in.c & 3); }},
    {"PERM_B32", ternary, permute_bytes},

    {"BFE_U32", ternary, bit_field},
    {"BFE_I32", ternary, [](Lane& in) { return sign_extend(bit_field(in), in.c & 31); }},
    {"BFM_B32", binary, [](Lane& in) { return ones(in.a & 31) << (in.b & 31); }},
    {"BFREV_B32", unary, reverse},
    {"FFBH_U32 CLZ_I32_U32", {b32, {u32}}, [](Lane& in) { return leading_zeros(in.a); }},
    {"FFBH_I32 CLS_I32", unary, [](Lane& in) { return leading_zeros(in.a < 0 ? ~in.a : in.a); }},
    {"FFBL_B32 CTZ_I32_B32", unary, trailing_zeros},
    {"BCNT_U32_B32", binary, [](Lane& in) { return count_ones(in.a) + in.b; }},
    {"MBCNT_LO_U32_B32", binary, [](Lane& in) { return count_ones(in.a & ones(in.index)) + in.b; }},
    {"MBCNT_HI_U32_B32", binary,
     [](Lane& in) { return count_ones(in.a & ones(in.index) >> 32) + in.b; }},
    {"PERMLANE_IDX_GEN_B32", binary, address_in_lane_group},
    {"PRNG_B32", unary, [](Lane& in) { return in.a << 1 ^ (in.a >> 31) * 197; }},
  };
  // clang-format on
  return rows;
}

}  // namespace wavehone::emulator::vector
