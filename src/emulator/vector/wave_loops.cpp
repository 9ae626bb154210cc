#include "emulator/vector/wave_loops.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <type_traits>

#include "emulator/float_bits.h"
#include "support/text.h"

namespace wavehone::emulator::vector {
namespace {

using namespace float_bits;
using U32 = std::uint32_t;
using I32 = std::int32_t;
using U64 = std::uint64_t;
using I64 = std::int64_t;

/// One lane of a loop. The compiler drops the fields that an operation does not use.
struct Word {
  [[nodiscard]] float x() const { return float_of(a); }
  [[nodiscard]] float y() const { return float_of(b); }
  [[nodiscard]] float z() const { return float_of(c); }
  [[nodiscard]] I32 signed_a() const { return static_cast<I32>(a); }
  [[nodiscard]] I32 signed_b() const { return static_cast<I32>(b); }
  [[nodiscard]] U64 wide_a() const { return U64{a_high} << 32U | a; }
  [[nodiscard]] U64 wide_b() const { return U64{b_high} << 32U | b; }
  [[nodiscard]] U64 wide_c() const { return U64{c_high} << 32U | c; }

  /// Leaves the instruction to the per-lane code, if `condition` holds in an active lane.
  void decline_if(bool condition) { is_declined |= U32{condition}; }

  U32 a, b, c;
  U32 a_high, b_high, c_high;
  U32 field;
  U32 flag_in;  ///< 0 or 1
  bool flag_out = false;
  U32 is_declined = 0;
};

/// Works on 32 lanes at a time, so that masks are as wide as values.
template <typename Compute>
[[gnu::always_inline, gnu::flatten]] inline void loop(const LoopSources& sources,
                                                      LoopResults& __restrict results) {
  const auto [a, b, c] = sources.low;
  const auto [a_high, b_high, c_high] = sources.high;
  const U32 field = sources.field;
  results.flags = results.declined = 0;
  for (std::size_t first = 0; first < sources.lanes; first += 32) {
    const auto flags_in = static_cast<U32>(sources.flags >> first);
    U32 flags = 0;
    U32 declined = 0;
#pragma GCC unroll 1
    for (U32 offset = 0; offset < 32; ++offset) {
      const std::size_t lane = first + offset;
      Word in{(*a)[lane],      (*b)[lane],      (*c)[lane], (*a_high)[lane],
              (*b_high)[lane], (*c_high)[lane], field,      flags_in >> offset & 1U};
      const auto value = Compute{}(in);
      using Value = std::remove_const_t<decltype(value)>;
      if constexpr (std::is_same_v<Value, bool>) {
        in.flag_out = value;
      } else if constexpr (std::is_same_v<Value, float>) {
        in.decline_if(std::isnan(value));  // the host propagates other payloads
        results.low[lane] = bits_of(value);
      } else {
        results.low[lane] = static_cast<U32>(value);
        if constexpr (sizeof(Value) == 8) results.high[lane] = static_cast<U32>(value >> 32U);
      }
      flags |= U32{in.flag_out} << offset;
      declined |= in.is_declined << offset;
    }
    results.flags |= LaneMask{flags} << first;
    results.declined |= LaneMask{declined} << first;
  }
}

struct Row {
  template <typename Compute>
  Row(std::string_view all_names, Compute /*lambda*/)
      : names(all_names), select(Multiversioned<&loop<Compute>>::select) {}

  std::string_view names;  ///< as in `Operation`
  decltype(WaveLoop::run) (*select)(HostSimd);
};

U32 add_with_carry(Word& in) {
  const U32 sum = in.a + in.b;
  const U32 total = sum + in.flag_in;
  in.flag_out = sum < in.a || total < sum;
  return total;
}

U32 subtract_with_borrow(Word& in, U32 left, U32 right) {
  in.flag_out = left < right || left - right < in.flag_in;
  return left - right - in.flag_in;
}

U64 wide_multiply_add(Word& in) {
  const U64 sum = U64{in.a} * in.b + in.wide_c();
  in.flag_out = sum < in.wide_c();
  return sum;
}

/// The flag is the sign of the exact sum. Only terms of different signs can make it differ from
/// the sign of either term, and their sum cannot overflow.
U64 signed_wide_multiply_add(Word& in) {
  const auto product = static_cast<U64>(I64{in.signed_a()} * in.signed_b());
  const U64 sum = product + in.wide_c();
  in.flag_out = ((product & in.wide_c()) | ((product ^ in.wide_c()) & sum)) >> 63U != 0;
  return sum;
}

U32 bit_field(const Word& in) { return in.a >> (in.b & 31U) & ((1U << (in.c & 31U)) - 1); }

U32 signed_bit_field(const Word& in) {
  const U32 mask = (1U << (in.c & 31U)) - 1;
  const U32 top = (mask + 1) >> 1U;
  return ((static_cast<U32>(in.signed_a() >> (in.b & 31U)) & mask) ^ top) - top;
}

U32 blend(U32 mask, U32 if_set, U32 if_clear) { return (mask & if_set) | (~mask & if_clear); }

[[gnu::always_inline]] inline U32 look_up_bits(const Word& in) {
  const auto by_c = [&](unsigned row) {
    return blend(in.c, 0U - (in.field >> (row + 1) & 1U), 0U - (in.field >> row & 1U));
  };
  return blend(in.a, blend(in.b, by_c(6), by_c(4)), blend(in.b, by_c(2), by_c(0)));
}

/// Declines the selectors that replicate a sign.
[[gnu::always_inline]] inline U32 permuted_byte(Word& in, unsigned shift) {
  const U32 selector = in.c >> shift & 0xffU;
  in.decline_if(selector - 8 < 4);
  const U32 byte = blend(0U - (selector >> 2U & 1U), in.a, in.b) >> 8 * (selector & 3U) & 0xffU;
  return (selector < 12 ? byte : selector == 12 ? 0 : 0xffU) << shift;
}

[[gnu::always_inline]] inline U32 permute_bytes(Word& in) {
  return permuted_byte(in, 0) | permuted_byte(in, 8) | permuted_byte(in, 16) |
         permuted_byte(in, 24);
}

// Equal numbers differ only as 0 and -0 do, of which -0 is the lesser.
float least(Word& in, float p, float q) {
  in.decline_if(std::isunordered(p, q));
  return p == q ? float_of(bits_of(p) | bits_of(q)) : p < q ? p : q;
}

float greatest(Word& in, float p, float q) {
  in.decline_if(std::isunordered(p, q));
  return p == q ? float_of(bits_of(p) & bits_of(q)) : p > q ? p : q;
}

/// For the operations that flush denormals in every mode.
float without_denormals(Word& in, float result) {
  in.decline_if(is_denormal(in.a));
  in.decline_if(is_denormal(bits_of(result)));
  return result;
}

double times_power_of_two(double value, int exponent) {
  return value * std::bit_cast<double>(static_cast<U64>(exponent + float64.bias) << 52U);
}

/// The Taylor series of 2^x. For |x| <= 1, its relative error is below 2^-43.
constexpr auto exp2_series = [] {
  std::array<double, 14> terms{1};
  for (unsigned n = 1; n < terms.size(); ++n) terms[n] = terms[n - 1] * std::numbers::ln2 / n;
  return terms;
}();

/// Ziv's rounding test: an approximation rounds to the same float as the host's `exp2` does,
/// unless it lies within its error of the midpoint between two floats.
[[gnu::always_inline]] inline float exponential(Word& in) {
  in.decline_if(is_nan(in.a));
  const float above = in.x() > -200 ? in.x() : -200;
  const float x = above < 200 ? above : 200;
  const auto whole = static_cast<int>(x);
  const double fraction = x - static_cast<float>(whole);
  double sum = 0;
#pragma GCC unroll 16
  for (std::size_t n = 1; n <= exp2_series.size(); ++n)
    sum = sum * fraction + exp2_series[exp2_series.size() - n];

  constexpr U32 midpoint = 1U << 28U;  // a double has 29 more bits than a float
  constexpr U32 error = 1U << 12U;
  const auto dropped = static_cast<U32>(std::bit_cast<U64>(sum)) % (2 * midpoint);
  in.decline_if(dropped - (midpoint - error) < 2 * error);
  // A denormal result is flushed.
  return static_cast<float>(times_power_of_two(sum, x < -126 ? -200 : whole));
}

float load_exponent(const Word& in) {
  const int exponent = std::min(std::max(in.signed_b(), -300), 300);
  return static_cast<float>(times_power_of_two(in.x(), exponent));
}

/// Declines a division whose denominator, numerator or quotient is near either end of the range.
/// In any other division, `v_div_scale` and `v_div_fixup` have nothing to correct.
void decline_extreme_division(Word& in) {
  const auto is_outside = [](int value, int low, int high) {
    return static_cast<U32>(value - low) > static_cast<U32>(high - low);
  };
  in.decline_if(is_outside(exponent_field(in.b), 1, 252));
  in.decline_if(is_outside(exponent_field(in.c), 24, 254));
  in.decline_if(is_outside(exponent_field(in.c) - exponent_field(in.b), -125, 95));
}

/// Declines a value outside the range of a signed dword, and below `low`.
I32 to_integer(Word& in, float low) {
  const bool fits = in.x() >= low && in.x() < 0x1p31F;
  in.decline_if(!fits);
  return static_cast<I32>(fits ? in.x() : 0);
}

template <U32 (*narrow)(U32)>
[[gnu::always_inline]] inline U32 pack(Word& in) {
  in.decline_if(std::isunordered(in.x(), in.y()));
  return narrow(in.b) << 16U | narrow(in.a);
}

/// A comparison's field has a bit for each relation in which the condition holds.
enum Relation : std::uint8_t { less = 1, equal = 2, greater = 4, unordered = 8 };

template <typename Number>
bool compare(const Word& in, Number p, Number q) {
  const U32 relation = p < q ? less : p == q ? equal : p > q ? greater : unordered;
  return (in.field & relation) != 0;
}

/// By the set of relations, which is also the order of the hardware's opcodes.
constexpr std::array<std::string_view, 16> conditions = {
    "F", "LT",  "EQ",  "LE",  "GT",  "LG NE", "GE",  "O",
    "U", "NGE", "NLG", "NGT", "NLE", "NEQ",   "NLT", "T TRU"};

/// Named by their types alone.
std::span<const Row> comparison_rows() {
  static const Row rows[] = {
      {"F16 F32", [](Word& in) { return compare(in, in.x(), in.y()); }},
      {"U16 U32", [](Word& in) { return compare(in, in.a, in.b); }},
      {"I16 I32", [](Word& in) { return compare(in, in.signed_a(), in.signed_b()); }},
      {"U64", [](Word& in) { return compare(in, in.wide_a(), in.wide_b()); }},
      {"I64",
       [](Word& in) {
         return compare(in, static_cast<I64>(in.wide_a()), static_cast<I64>(in.wide_b()));
       }},
  };
  return rows;
}

std::span<const Row> integer_rows() {
  // clang-format off
  static const Row rows[] = {
    {"ADD_U16 ADD_I16 ADD_U32 ADD_I32 ADD_NC_U16 ADD_NC_U32 ADD_NC_I32 PK_ADD_U16 PK_ADD_I16",
     [](Word& in) { return in.a + in.b; }},
    {"SUB_U16 SUB_I16 SUB_U32 SUB_I32 SUB_NC_U16 SUB_NC_U32 SUB_NC_I32 PK_SUB_U16 PK_SUB_I16",
     [](Word& in) { return in.a - in.b; }},
    {"SUBREV_U16 SUBREV_U32 SUBREV_NC_U32", [](Word& in) { return in.b - in.a; }},
    {"ADD_CO_U32 ADDC_U32 ADD_CO_CI_U32", [](Word& in) { return add_with_carry(in); }},
    {"SUB_CO_U32 SUBB_U32 SUB_CO_CI_U32",
     [](Word& in) { return subtract_with_borrow(in, in.a, in.b); }},
    {"SUBREV_CO_U32 SUBBREV_U32 SUBREV_CO_CI_U32",
     [](Word& in) { return subtract_with_borrow(in, in.b, in.a); }},
    {"ADD3_U32", [](Word& in) { return in.a + in.b + in.c; }},
    {"XAD_U32", [](Word& in) { return (in.a ^ in.b) + in.c; }},
    {"LSHL_ADD_U32", [](Word& in) { return (in.a << (in.b & 31U)) + in.c; }},
    {"ADD_LSHL_U32", [](Word& in) { return (in.a + in.b) << (in.c & 31U); }},
    {"LSHL_ADD_U64",
     [](Word& in) { return (in.wide_a() << (in.b % 8 <= 4 ? in.b % 8 : 0)) + in.wide_c(); }},
    {"MUL_LO_U16 PK_MUL_LO_U16 MUL_LO_U32 MUL_U32_U24 MUL_I32_I24",
     [](Word& in) { return in.a * in.b; }},
    {"MUL_HI_U32 MUL_HI_U32_U24", [](Word& in) { return static_cast<U32>(U64{in.a} * in.b >> 32U); }},
    {"MUL_HI_I32 MUL_HI_I32_I24",
     [](Word& in) { return static_cast<U32>(I64{in.signed_a()} * in.signed_b() >> 32U); }},
    {"MAD_U16 MAD_I16 MAD_U32_U16 MAD_I32_I16 MAD_U32_U24 MAD_I32_I24",
     [](Word& in) { return in.a * in.b + in.c; }},
    {"MAD_U64_U32 MAD_NC_U64_U32", [](Word& in) { return wide_multiply_add(in); }},
    {"MAD_I64_I32", [](Word& in) { return signed_wide_multiply_add(in); }},
    {"MIN_U16 MIN_U32", [](Word& in) { return std::min(in.a, in.b); }},
    {"MAX_U16 MAX_U32", [](Word& in) { return std::max(in.a, in.b); }},
    {"MIN_I16 MIN_I32", [](Word& in) { return std::min(in.signed_a(), in.signed_b()); }},
    {"MAX_I16 MAX_I32", [](Word& in) { return std::max(in.signed_a(), in.signed_b()); }},
  };
  // clang-format on
  return rows;
}

std::span<const Row> bit_rows() {
  // clang-format off
  static const Row rows[] = {
    {"MOV_B16 MOV_B32 ACCVGPR_MOV_B32 ACCVGPR_READ_B32 ACCVGPR_WRITE_B32",
     [](Word& in) { return in.a; }},
    {"MOV_B64", [](Word& in) { return in.wide_a(); }},
    {"PK_MOV_B32", [](Word& in) { return U64{in.b} << 32U | in.a; }},
    {"CNDMASK_B16 CNDMASK_B32", [](Word& in) { return blend(0U - in.flag_in, in.b, in.a); }},
    {"NOT_B32", [](Word& in) { return ~in.a; }},
    {"AND_B16 AND_B32", [](Word& in) { return in.a & in.b; }},
    {"OR_B16 OR_B32", [](Word& in) { return in.a | in.b; }},
    {"XOR_B16 XOR_B32", [](Word& in) { return in.a ^ in.b; }},
    {"OR3_B32", [](Word& in) { return in.a | in.b | in.c; }},
    {"AND_OR_B32", [](Word& in) { return (in.a & in.b) | in.c; }},
    {"BFI_B32", [](Word& in) { return blend(in.a, in.b, in.c); }},
    {"BITOP3_B16 BITOP3_B32 BITOP2_B32", [](Word& in) { return look_up_bits(in); }},
    {"LSHLREV_B16 PK_LSHLREV_B16", [](Word& in) { return in.b << (in.a & 15U); }},
    {"LSHRREV_B16 ASHRREV_I16 PK_LSHRREV_B16 PK_ASHRREV_I16",
     [](Word& in) { return in.b >> (in.a & 15U); }},
    {"LSHLREV_B32", [](Word& in) { return in.b << (in.a & 31U); }},
    {"LSHRREV_B32", [](Word& in) { return in.b >> (in.a & 31U); }},
    {"ASHRREV_I32", [](Word& in) { return in.signed_b() >> (in.a & 31U); }},
    {"LSHLREV_B64", [](Word& in) { return in.wide_b() << (in.a & 63U); }},
    {"LSHRREV_B64", [](Word& in) { return in.wide_b() >> (in.a & 63U); }},
    {"ASHRREV_I64", [](Word& in) { return static_cast<I64>(in.wide_b()) >> (in.a & 63U); }},
    {"LSHL_OR_B32", [](Word& in) { return in.a << (in.b & 31U) | in.c; }},
    {"ALIGNBIT_B32",
     [](Word& in) { return static_cast<U32>((U64{in.a} << 32U | in.b) >> (in.c & 31U)); }},
    {"PERM_B32", [](Word& in) { return permute_bytes(in); }},
    {"BFE_U32", [](Word& in) { return bit_field(in); }},
    {"BFE_I32", [](Word& in) { return signed_bit_field(in); }},
  };
  // clang-format on
  return rows;
}

// A float has more than twice the precision of a half, so a sum or a product of halves may be
// rounded to a float first. An FMA of halves may not.
std::span<const Row> float_rows() {
  // clang-format off
  static const Row rows[] = {
    {"ADD_F16 ADD_F32 PK_ADD_F16 PK_ADD_F32", [](Word& in) { return in.x() + in.y(); }},
    {"SUB_F16 SUB_F32", [](Word& in) { return in.x() - in.y(); }},
    {"SUBREV_F16 SUBREV_F32", [](Word& in) { return in.y() - in.x(); }},
    {"MUL_F16 MUL_F32 PK_MUL_F16 PK_MUL_F32", [](Word& in) { return in.x() * in.y(); }},
    {"FMA_F32 FMAC_F32 FMAAK_F32 FMAMK_F32 PK_FMA_F32 FMA_MIX_F32 FMA_MIXLO_F16 FMA_MIXHI_F16",
     [](Word& in) { return std::fma(in.x(), in.y(), in.z()); }},
    {"MIN_F16 MIN_F32 PK_MIN_F16 MIN_NUM_F32 MINIMUM_F32",
     [](Word& in) { return least(in, in.x(), in.y()); }},
    {"MAX_F16 MAX_F32 PK_MAX_F16 MAX_NUM_F32 MAXIMUM_F32",
     [](Word& in) { return greatest(in, in.x(), in.y()); }},
    {"MIN3_F32 MIN3_NUM_F32 MINIMUM3_F32",
     [](Word& in) { return least(in, least(in, in.x(), in.y()), in.z()); }},
    {"MAX3_F32 MAX3_NUM_F32 MAXIMUM3_F32",
     [](Word& in) { return greatest(in, greatest(in, in.x(), in.y()), in.z()); }},
    {"TRUNC_F32", [](Word& in) { return std::trunc(in.x()); }},
    {"FLOOR_F32", [](Word& in) { return std::floor(in.x()); }},
    {"RNDNE_F32", [](Word& in) { return std::nearbyint(in.x()); }},
    {"LDEXP_F32", [](Word& in) { return load_exponent(in); }},
    {"EXP_F32", [](Word& in) { return exponential(in); }},
    {"RCP_F32 RCP_IFLAG_F32", [](Word& in) { return without_denormals(in, 1 / in.x()); }},
    {"SQRT_F32", [](Word& in) { return without_denormals(in, std::sqrt(in.x())); }},
    {"RSQ_F32",
     [](Word& in) { return without_denormals(in, static_cast<float>(1 / std::sqrt(double{in.x()}))); }},

    {"DIV_SCALE_F32", [](Word& in) { decline_extreme_division(in); return in.x(); }},
    {"DIV_FMAS_F32",
     [](Word& in) { in.decline_if(in.flag_in != 0); return std::fma(in.x(), in.y(), in.z()); }},
    {"DIV_FIXUP_F32", [](Word& in) {
       decline_extreme_division(in);
       in.decline_if(!is_finite(in.a));
       return blend(sign, in.b ^ in.c, in.a);
     }},

    {"CVT_F16_F32 CVT_F32_F16", [](Word& in) { return in.x(); }},
    {"CVT_F32_I32", [](Word& in) { return static_cast<float>(in.signed_a()); }},
    {"CVT_F32_U32", [](Word& in) { return static_cast<float>(in.a); }},
    {"CVT_F32_UBYTE0", [](Word& in) { return static_cast<float>(in.a & 0xffU); }},
    {"CVT_I32_F32", [](Word& in) { return to_integer(in, -0x1p31F); }},
    {"CVT_U32_F32", [](Word& in) { return to_integer(in, 0); }},
    {"PACK_B32_F16 CVT_PK_F16_F32", [](Word& in) { return pack<narrow_to_half>(in); }},
    {"CVT_PK_BF16_F32", [](Word& in) { return pack<narrow_to_bfloat>(in); }},
  };
  // clang-format on
  return rows;
}

std::optional<WaveLoop> find_in(std::span<const Row> rows, std::string_view name, unsigned field,
                                HostSimd level) {
  for (const Row& row : rows) {
    if (contains(row.names, name) && has_word(row.names, name))
      return WaveLoop{row.select(level), field};
  }
  return {};
}

}  // namespace

std::optional<WaveLoop> find_wave_loop(const DecodedOp& op, HostSimd level) {
  if (op.name.starts_with("CMP")) {
    const std::vector<std::string_view> words = split(op.name, '_');
    for (unsigned relations = 0; relations < conditions.size(); ++relations) {
      if (has_word(conditions[relations], words.at(1)))
        return find_in(comparison_rows(), words.back(), relations, level);
    }
    return {};
  }
  for (const std::span<const Row> rows : {integer_rows(), bit_rows(), float_rows()}) {
    if (const auto found = find_in(rows, op.name, op.field, level)) return found;
  }
  return {};
}

}  // namespace wavehone::emulator::vector
