// Conversions between number formats, single and packed.
#include <algorithm>
#include <cmath>

#include "emulator/fault.h"
#include "emulator/vector/operation.h"

namespace wavehone::emulator::vector {
namespace {

using namespace types;
using enum Quirk;

constexpr Type u8{unsigned_int, 8};
constexpr Type i8{signed_int, 8};

double from_float(Lane& in) { return in.x; }
double from_integer(Lane& in) { return static_cast<double>(static_cast<std::int64_t>(in.a)); }
double from_byte(const Lane& in, unsigned index) {
  return static_cast<unsigned>(element(in.a, index, 8));
}

Integer pack(Integer low, Integer high, unsigned bits) {
  return (high & ones(bits)) << bits | (low & ones(bits));
}

Integer pack_saturated(Integer low, Integer high, Type type) {
  return pack(saturate(low, type), saturate(high, type), type.bits);
}

/// Converts to SNORM or UNORM, where the largest integer represents 1.
Integer normalised(double value, Type type) {
  const auto largest = static_cast<double>(saturate(ones(type.bits), type));
  return truncate(std::nearbyint(std::clamp(value, -1.0, 1.0) * largest), type);
}

Integer pack_normalised(const Lane& in, Type type) {
  return pack(normalised(in.x, type), normalised(in.y, type), type.bits);
}

/// Flushes denormals as MODE says, but leaves a NaN unchanged.
Integer pack_halves(Lane& in) {
  const auto half = [&](Integer bits, double value) -> Integer {
    return std::isnan(value) ? bits : encode_float(value, float16, in.rules);
  };
  return pack(half(in.a, in.x), half(in.b, in.y), 16);
}

Integer insert_byte(Lane& in) {
  if (in.x > 0 && in.x < 255 && in.x != std::trunc(in.x))
    fault_in_lane(in.index, "rounds {} to a byte, and the manuals do not say how", in.x);
  const Integer shift = 8 * (in.b & 3);
  return (in.c & ~(ones(8) << shift)) | truncate(in.x, u8) << shift;
}

/// gfx942's 8-bit floats differ from those of later targets.
FloatFormat on_target(const Lane& in, FloatFormat format) {
  if (!in.wave.target().is(isa::Architecture::gfx942)) return format;
  return format == fp8 ? fp8_fnuz : format == bf8 ? bf8_fnuz : format;
}

double unpack(const Lane& in, unsigned index, FloatFormat format) {
  return decode_float(static_cast<std::uint64_t>(element(in.a, index, format.bits())),
                      on_target(in, format), conversion_rules(in.wave, format));
}

Integer pack_floats(const Lane& in, double low, double high, FloatFormat format,
                    Rounding rounding = Rounding::nearest_even) {
  FloatRules rules = conversion_rules(in.wave, format);
  rules.rounding = rounding;
  const auto encode = [&](double value) {
    // FP16_OVFL leaves an infinity alone in 16 bits, but not in 8.
    if (std::isinf(value) && format.bits() == 8) value = std::copysign(0x1p64, value);
    return encode_float(value, on_target(in, format), rules);
  };
  return pack(encode(low), encode(high), format.bits());
}

template <const FloatFormat& from>
double widen(Lane& in) {
  return unpack(in, 0, from);
}

template <const FloatFormat& to>
Integer narrow_two(Lane& in) {
  return pack_floats(in, in.x, in.y, to);
}

/// Between two formats, of which the source has both values in one dword.
template <const FloatFormat& from, const FloatFormat& to>
Integer convert_two(Lane& in) {
  return pack_floats(in, unpack(in, 0, from), unpack(in, 1, from), to);
}

template <Type::Kind kind>
Integer saturate_to_nibbles(Lane& in) {
  Integer packed = 0;
  for (unsigned index = 0; index < 4; ++index) {
    const Integer byte = element(in.a, index, 8);
    const Integer value = kind == signed_int ? sign_extend(byte, 8) : byte;
    packed |= (saturate(value, {kind, 4}) & 15) << (4 * index);
  }
  return packed;
}

Integer widen_scaled(const Lane& in, FloatFormat from, FloatFormat to) {
  const double scale = scale_of(in.b);
  return pack_floats(in, unpack(in, 0, from) * scale, unpack(in, 1, from) * scale, to);
}

Integer narrow_scaled(const Lane& in, FloatFormat to) {
  return pack_floats(in, in.x / scale_of(in.c), in.y / scale_of(in.c), to);
}

Integer narrow_scaled(const Lane& in, FloatFormat from, FloatFormat to) {
  const double scale = scale_of(in.b);
  return pack_floats(in, unpack(in, 0, from) / scale, unpack(in, 1, from) / scale, to);
}

}  // namespace

double scale_of(Integer bits) {
  const auto exponent = static_cast<int>(bits >> 23 & 0xff);
  return exponent == 0xff ? nan_from({}) : std::ldexp(1.0, exponent - 127);
}

FloatRules conversion_rules(const Wave& wave, FloatFormat format) {
  FloatRules rules = wave.float_rules(format.bits());
  rules.rounding = Rounding::nearest_even;
  if (format != float16 && format != float32)
    rules.keeps_denormal_sources = rules.keeps_denormal_results = true;
  return rules;
}

std::span<const Operation> conversion_operations() {
  // clang-format off
  static const Operation rows[] = {
    {"CVT_F16_F32", {f16, {f32}}, from_float},
    {"CVT_F32_F16 CVT_F32_F64", {f32, {own}}, from_float},
    {"CVT_F64_F32", {f64, {f32}}, from_float},
    {"CVT_F32_BF16", {f32, {b16}}, widen<bfloat16>, keeps_denormal_results},
    {"CVT_I16_F16", {i16, {f16}}, from_float},
    {"CVT_U16_F16", {u16, {f16}}, from_float},
    {"CVT_I32_F32 CVT_I32_F64", {i32, {own}}, from_float},
    {"CVT_U32_F32 CVT_U32_F64", {u32, {own}}, from_float},
    {"CVT_FLR_I32_F32 CVT_FLOOR_I32_F32", {i32, {f32}}, [](Lane& in) { return std::floor(in.x); }},
    {"CVT_RPI_I32_F32 CVT_NEAREST_I32_F32", {i32, {f32}},
     [](Lane& in) { return std::floor(in.x + 0.5); }},
    {"CVT_F16_I16 CVT_F16_U16", {f16, {own}}, from_integer},
    {"CVT_F32_I32 CVT_F32_U32", {f32, {own}}, from_integer},
    {"CVT_F64_I32 CVT_F64_U32", {f64, {own}}, from_integer},
    {"CVT_F32_UBYTE0", {f32, {u32}}, [](Lane& in) { return from_byte(in, 0); }},
    {"CVT_F32_UBYTE1", {f32, {u32}}, [](Lane& in) { return from_byte(in, 1); }},
    {"CVT_F32_UBYTE2", {f32, {u32}}, [](Lane& in) { return from_byte(in, 2); }},
    {"CVT_F32_UBYTE3", {f32, {u32}}, [](Lane& in) { return from_byte(in, 3); }},
    {"CVT_OFF_F32_I4", {f32, {u32}},
     [](Lane& in) { return static_cast<double>(sign_extend(in.a, 4)) / 16; }},
    {"CVT_I32_I16 CVT_U32_U16", {b32, {own}}, [](Lane& in) { return in.a; }},
    {"CVT_NORM_I16_F16", {i16, {f16}}, [](Lane& in) { return normalised(in.x, i16); }},
    {"CVT_NORM_U16_F16", {u16, {f16}}, [](Lane& in) { return normalised(in.x, u16); }},

    {"PACK_B32_F16", {b32, {f16, f16}}, pack_halves},
    {"CVT_PK_F16_F32", {b32, {f32, f32}}, narrow_two<float16>},
    {"CVT_PK_BF16_F32", {b32, {f32, f32}}, narrow_two<bfloat16>},
    {"CVT_PKRTZ_F16_F32 CVT_PK_RTZ_F16_F32", {b32, {f32, f32}},
     [](Lane& in) { return pack_floats(in, in.x, in.y, float16, Rounding::toward_zero); }},
    {"CVT_PKNORM_I16_F16 CVT_PKNORM_I16_F32 CVT_PK_NORM_I16_F16 CVT_PK_NORM_I16_F32",
     {b32, {own, own}}, [](Lane& in) { return pack_normalised(in, i16); }},
    {"CVT_PKNORM_U16_F16 CVT_PKNORM_U16_F32 CVT_PK_NORM_U16_F16 CVT_PK_NORM_U16_F32",
     {b32, {own, own}}, [](Lane& in) { return pack_normalised(in, u16); }},
    {"CVT_PK_I16_I32", {b32, {i32, i32}}, [](Lane& in) { return pack_saturated(in.a, in.b, i16); }},
    {"CVT_PK_U16_U32", {b32, {u32, u32}}, [](Lane& in) { return pack_saturated(in.a, in.b, u16); }},
    {"CVT_PK_I16_F32", {b32, {f32, f32}},
     [](Lane& in) { return pack(truncate(in.x, i16), truncate(in.y, i16), 16); }},
    {"CVT_PK_U16_F32", {b32, {f32, f32}},
     [](Lane& in) { return pack(truncate(in.x, u16), truncate(in.y, u16), 16); }},
    {"CVT_PK_U8_F32", {b32, {f32, u32, u32}}, insert_byte},
    {"CVT_PKACCUM_U8_F32", {b32, {f32, u32, u32}}, insert_byte, accumulates},
    {"SAT_PK_U8_I16", {b16, {i32}},
     [](Lane& in) { return pack_saturated(sign_extend(in.a, 16), in.a >> 16, u8); },
     zeroes_other_half},
    {"SAT_PK4_I4_I8", {b16, {u32}}, saturate_to_nibbles<signed_int>},
    {"SAT_PK4_U4_U8", {b16, {u32}}, saturate_to_nibbles<unsigned_int>},
    {"ASHR_PK_I8_I32", {b16, {i32, i32, u32}},
     [](Lane& in) { return pack_saturated(in.a >> (in.c & 31), in.b >> (in.c & 31), i8); }},
    {"ASHR_PK_U8_I32", {b16, {i32, i32, u32}},
     [](Lane& in) { return pack_saturated(in.a >> (in.c & 31), in.b >> (in.c & 31), u8); }},

    {"CVT_F32_FP8 CVT_F32_FP8_OP_SEL", {f32, {b8}}, widen<fp8>},
    {"CVT_F32_BF8 CVT_F32_BF8_OP_SEL", {f32, {b8}}, widen<bf8>},
    {"CVT_PK_F32_FP8", {b64, {b16}}, convert_two<fp8, float32>},
    {"CVT_PK_F32_BF8", {b64, {b16}}, convert_two<bf8, float32>},
    {"CVT_PK_FP8_F32", {b16, {f32, f32}}, narrow_two<fp8>},
    {"CVT_PK_BF8_F32", {b16, {f32, f32}}, narrow_two<bf8>},
    {"CVT_F16_FP8", {f16, {b8}}, widen<fp8>},
    {"CVT_F16_BF8", {f16, {b8}}, widen<bf8>},
    {"CVT_PK_F16_FP8", {b32, {b16}}, convert_two<fp8, float16>},
    {"CVT_PK_F16_BF8", {b32, {b16}}, convert_two<bf8, float16>},
    {"CVT_PK_FP8_F16", {b16, {u32}}, convert_two<float16, fp8>},
    {"CVT_PK_BF8_F16", {b16, {u32}}, convert_two<float16, bf8>},
  };
  // clang-format on
  return rows;
}

std::span<const Operation> scaled_conversions() {
  // clang-format off
  static const Operation rows[] = {
    {"F32_FP8", {b32, {b8, b32}}, [](Lane& in) { return widen_scaled(in, fp8, float32); }},
    {"F32_BF8", {b32, {b8, b32}}, [](Lane& in) { return widen_scaled(in, bf8, float32); }},
    {"F16_FP8", {b16, {b8, b32}}, [](Lane& in) { return widen_scaled(in, fp8, float16); }},
    {"F16_BF8", {b16, {b8, b32}}, [](Lane& in) { return widen_scaled(in, bf8, float16); }},
    {"PK_F32_FP8", {b64, {b16, b32}}, [](Lane& in) { return widen_scaled(in, fp8, float32); }},
    {"PK_F32_BF8", {b64, {b16, b32}}, [](Lane& in) { return widen_scaled(in, bf8, float32); }},
    {"PK_F32_FP4", {b64, {b8, b32}}, [](Lane& in) { return widen_scaled(in, fp4, float32); }},
    {"PK_F16_FP8", {b32, {b16, b32}}, [](Lane& in) { return widen_scaled(in, fp8, float16); }},
    {"PK_F16_BF8", {b32, {b16, b32}}, [](Lane& in) { return widen_scaled(in, bf8, float16); }},
    {"PK_F16_FP4", {b32, {b8, b32}}, [](Lane& in) { return widen_scaled(in, fp4, float16); }},
    {"PK_BF16_FP8", {b32, {b16, b32}}, [](Lane& in) { return widen_scaled(in, fp8, bfloat16); }},
    {"PK_BF16_BF8", {b32, {b16, b32}}, [](Lane& in) { return widen_scaled(in, bf8, bfloat16); }},
    {"PK_BF16_FP4", {b32, {b8, b32}}, [](Lane& in) { return widen_scaled(in, fp4, bfloat16); }},
    {"PK_FP8_F32", {b16, {f32, f32, b32}}, [](Lane& in) { return narrow_scaled(in, fp8); }},
    {"PK_BF8_F32", {b16, {f32, f32, b32}}, [](Lane& in) { return narrow_scaled(in, bf8); }},
    {"PK_FP4_F32", {b8, {f32, f32, b32}}, [](Lane& in) { return narrow_scaled(in, fp4); }},
    {"PK_FP8_F16", {b16, {u32, b32}}, [](Lane& in) { return narrow_scaled(in, float16, fp8); }},
    {"PK_BF8_F16", {b16, {u32, b32}}, [](Lane& in) { return narrow_scaled(in, float16, bf8); }},
    {"PK_FP4_F16", {b8, {u32, b32}}, [](Lane& in) { return narrow_scaled(in, float16, fp4); }},
    {"PK_FP8_BF16", {b16, {u32, b32}}, [](Lane& in) { return narrow_scaled(in, bfloat16, fp8); }},
    {"PK_BF8_BF16", {b16, {u32, b32}}, [](Lane& in) { return narrow_scaled(in, bfloat16, bf8); }},
    {"PK_FP4_BF16", {b8, {u32, b32}}, [](Lane& in) { return narrow_scaled(in, bfloat16, fp4); }},
  };
  // clang-format on
  return rows;
}

}  // namespace wavehone::emulator::vector
