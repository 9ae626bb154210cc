// The conditions of `v_cmp` and `v_cmpx`.
#include <cmath>

#include "emulator/vector/operation.h"

namespace wavehone::emulator::vector {
namespace {

using namespace types;

constexpr Signature two{nothing, {own, own}};

bool less(const Lane& in) { return in.has_floats ? in.x < in.y : in.a < in.b; }
bool equal(const Lane& in) { return in.has_floats ? in.x == in.y : in.a == in.b; }
bool greater(const Lane& in) { return in.has_floats ? in.x > in.y : in.a > in.b; }

/// The bit of src1's class mask that corresponds to src0's class. MODE flushes nothing here.
unsigned class_bit(const Lane& in) {
  const double value = decode_float(static_cast<std::uint64_t>(in.a), in.format);
  if (std::isnan(value)) return is_signalling(value) ? 0 : 1;
  const bool is_denormal = std::abs(value) < std::ldexp(1.0, 1 - in.format.bias);
  const unsigned size = std::isinf(value) ? 3 : !is_denormal ? 2 : value != 0 ? 1 : 0;
  return std::signbit(value) ? 5 - size : 6 + size;
}

}  // namespace

std::span<const Operation> comparisons() {
  static const Operation rows[] = {
      {"F", two, [](Lane&) { return false; }},
      {"T TRU", two, [](Lane&) { return true; }},
      {"LT", two, [](Lane& in) { return less(in); }},
      {"EQ", two, [](Lane& in) { return equal(in); }},
      {"GT", two, [](Lane& in) { return greater(in); }},
      {"LE", two, [](Lane& in) { return less(in) || equal(in); }},
      {"GE", two, [](Lane& in) { return greater(in) || equal(in); }},
      {"LG NE", two, [](Lane& in) { return less(in) || greater(in); }},
      {"NLT", two, [](Lane& in) { return !less(in); }},
      {"NEQ", two, [](Lane& in) { return !equal(in); }},
      {"NGT", two, [](Lane& in) { return !greater(in); }},
      {"NLE", two, [](Lane& in) { return !less(in) && !equal(in); }},
      {"NGE", two, [](Lane& in) { return !greater(in) && !equal(in); }},
      {"NLG", two, [](Lane& in) { return !less(in) && !greater(in); }},
      {"O", two, [](Lane& in) { return !std::isunordered(in.x, in.y); }},
      {"U", two, [](Lane& in) { return std::isunordered(in.x, in.y); }},
      {"CLASS", {nothing, {own, b16}}, [](Lane& in) { return (in.b >> class_bit(in) & 1) != 0; }},
  };
  return rows;
}

}  // namespace wavehone::emulator::vector
