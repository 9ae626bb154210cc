// Integer arithmetic. Each row gives the exact result, which CLAMP may then saturate.
#include <algorithm>

#include "emulator/vector/operation.h"

namespace wavehone::emulator::vector {
namespace {

using namespace types;
using enum Quirk;

Integer carrying(Lane& in, Integer exact) {
  in.flag = exact >> in.bits != 0;
  return exact;
}

Integer add(Lane& in) { return carrying(in, in.a + in.b + in.flag); }
Integer subtract(Lane& in) { return carrying(in, in.a - in.b - in.flag); }
Integer subtract_reversed(Lane& in) { return carrying(in, in.b - in.a - in.flag); }
Integer multiply(Lane& in) { return in.a * in.b; }
Integer multiply_high(Lane& in) { return in.a * in.b >> 32; }
Integer multiply_add(Lane& in) { return in.a * in.b + in.c; }

/// The mask gets bit 64 of the sum, which for a signed one is its sign.
Integer wide_multiply_add(Lane& in) { return carrying(in, multiply_add(in)); }

Integer wide_shift_add(Lane& in) {
  const Integer count = in.b & 7;
  return (in.a << (count <= 4 ? count : 0)) + in.c;
}

/// The whole product would not fit in an `Integer`.
Integer multiply_wide(Lane& in) {
  const auto product = static_cast<std::uint64_t>(in.a) * static_cast<std::uint64_t>(in.b);
  return product;
}

template <Type::Kind kind>
Integer add_then_min(Lane& in) {
  return std::min(saturate(in.a + in.b, {kind, in.bits}), in.c);
}

template <Type::Kind kind>
Integer add_then_max(Lane& in) {
  return std::max(saturate(in.a + in.b, {kind, in.bits}), in.c);
}

Integer median(Lane& in) { return std::clamp(in.c, std::min(in.a, in.b), std::max(in.a, in.b)); }

enum class Zeros : std::uint8_t { counted, skipped };

/// The sum of the absolute differences between the elements of two dwords.
Integer differences(Integer value, Integer reference, unsigned bits, Zeros zeros = Zeros::counted) {
  Integer sum = 0;
  for (unsigned index = 0; index < 32 / bits; ++index) {
    const Integer left = element(value, index, bits);
    const Integer right = element(reference, index, bits);
    if (right != 0 || zeros == Zeros::counted) sum += std::max(left - right, right - left);
  }
  return sum;
}

Integer sliding_differences(const Lane& in, Zeros zeros) {
  Integer packed = 0;
  for (unsigned index = 0; index < 4; ++index) {
    const Integer sum = differences(in.a >> (8 * index), in.b, 8, zeros) + element(in.c, index, 16);
    packed |= (sum & 0xffff) << (16 * index);
  }
  return packed;
}

Integer average_bytes(Lane& in) {
  Integer packed = 0;
  for (unsigned index = 0; index < 4; ++index) {
    const Integer sum = element(in.a, index, 8) + element(in.b, index, 8);
    packed |= (sum + (element(in.c, index, 8) & 1)) >> 1 << (8 * index);
  }
  return packed;
}

}  // namespace

std::span<const Operation> integer_operations() {
  // clang-format off
  static const Operation rows[] = {
    {"ADD_U16 ADD_I16 ADD_U32 ADD_I32 ADD_NC_U16 ADD_NC_I16 ADD_NC_U32 ADD_NC_I32 PK_ADD_U16 "
     "PK_ADD_I16 ADD_U64", binary, add},
    {"SUB_U16 SUB_I16 SUB_U32 SUB_I32 SUB_NC_U16 SUB_NC_I16 SUB_NC_U32 SUB_NC_I32 PK_SUB_U16 "
     "PK_SUB_I16 SUB_U64", binary, subtract},
    {"SUBREV_U16 SUBREV_U32 SUBREV_NC_U32", binary, subtract_reversed, reversed},
    {"ADD_CO_U32", binary, add, writes_mask},
    {"SUB_CO_U32", binary, subtract, writes_mask},
    {"SUBREV_CO_U32", binary, subtract_reversed, {writes_mask, reversed}},
    {"ADDC_U32 ADD_CO_CI_U32", binary, add, {reads_mask, writes_mask}},
    {"SUBB_U32 SUB_CO_CI_U32", binary, subtract, {reads_mask, writes_mask}},
    {"SUBBREV_U32 SUBREV_CO_CI_U32", binary, subtract_reversed,
     {reads_mask, writes_mask, reversed}},
    {"ADD3_U32", {b32, {u32, u32, u32}}, [](Lane& in) { return in.a + in.b + in.c; }},
    {"XAD_U32", {b32, {u32, u32, u32}}, [](Lane& in) { return (in.a ^ in.b) + in.c; }},
    {"LSHL_ADD_U32", {b32, {u32, u32, u32}}, [](Lane& in) { return (in.a << (in.b & 31)) + in.c; }},
    {"ADD_LSHL_U32", {b32, {u32, u32, u32}}, [](Lane& in) { return (in.a + in.b) << (in.c & 31); }},
    {"LSHL_ADD_U64", {b64, {u64, u32, u64}}, wide_shift_add},

    {"MUL_LO_U16 PK_MUL_LO_U16", {b16, {own, own}}, multiply},
    {"MUL_LO_U32 MUL_LO_I32", {b32, {own, own}}, multiply},
    {"MUL_U64", {b64, {u64, u64}}, multiply_wide},
    {"MUL_U32_U24", {u32, {u24, u24}}, multiply},
    {"MUL_I32_I24", {i32, {i24, i24}}, multiply},
    {"MUL_HI_U32 MUL_HI_I32", binary, multiply_high},
    {"MUL_HI_U32_U24", {u32, {u24, u24}}, multiply_high},
    {"MUL_HI_I32_I24", {i32, {i24, i24}}, multiply_high},
    {"MAD_U16 MAD_I16 PK_MAD_U16 PK_MAD_I16", ternary, multiply_add},
    {"MAD_U32_U16", {u32, {u16, u16, u32}}, multiply_add},
    {"MAD_I32_I16", {i32, {i16, i16, i32}}, multiply_add},
    {"MAD_U32_U24", {u32, {u24, u24, u32}}, multiply_add},
    {"MAD_I32_I24", {i32, {i24, i24, i32}}, multiply_add},
    {"MAD_U32", {b32, {u32, u32, u32}}, multiply_add},
    {"MAD_NC_U64_U32", {u64, {u32, u32, u64}}, multiply_add},
    {"MAD_NC_I64_I32", {i64, {i32, i32, i64}}, multiply_add},
    {"MAD_U64_U32", {u64, {u32, u32, u64}}, wide_multiply_add, writes_mask},
    {"MAD_I64_I32", {i64, {i32, i32, i64}}, wide_multiply_add, writes_mask},

    {"MIN_U16 MIN_I16 MIN_U32 MIN_I32 MIN_U64 MIN_I64 PK_MIN_U16 PK_MIN_I16", binary,
     [](Lane& in) { return std::min(in.a, in.b); }},
    {"MAX_U16 MAX_I16 MAX_U32 MAX_I32 MAX_U64 MAX_I64 PK_MAX_U16 PK_MAX_I16", binary,
     [](Lane& in) { return std::max(in.a, in.b); }},
    {"MIN3_U16 MIN3_I16 MIN3_U32 MIN3_I32", ternary,
     [](Lane& in) { return std::min({in.a, in.b, in.c}); }},
    {"MAX3_U16 MAX3_I16 MAX3_U32 MAX3_I32", ternary,
     [](Lane& in) { return std::max({in.a, in.b, in.c}); }},
    {"PK_MIN3_U16 PK_MIN3_I16", ternary,
     [](Lane& in) { return std::min({in.a, in.b, in.c}); }, clamps_at_zero},
    {"PK_MAX3_U16 PK_MAX3_I16", ternary,
     [](Lane& in) { return std::max({in.a, in.b, in.c}); }, clamps_at_zero},
    {"ADD_MIN_U32 PK_ADD_MIN_U16", ternary, add_then_min<unsigned_int>},
    {"ADD_MAX_U32 PK_ADD_MAX_U16", ternary, add_then_max<unsigned_int>},
    {"ADD_MIN_I32 PK_ADD_MIN_I16", ternary, add_then_min<signed_int>, clamps_at_zero},
    {"ADD_MAX_I32 PK_ADD_MAX_I16", ternary, add_then_max<signed_int>, clamps_at_zero},
    {"MED3_U16 MED3_I16 MED3_U32 MED3_I32", ternary, median},
    {"MINMAX_U32 MINMAX_I32", ternary,
     [](Lane& in) { return std::max(std::min(in.a, in.b), in.c); }},
    {"MAXMIN_U32 MAXMIN_I32", ternary,
     [](Lane& in) { return std::min(std::max(in.a, in.b), in.c); }},

    {"SAD_U8", {u32, {u32, u32, u32}}, [](Lane& in) { return differences(in.a, in.b, 8) + in.c; }},
    {"SAD_U16", {u32, {u32, u32, u32}}, [](Lane& in) { return differences(in.a, in.b, 16) + in.c; }},
    {"SAD_U32", ternary, [](Lane& in) { return differences(in.a, in.b, 32) + in.c; }},
    {"SAD_HI_U8", {u32, {u32, u32, u32}},
     [](Lane& in) { return (differences(in.a, in.b, 8) << 16) + in.c; }},
    {"MSAD_U8", {u32, {u32, u32, u32}},
     [](Lane& in) { return differences(in.a, in.b, 8, Zeros::skipped) + in.c; }},
    {"QSAD_PK_U16_U8", {b64, {u64, u32, u64}},
     [](Lane& in) { return sliding_differences(in, Zeros::counted); }},
    {"MQSAD_PK_U16_U8", {b64, {u64, u32, u64}},
     [](Lane& in) { return sliding_differences(in, Zeros::skipped); }},
    {"LERP_U8", {b32, {u32, u32, u32}}, average_bytes},
  };
  // clang-format on
  return rows;
}

}  // namespace wavehone::emulator::vector
