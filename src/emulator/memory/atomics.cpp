#include "emulator/memory/atomics.h"

#include <algorithm>
#include <cmath>
#include <string>

#include "emulator/bit_fields.h"
#include "emulator/float_formats.h"

namespace wavehone::emulator::memory {
namespace {

using In = const AtomicSources&;
using Bits = std::uint64_t;

bool data_is_less(In in) { return signed_field(in.data, in.bits) < signed_field(in.old, in.bits); }

FloatFormat format_of(In in) { return in.bits == 64 ? float64 : float32; }
double number(In in, Bits bits) { return decode_float(bits, format_of(in), in.rules); }

Bits float_sum(Bits old, Bits data, FloatFormat format, const FloatRules& rules) {
  const double a = decode_float(old, format, rules);
  const double b = decode_float(data, format, rules);
  const double sum = format == float64 ? a + b : add_round_to_odd(a, b);
  return encode_float(std::isnan(sum) ? nan_from({a, b}) : sum, format, rules);
}

/// The 64-bit adder never flushes.
Bits add_floats(In in) {
  return float_sum(in.old, in.data, format_of(in), in.bits == 64 ? FloatRules{} : in.rules);
}

Bits add_pairs(In in, FloatFormat format) {
  return float_sum(in.old >> 16U, in.data >> 16U, format, in.rules) << 16U |
         float_sum(in.old, in.data, format, in.rules);
}

/// A number wins over a NaN, and -0 is below +0.
Bits min_or_max(In in, bool wants_lesser) {
  const double old = number(in, in.old);
  const double data = number(in, in.data);
  if (std::isunordered(old, data)) return std::isnan(data) ? in.old : in.data;
  const bool is_below = data < old || (data == old && std::signbit(data));
  return is_below == wants_lesser ? in.data : in.old;
}

Bits store_if_equal(In in, Bits expected, Bits value) {
  return number(in, in.old) == number(in, expected) ? value : in.old;
}

// clang-format off
constexpr auto atomics = std::to_array<Atomic>({
    {"SWAP", "WRXCHG_B#", [](In in) { return in.data; }},
    {"ADD",  "ADD_U#",  [](In in) { return in.old + in.data; }},
    {"SUB",  "SUB_U#",  [](In in) { return in.old - in.data; }},
    {"",     "RSUB_U#", [](In in) { return in.data - in.old; }},
    {"SMIN", "MIN_I#",  [](In in) { return data_is_less(in) ? in.data : in.old; }},
    {"SMAX", "MAX_I#",  [](In in) { return data_is_less(in) ? in.old : in.data; }},
    {"UMIN", "MIN_U#",  [](In in) { return std::min(in.old, in.data); }},
    {"UMAX", "MAX_U#",  [](In in) { return std::max(in.old, in.data); }},
    {"AND",  "AND_B#",  [](In in) { return in.old & in.data; }},
    {"OR",   "OR_B#",   [](In in) { return in.old | in.data; }},
    {"XOR",  "XOR_B#",  [](In in) { return in.old ^ in.data; }},
    {"INC",  "INC_U#",  [](In in) { return in.old >= in.data ? 0 : in.old + 1; }},
    {"DEC",  "DEC_U#",
     [](In in) { return in.old == 0 || in.old > in.data ? in.data : in.old - 1; }},
    {"CSUB",     "SUB_CLAMP_U#", [](In in) { return in.old - std::min(in.old, in.data); }},
    {"CSUB_U32", "",             [](In in) { return in.old - std::min(in.old, in.data); }},
    {"COND_SUB_U32", "COND_SUB_U#",
     [](In in) { return in.old >= in.data ? in.old - in.data : in.old; }},
    {"", "MSKOR_B#", [](In in) { return (in.old & ~in.data) | in.second; }, 2},
    {"", "WRAP_B#",
     [](In in) { return in.old >= in.data ? in.old - in.data : in.old + in.second; }, 2},

    // gfx11 renamed ds_cmpst to ds_cmpstore, and gave it the operand order of the other memories.
    {"CMPSWAP",  "CMPSTORE_B#", [](In in) { return in.old == in.second ? in.data : in.old; }, 2},
    {"",         "CMPST_B#",    [](In in) { return in.old == in.data ? in.second : in.old; }, 2},
    {"FCMPSWAP", "CMPSTORE_F#", [](In in) { return store_if_equal(in, in.second, in.data); }, 2},
    {"",         "CMPST_F#",    [](In in) { return store_if_equal(in, in.data, in.second); }, 2},

    {"ADD_F32", "ADD_F#", add_floats},
    {"ADD_F64", "",       add_floats},
    {"FMIN",    "MIN_F#", [](In in) { return min_or_max(in, true); }},
    {"MIN_F64", "",       [](In in) { return min_or_max(in, true); }},
    {"FMAX",    "MAX_F#", [](In in) { return min_or_max(in, false); }},
    {"MAX_F64", "",       [](In in) { return min_or_max(in, false); }},
    {"PK_ADD_F16",  "PK_ADD_F16",  [](In in) { return add_pairs(in, float16); }},
    {"PK_ADD_BF16", "PK_ADD_BF16", [](In in) { return add_pairs(in, bfloat16); }},
});
// clang-format on

const Atomic* find(std::string_view name, std::string_view Atomic::* column) {
  const auto* const row = std::ranges::find(atomics, name, column);
  return row == atomics.end() ? nullptr : row;
}

}  // namespace

const Atomic* find_memory_atomic(std::string_view name) {
  if (name.ends_with("_X2")) name.remove_suffix(3);
  return find(name, &Atomic::name);
}

const Atomic* find_lds_atomic(std::string_view name) {
  if (!name.ends_with("32") && !name.ends_with("64")) return find(name, &Atomic::lds_name);
  return find(std::string(name.substr(0, name.size() - 2)) + '#', &Atomic::lds_name);
}

}  // namespace wavehone::emulator::memory
