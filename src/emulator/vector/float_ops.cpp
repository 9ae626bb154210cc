// Float arithmetic.
#include <algorithm>
#include <cmath>
#include <numbers>

#include "emulator/vector/operation.h"

namespace wavehone::emulator::vector {
namespace {

using namespace types;
using enum Quirk;

/// The manuals give this NaN for a function outside of its domain.
double invalid() { return -nan_from({}); }

double in_domain(const Lane& in, double result) {
  return std::isnan(in.x) ? in.x : std::isnan(result) ? invalid() : result;
}

double fused(Lane& in) { return in.fma(in.x, in.y, in.z); }

/// The old multiply-add rounds and flushes its product.
double unfused(Lane& in) {
  const FloatFormat format = in.format;
  const double product =
      decode_float(encode_float(in.product(in.x, in.y), format, in.rules), format);
  const double sum = in.fma(product, 1, in.z);
  return std::isnan(sum) ? nan_from({in.x, in.y, in.z}) : sum;
}

double in_single_precision(const Lane& in, double (*function)(Lane&), bool keeps_denormals) {
  Lane single = in;
  single.format = float32;
  single.rules = in.wave.float_rules(32);
  single.rules.keeps_denormal_results &= keeps_denormals;
  return decode_float(encode_float(function(single), float32, single.rules), float32);
}

/// In DirectX 9, zero times anything is zero.
bool has_zero_factor(const Lane& in) { return in.x == 0 || in.y == 0; }
double legacy_multiply(Lane& in) { return has_zero_factor(in) ? 0 : in.product(in.x, in.y); }
double legacy_unfused(Lane& in) { return has_zero_factor(in) ? in.fma(0, 0, in.z) : unfused(in); }
double legacy_fused(Lane& in) { return has_zero_factor(in) ? in.z : fused(in); }

double fraction(Lane& in) {
  if (!std::isfinite(in.x)) return in_domain(in, invalid());
  const double below_one = 1 - std::ldexp(0.5, -static_cast<int>(in.format.fraction_bits));
  return std::min(in.fma(in.x, 1, -std::floor(in.x)), below_one);
}

double mantissa(Lane& in) {
  int exponent = 0;
  return std::isfinite(in.x) ? std::frexp(in.x, &exponent) : in.x;
}

Integer exponent_of(Lane& in) {
  return std::isfinite(in.x) && in.x != 0 ? std::ilogb(in.x) + 1 : 0;
}

/// `value * 2^power` as a product of two normal doubles, so that only the product is rounded.
double scaled(const Lane& in, double value, Integer power) {
  if (!std::isfinite(value)) return value;
  int exponent = 0;
  const double significand = std::frexp(value, &exponent);
  const int reach = in.format.bias + static_cast<int>(in.format.fraction_bits) + 4;
  const auto total = static_cast<int>(std::clamp<Integer>(exponent + power, -reach, reach));
  return in.product(std::ldexp(significand, total / 2), std::ldexp(1.0, total - total / 2));
}

/// The sine of an angle in revolutions. The range reduction is exact, so that multiples of a
/// quarter turn give exactly 0 or +-1.
double sine(double turns) {
  const double angle = std::remainder(turns, 1.0);
  const double mirrored = std::abs(angle) > 0.25 ? std::copysign(0.5, angle) - angle : angle;
  return mirrored == 0 && turns != 0 ? 0 : std::sin(2 * std::numbers::pi * mirrored);
}

double cosine(double turns) { return sine(0.25 - std::abs(std::remainder(turns, 1.0))); }

/// The 1201 fraction bits of 2 / pi that the hardware holds.
constexpr std::array<std::uint64_t, 19> two_over_pi = {
    0xa2f9836e4e441529, 0xfc2757d1f534ddc0, 0xdb6295993c439041, 0xfe5163abdebbc561,
    0xb7246e3a424dd2e0, 0x06492eea09d1921c, 0xfe1deb1cb129a73e, 0xe88235f52ebb4484,
    0xe99c7026b45f7e41, 0x3991d639835339f4, 0x9c845f8bbdf9283b, 0x1ff897ffde05980f,
    0xef2f118b5a0a6d1f, 0x6d367ecf27cb09b7, 0x4f463f669e5fea2d, 0x7527bac7ebe5f17b,
    0x3d0739f78a5292ea, 0x6bfb5fb11f8d5d08, 0x56033046fc7b0000};

/// 53 bits of 2 / pi, from where they start to matter for reducing the first source.
double segment_of_two_over_pi(Lane& in) {
  const auto exponent = static_cast<int>(in.a >> 52 & 0x7ff);
  const int skipped = static_cast<int>(in.b & 31) * 53 + std::max(exponent - 1077, 0);
  const auto word = [](std::size_t index) -> __uint128_t {
    return index < two_over_pi.size() ? two_over_pi[index] : 0;
  };
  const auto first = static_cast<std::size_t>(skipped / 64);
  const __uint128_t window = (word(first) << 64U | word(first + 1)) << (skipped % 64);
  Lane truncating = in;
  truncating.rules.rounding = Rounding::toward_zero;
  return scaled(truncating, static_cast<double>(window >> (128 - 53)),
                (exponent >= 1968 ? 128 : 0) - 53 - skipped);
}

struct CubeFace {
  double id;
  double s;
  double t;
  double major_axis;
};

CubeFace face_of(const Lane& in) {
  const double x = in.x, y = in.y, z = in.z;
  if (std::abs(z) >= std::abs(x) && std::abs(z) >= std::abs(y))
    return z < 0 ? CubeFace{5, -x, -y, z} : CubeFace{4, x, -y, z};
  if (std::abs(y) >= std::abs(x)) return y < 0 ? CubeFace{3, x, -z, y} : CubeFace{2, x, z, y};
  return x < 0 ? CubeFace{1, z, -y, x} : CubeFace{0, -z, -y, x};
}

}  // namespace

std::span<const Operation> float_operations() {
  // clang-format off
  static const Operation rows[] = {
    {"ADD_F16 ADD_F32 ADD_F64 PK_ADD_F16 PK_ADD_F32 PK_ADD_BF16", binary,
     [](Lane& in) { return in.fma(in.x, 1, in.y); }},
    {"SUB_F16 SUB_F32", binary, [](Lane& in) { return in.fma(in.x, 1, -in.y); }},
    {"SUBREV_F16 SUBREV_F32", binary, [](Lane& in) { return in.fma(in.y, 1, -in.x); }},
    {"MUL_F16 MUL_F32 MUL_F64 PK_MUL_F16 PK_MUL_F32 PK_MUL_BF16", binary,
     [](Lane& in) { return in.product(in.x, in.y); }},
    {"FMA_F16 FMA_F32 FMA_F64 FMAAK_F16 FMAAK_F32 FMAAK_F64 FMAMK_F16 FMAMK_F32 FMAMK_F64 "
     "PK_FMA_F16 PK_FMA_F32 PK_FMA_BF16", ternary, fused},
    {"FMAC_F16 FMAC_F32 FMAC_F64 PK_FMAC_F16", ternary, fused, accumulates},
    {"MAD_F16 MAD_F32 MADAK_F16 MADAK_F32 MADMK_F16 MADMK_F32", ternary, unfused, flushes},
    {"MAC_F16 MAC_F32", ternary, unfused, {flushes, accumulates}},
    {"MUL_LEGACY_F32 MUL_DX9_ZERO_F32", binary, legacy_multiply},
    {"MAD_LEGACY_F32", ternary, legacy_unfused, flushes},
    {"MAC_LEGACY_F32", ternary, legacy_unfused, {flushes, accumulates}},
    {"FMA_LEGACY_F32", ternary, legacy_fused, flushes},
    {"FMAC_LEGACY_F32", ternary, legacy_fused, {flushes, accumulates}},
    {"FMA_MIX_F32", ternary, fused, mixes},
    {"MAD_MIX_F32", ternary, unfused, {mixes, flushes_float32}},
    {"FMA_MIXLO_F16 FMA_MIXHI_F16", {f16, {f32, f32, f32}},
     [](Lane& in) { return in_single_precision(in, fused, true); }, {mixes, keeps_other_half}},
    {"FMA_MIX_F32_BF16", {f32, {f32, f32, f32}}, fused, {mixes, mixes_bfloats}},
    {"FMA_MIXLO_BF16 FMA_MIXHI_BF16", {bf16, {f32, f32, f32}},
     [](Lane& in) { return in_single_precision(in, fused, true); },
     {mixes, mixes_bfloats, keeps_other_half}},
    {"MAD_MIXLO_F16 MAD_MIXHI_F16", {f16, {f32, f32, f32}},
     [](Lane& in) { return in_single_precision(in, unfused, false); },
     {mixes, keeps_other_half, flushes_float32}},

    {"TRUNC_F16 TRUNC_F32 TRUNC_F64", unary, [](Lane& in) { return std::trunc(in.x); }},
    {"CEIL_F16 CEIL_F32 CEIL_F64", unary, [](Lane& in) { return std::ceil(in.x); }},
    {"FLOOR_F16 FLOOR_F32 FLOOR_F64", unary, [](Lane& in) { return std::floor(in.x); }},
    {"RNDNE_F16 RNDNE_F32 RNDNE_F64", unary, [](Lane& in) { return std::nearbyint(in.x); }},
    {"FRACT_F16 FRACT_F32 FRACT_F64", unary, fraction},
    {"FREXP_MANT_F16 FREXP_MANT_F32 FREXP_MANT_F64", unary, mantissa},
    {"FREXP_EXP_I16_F16", {i16, {f16}}, exponent_of},
    {"FREXP_EXP_I32_F32 FREXP_EXP_I32_F64", {i32, {own}}, exponent_of},
    {"LDEXP_F16", {f16, {f16, i16}}, [](Lane& in) { return scaled(in, in.x, in.b); }},
    {"LDEXP_F32 LDEXP_F64", {own, {own, i32}}, [](Lane& in) { return scaled(in, in.x, in.b); }},

    {"RCP_F16 RCP_F32 RCP_F64 RCP_IFLAG_F32 S_RCP_F16 S_RCP_F32 RCP_BF16", unary,
     [](Lane& in) { return in_domain(in, 1 / in.x); }, flushes_float32},
    {"SQRT_F16 SQRT_F32 SQRT_F64 S_SQRT_F16 S_SQRT_F32 SQRT_BF16", unary,
     [](Lane& in) { return in_domain(in, std::sqrt(in.x)); }, flushes_float32},
    {"RSQ_F16 RSQ_F32 RSQ_F64 S_RSQ_F16 S_RSQ_F32 RSQ_BF16", unary,
     [](Lane& in) { return in_domain(in, 1 / std::sqrt(in.x)); }, flushes_float32},
    {"EXP_F16 EXP_F32 S_EXP_F16 S_EXP_F32 EXP_BF16", unary,
     [](Lane& in) { return in_domain(in, std::exp2(in.x)); }, flushes_float32},
    {"LOG_F16 LOG_F32 S_LOG_F16 S_LOG_F32 LOG_BF16", unary,
     [](Lane& in) { return in_domain(in, std::log2(in.x)); }, flushes_float32},
    {"SIN_F16 SIN_F32 SIN_BF16", unary, [](Lane& in) { return in_domain(in, sine(in.x)); }},
    {"COS_F16 COS_F32 COS_BF16", unary, [](Lane& in) { return in_domain(in, cosine(in.x)); }},
    {"TANH_F16 TANH_F32 TANH_BF16", unary, [](Lane& in) { return in_domain(in, std::tanh(in.x)); }},
    {"TRIG_PREOP_F64", {f64, {f64, u32}}, segment_of_two_over_pi},

    {"CUBEID_F32", ternary, [](Lane& in) { return face_of(in).id; }, flushes},
    {"CUBESC_F32", ternary, [](Lane& in) { return face_of(in).s; }, flushes},
    {"CUBETC_F32", ternary, [](Lane& in) { return face_of(in).t; }, flushes},
    {"CUBEMA_F32", ternary, [](Lane& in) { return 2 * face_of(in).major_axis; }, flushes},
  };
  // clang-format on
  return rows;
}

}  // namespace wavehone::emulator::vector
