// The float formats, against their published limits and the host's single precision.
#include <cmath>
#include <random>

#include <gtest/gtest.h>

#include "emulator/float_formats.h"

namespace wavehone::emulator {
namespace {

constexpr std::array narrow_formats = {float16,  bfloat16, fp8, bf8, fp8_fnuz,
                                       bf8_fnuz, fp6,      bf6, fp4};

std::uint64_t rounded(double value, FloatFormat format, Rounding rounding) {
  return encode_float(value, format, {.rounding = rounding});
}

TEST(Floats, LargestNumbersAndWhatLiesBeyond) {
  struct Row {
    FloatFormat format;
    double largest;
    std::uint64_t beyond;
  };
  for (const auto& [format, largest, beyond] : std::to_array<Row>({{float16, 65504, 0x7c00},
                                                                   {fp8, 448, 0x7f},
                                                                   {bf8, 57344, 0x7c},
                                                                   {fp8_fnuz, 240, 0x80},
                                                                   {bf8_fnuz, 57344, 0x80},
                                                                   {fp6, 7.5, 0x1f},
                                                                   {bf6, 28, 0x1f},
                                                                   {fp4, 6, 0x7}})) {
    EXPECT_EQ(encode_float(1e30, format), beyond);
    EXPECT_EQ(decode_float(rounded(1e30, format, Rounding::down), format), largest);
    EXPECT_EQ(decode_float(encode_float(-1e30, format, {.saturates_float16 = true}), format),
              -largest);
  }
}

TEST(Floats, EveryValueBetweenNeighboursRoundsToOneOfThem) {
  for (const FloatFormat format : narrow_formats) {
    for (std::uint64_t low = 0; low + 1 < format.sign_bit(); ++low) {
      const double value = decode_float(low, format);
      const double middle = (value + decode_float(low + 1, format)) / 2;
      if (!std::isfinite(middle)) break;
      ASSERT_EQ(rounded(value, format, Rounding::up), low);
      ASSERT_EQ(encode_float(middle, format), low + low % 2);
      ASSERT_EQ(encode_float(add_round_to_odd(middle, 1e-300), format), low + 1);
      ASSERT_EQ(encode_float(add_round_to_odd(middle, -1e-300), format), low);
      ASSERT_EQ(rounded(middle, format, Rounding::toward_zero), low);
      ASSERT_EQ(rounded(-middle, format, Rounding::down), format.sign_bit() | (low + 1));
    }
  }
}

TEST(Floats, MultiplyAddAgreesWithTheHost) {
  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed)
  for (int round = 0; round < 200'000; ++round) {
    const auto draw = [&] { return std::bit_cast<float>(static_cast<std::uint32_t>(random())); };
    const float a = draw(), b = draw(), c = round % 2 == 0 ? draw() : -(a * b);
    const float expected = std::fma(a, b, c);
    if (std::isnan(expected)) continue;
    ASSERT_EQ(encode_float(fused_multiply_add(a, b, c, float32, Rounding::nearest_even), float32),
              std::bit_cast<std::uint32_t>(expected));
  }
}

TEST(Floats, FlushingKeepsTheSign) {
  EXPECT_EQ(encode_float(decode_float(0x8001, float16, {.keeps_denormal_sources = false}), float16),
            0x8000U);
  EXPECT_EQ(encode_float(-0x1p-15, float16, {.keeps_denormal_results = false}), 0x8000U);
  EXPECT_EQ(encode_float(-0.0, fp8_fnuz), 0U);
}

TEST(Floats, NansKeepTheirPayloadAndTurnQuiet) {
  const double signalling = decode_float(0xfc01, float16);
  EXPECT_TRUE(is_signalling(signalling));
  EXPECT_EQ(encode_float(signalling, float32), 0xffc02000U);
  EXPECT_TRUE(std::isnan(decode_float(0x80, bf8_fnuz)));
}

}  // namespace
}  // namespace wavehone::emulator
