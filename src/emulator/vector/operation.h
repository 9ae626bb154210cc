// What a vector ALU operation computes in one lane, as a table row.
#pragma once

#include <array>
#include <span>
#include <string_view>

#include "emulator/float_formats.h"
#include "support/enum_set.h"

namespace wavehone::emulator::vector {

/// Wide enough for every exact result, so that carries and saturation are plain comparisons.
using Integer = __int128_t;

struct Type {
  enum class Kind : std::uint8_t {
    none,
    named,  ///< the type that ends the operation's name
    raw,    ///< bits, which never saturate
    unsigned_int,
    signed_int,
    floating,
    pair,  ///< two halves that VOP3P selects and negates one by one
  };

  [[nodiscard]] constexpr bool is(Kind other) const { return kind == other; }
  [[nodiscard]] constexpr FloatFormat format() const {
    if (is_bfloat) return bfloat16;
    return bits == 16 ? float16 : bits == 32 ? float32 : float64;
  }

  Kind kind = Kind::none;
  unsigned bits = 0;
  bool is_bfloat = false;
};

namespace types {
using enum Type::Kind;
inline constexpr Type nothing{}, own{named};
inline constexpr Type b8{raw, 8}, b16{raw, 16}, b32{raw, 32}, b64{raw, 64};
inline constexpr Type u16{unsigned_int, 16}, u24{unsigned_int, 24}, u32{unsigned_int, 32},
    u64{unsigned_int, 64};
inline constexpr Type i16{signed_int, 16}, i24{signed_int, 24}, i32{signed_int, 32},
    i64{signed_int, 64};
inline constexpr Type f16{floating, 16}, f32{floating, 32}, f64{floating, 64},
    bf16{floating, 16, true};
inline constexpr Type two16{pair, 32};
}  // namespace types

inline constexpr unsigned max_sources = 3;

struct Signature {
  Type result;
  std::array<Type, max_sources> sources;
};

inline constexpr Signature unary{types::own, {types::own}};
inline constexpr Signature binary{types::own, {types::own, types::own}};
inline constexpr Signature ternary{types::own, {types::own, types::own, types::own}};

enum class Quirk : std::uint8_t {
  reads_mask,
  writes_mask,
  accumulates,  ///< the last source is the destination
  flushes,      ///< denormals, whatever MODE says
  flushes_float32,
  keeps_denormal_sources,
  keeps_denormal_results,
  zeroes_other_half,  ///< on every target, unless the destination is a register half
  keeps_other_half,
  mixes,           ///< OP_SEL_HI makes a source a half-precision one
  mixes_bfloats,   ///< with `mixes`: that source is a bfloat16
  clamps_at_zero,  ///< CLAMP is a ReLU
  signs_in_neg,    ///< NEG says which sources are signed
  moves_dwords,    ///< OP_SEL picks a dword of each source
  reversed,        ///< hardware swaps the sources before DPP permutes one
  reversed_shift,  ///< the same, before gfx11
  relative_source,
  relative_destination,
  split_index,  ///< M0 holds separate source and destination indices
};
using Quirks = EnumSet<Quirk>;

/// One lane's sources, after their modifiers.
struct Lane {
  /// `p * q + r` and `p * q`, such that rounding them to `format` rounds only once.
  [[nodiscard]] double fma(double p, double q, double r) const {
    return fused_multiply_add(p, q, r, format, rules.rounding);
  }
  [[nodiscard]] double product(double p, double q) const {
    return fma(p, q, rules.rounding == Rounding::down ? 0.0 : -0.0);
  }

  const Wave& wave;
  FloatFormat format;  ///< of the result if it is a float, else of the first source
  FloatRules rules;    ///< for that format
  bool has_floats = false;
  unsigned bits = 0;   ///< of the result
  unsigned field = 0;  ///< a truth table, or the sources' signs
  unsigned index = 0;
  bool flag = false;            ///< in: the lane's bit of the input mask; out: of the output mask
  Integer a = 0, b = 0, c = 0;  ///< extended as their types say; a float's bits
  double x = 0, y = 0, z = 0;   ///< the same sources, where they are floats
};

/// A table row. If the result type is an integer, a double result is truncated and saturated.
struct Operation {
  Operation(std::string_view all_names, Signature with, Integer (*function)(Lane&), Quirks odd = {})
      : names(all_names), signature(with), integer(function), quirks(odd) {}
  Operation(std::string_view all_names, Signature with, double (*function)(Lane&), Quirks odd = {})
      : names(all_names), signature(with), floating(function), quirks(odd) {}
  Operation(std::string_view all_names, Signature with, bool (*function)(Lane&))
      : names(all_names), signature(with), test(function), quirks(Quirk::writes_mask) {}

  /// LLVM's names without "V_", separated by spaces. A "PK_" operation runs once for each half.
  std::string_view names;
  Signature signature;
  Integer (*integer)(Lane&) = nullptr;
  double (*floating)(Lane&) = nullptr;
  bool (*test)(Lane&) = nullptr;
  Quirks quirks;
};

std::span<const Operation> integer_operations();
std::span<const Operation> bit_operations();
std::span<const Operation> float_operations();
std::span<const Operation> min_max_operations();
std::span<const Operation> division_operations();
std::span<const Operation> conversion_operations();
std::span<const Operation> dot_operations();
/// Named without "CVT_SCALEF32_".
std::span<const Operation> scaled_conversions();
/// Named by their conditions alone: "LT" for "CMP_LT_F32" and "CMPX_LT_I16".
std::span<const Operation> comparisons();

/// The row for a name such as "ADD_F32", with the types that the name gives filled in.
std::optional<Operation> find_operation(std::string_view name);

constexpr Integer ones(Integer count) { return (Integer{1} << count) - 1; }

/// Element `index` of a value that is packed from elements of `bits` bits.
constexpr Integer element(Integer packed, unsigned index, unsigned bits) {
  return packed >> (index * bits) & ones(bits);
}

constexpr Integer sign_extend(Integer value, Integer bits) {
  const Integer sign = (ones(bits) + 1) >> 1;
  return ((value & ones(bits)) ^ sign) - sign;
}

Integer saturate(Integer value, Type type);

/// Toward zero, saturating; a NaN gives 0.
Integer truncate(double value, Type type);

/// The factor of a scaled conversion: only the exponent of the float in `bits` counts.
double scale_of(Integer bits);

/// Packed conversions round to nearest. Only the IEEE formats follow MODE's denormal bits.
FloatRules conversion_rules(const Wave& wave, FloatFormat format);

}  // namespace wavehone::emulator::vector
