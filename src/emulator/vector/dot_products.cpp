// Dot products of the elements that are packed into two dwords.

#include "emulator/vector/operation.h"

namespace wavehone::emulator::vector {
namespace {

using namespace types;
using enum Quirk;

constexpr unsigned neither_signed = 0;
constexpr unsigned both_signed = 3;

/// `signs` has a bit for each of the two sources.
Integer integer_dot(const Lane& in, unsigned bits, unsigned signs) {
  Integer sum = in.c;
  for (unsigned index = 0; index < 32 / bits; ++index) {
    const auto factor = [&](Integer packed, unsigned sign) {
      const Integer value = element(packed, index, bits);
      return (signs & sign) != 0 ? sign_extend(value, bits) : value;
    };
    sum += factor(in.a, 1) * factor(in.b, 2);
  }
  return sum;
}

/// gfx9 flushes every denormal here, and every target ignores MODE.
FloatRules rules_of(const Lane& in, FloatFormat result) {
  const bool keeps = !in.wave.target().is(isa::on::gfx9) && result != bfloat16;
  return {.keeps_denormal_sources = keeps, .keeps_denormal_results = keeps};
}

double float_dot(const Lane& in, FloatFormat left, FloatFormat right, FloatFormat result) {
  const FloatRules rules = rules_of(in, result);
  const auto decode = [&](Integer packed, unsigned index, FloatFormat format) {
    return decode_float(static_cast<std::uint64_t>(element(packed, index, format.bits())), format,
                        rules);
  };
  double sum = decode(in.c, 0, result);
  for (unsigned index = 0; index < 32 / left.bits(); ++index) {
    sum = fused_multiply_add(decode(in.a, index, left), decode(in.b, index, right), sum, result,
                             Rounding::nearest_even);
  }
  return decode_float(encode_float(sum, result, rules), result);
}

double half_dot(Lane& in) { return float_dot(in, float16, float16, in.format); }
double bfloat_dot(Lane& in) { return float_dot(in, bfloat16, bfloat16, float32); }

Integer narrow_bfloat_dot(Lane& in) {
  return encode_float(float_dot(in, bfloat16, bfloat16, bfloat16), bfloat16);
}

}  // namespace

std::span<const Operation> dot_operations() {
  constexpr Signature signed_sum{i32, {u32, u32, i32}};
  constexpr Signature unsigned_sum{u32, {u32, u32, u32}};
  constexpr Signature byte_floats{f32, {u32, u32, f32}};
  // clang-format off
  static const Operation rows[] = {
    {"DOT2_I32_I16", {i32, {two16, two16, i32}},
     [](Lane& in) { return integer_dot(in, 16, both_signed); }},
    {"DOT2_U32_U16", {u32, {two16, two16, u32}},
     [](Lane& in) { return integer_dot(in, 16, neither_signed); }},
    {"DOT4_I32_I8", signed_sum, [](Lane& in) { return integer_dot(in, 8, both_signed); }},
    {"DOT8_I32_I4", signed_sum, [](Lane& in) { return integer_dot(in, 4, both_signed); }},
    {"DOT4_U32_U8", unsigned_sum, [](Lane& in) { return integer_dot(in, 8, neither_signed); }},
    {"DOT8_U32_U4", unsigned_sum, [](Lane& in) { return integer_dot(in, 4, neither_signed); }},
    {"DOT4_I32_IU8", signed_sum, [](Lane& in) { return integer_dot(in, 8, in.field); },
     signs_in_neg},
    {"DOT8_I32_IU4", signed_sum, [](Lane& in) { return integer_dot(in, 4, in.field); },
     signs_in_neg},
    {"DOT2C_I32_I16", signed_sum, [](Lane& in) { return integer_dot(in, 16, both_signed); },
     accumulates},
    {"DOT4C_I32_I8", signed_sum, [](Lane& in) { return integer_dot(in, 8, both_signed); },
     accumulates},
    {"DOT8C_I32_I4", signed_sum, [](Lane& in) { return integer_dot(in, 4, both_signed); },
     accumulates},

    {"DOT2_F32_F16", {f32, {two16, two16, f32}}, half_dot, keeps_denormal_results},
    {"DOT2_F32_BF16", {f32, {two16, two16, f32}}, bfloat_dot, keeps_denormal_results},
    {"DOT2C_F32_F16 DOT2ACC_F32_F16", {f32, {two16, two16, f32}}, half_dot,
     {keeps_denormal_results, accumulates}},
    {"DOT2C_F32_BF16", {f32, {two16, two16, f32}}, bfloat_dot,
     {keeps_denormal_results, accumulates}},
    {"DOT2_F16_F16", {f16, {two16, two16, f16}}, half_dot, keeps_denormal_results},
    {"DOT2_BF16_BF16", {b16, {two16, two16, b16}}, narrow_bfloat_dot},
    {"DOT4_F32_FP8_FP8", byte_floats, [](Lane& in) { return float_dot(in, fp8, fp8, float32); }},
    {"DOT4_F32_FP8_BF8", byte_floats, [](Lane& in) { return float_dot(in, fp8, bf8, float32); }},
    {"DOT4_F32_BF8_FP8", byte_floats, [](Lane& in) { return float_dot(in, bf8, fp8, float32); }},
    {"DOT4_F32_BF8_BF8", byte_floats, [](Lane& in) { return float_dot(in, bf8, bf8, float32); }},
  };
  // clang-format on
  return rows;
}

}  // namespace wavehone::emulator::vector
