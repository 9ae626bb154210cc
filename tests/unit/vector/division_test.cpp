// The sequence that compilers emit for a division gives the correctly rounded quotient.
#include <cmath>
#include <random>

#include <gtest/gtest.h>

#include "emulator/vector/operation.h"

namespace wavehone::emulator::vector {
namespace {

class Division : public testing::Test {
 protected:
  /// Random sign and fraction; the exponents at both ends come more often than the others.
  double draw() {
    const std::uint64_t top = (std::uint64_t{1} << format.exponent_bits) - 1;
    const std::uint64_t near = random() % 4;
    const std::array exponents = {near, top - near, top / 2 + near, random() % top, random() % top};
    const std::uint64_t fraction = random() >> (64 - format.fraction_bits);
    return decode_float((random() & format.sign_bit()) |
                            exponents.at(random() % 5) << format.fraction_bits |
                            (random() % 8 == 0 ? 0 : fraction),
                        format);
  }

  [[nodiscard]] double round(double value) const {
    return decode_float(encode_float(value, format), format);
  }
  [[nodiscard]] double fma(double a, double b, double c) const {
    return round(fused_multiply_add(a, b, c, format, Rounding::nearest_even));
  }

  double apply(std::string_view name, double x, double y, double z, bool& flag) const {
    Lane in{.wave = wave, .format = format, .flag = flag, .x = x, .y = y, .z = z};
    in.b = encode_float(y, format);
    in.c = encode_float(z, format);
    const double result = round(find_operation(name)->floating(in));
    flag = in.flag;
    return result;
  }

  [[nodiscard]] double divide(double numerator, double denominator) const {
    bool unused = false;
    bool flag = false;
    const double d = apply("DIV_SCALE_F32", denominator, denominator, numerator, unused);
    const double n = apply("DIV_SCALE_F32", numerator, denominator, numerator, flag);
    double reciprocal = round(1 / d);
    reciprocal = fma(fma(-d, reciprocal, 1), reciprocal, reciprocal);
    if (format == float64) reciprocal = fma(fma(-d, reciprocal, 1), reciprocal, reciprocal);
    double quotient = round(n * reciprocal);
    if (format == float32) quotient = fma(fma(-d, quotient, n), reciprocal, quotient);
    quotient = apply("DIV_FMAS_F32", fma(-d, quotient, n), reciprocal, quotient, flag);
    return apply("DIV_FIXUP_F32", quotient, denominator, numerator, unused);
  }

  void sweep(FloatFormat of) {
    format = of;
    for (int count = 0; count < 200'000; ++count) {
      const double numerator = draw();
      const double denominator = draw();
      // A double has bits enough that rounding a quotient of floats twice does no harm.
      const double expected = round(numerator / denominator);
      const double found = divide(numerator, denominator);
      if (std::isnan(expected) && std::isnan(found)) continue;
      ASSERT_EQ(encode_float(found, format), encode_float(expected, format))
          << std::hexfloat << numerator << " / " << denominator;
    }
  }

  FloatFormat format;
  std::mt19937_64 random{1};  // NOLINT(bugprone-random-generator-seed)
  Memory memory;
  Workgroup group;
  Wave wave{isa::Target::of(isa::require_chip("gfx900")), {}, memory, group};
};

TEST_F(Division, SinglePrecision) { sweep(float32); }
TEST_F(Division, DoublePrecision) { sweep(float64); }

}  // namespace
}  // namespace wavehone::emulator::vector
