// Float minimum, maximum and median.
#include <cmath>

#include "emulator/vector/operation.h"

namespace wavehone::emulator::vector {
namespace {

using enum Quirk;

enum class Side : std::uint8_t { least, greatest };

/// IEEE 754 minimum and maximum: a NaN propagates, and -0 is less than 0.
double minimum_or_maximum(Side side, double p, double q) {
  if (std::isunordered(p, q)) return nan_from({p, q});
  const bool is_less = p < q || (p == q && std::signbit(p));
  return is_less == (side == Side::least) ? p : q;
}

/// IEEE 754 minNum and maxNum: a number wins over a NaN, except over a signalling NaN in IEEE mode
/// before gfx12.
double min_or_max_number(const Lane& in, Side side, double p, double q) {
  if (std::isnan(p) == std::isnan(q)) return minimum_or_maximum(side, p, q);
  const bool signals = in.rules.is_ieee && (is_signalling(p) || is_signalling(q)) &&
                       !in.wave.target().is(isa::on::gfx12);
  if (signals) return nan_from({p, q});
  return std::isnan(p) ? q : p;
}

double min(const Lane& in, double p, double q) { return min_or_max_number(in, Side::least, p, q); }
double max(const Lane& in, double p, double q) {
  return min_or_max_number(in, Side::greatest, p, q);
}
double minimum(double p, double q) { return minimum_or_maximum(Side::least, p, q); }
double maximum(double p, double q) { return minimum_or_maximum(Side::greatest, p, q); }
double min3(Lane& in) { return min(in, min(in, in.x, in.y), in.z); }
double max3(Lane& in) { return max(in, max(in, in.x, in.y), in.z); }

double median(Lane& in) {
  if (std::isunordered(in.x, in.y) || std::isnan(in.z)) return min3(in);
  const double greatest = max3(in);
  if (greatest == in.x) return max(in, in.y, in.z);
  return max(in, in.x, greatest == in.y ? in.z : in.y);
}

}  // namespace

std::span<const Operation> min_max_operations() {
  // clang-format off
  static const Operation rows[] = {
    {"MIN_F16 MIN_F32 MIN_F64 PK_MIN_F16 MIN_NUM_F16 MIN_NUM_F32 MIN_NUM_F64 "
     "PK_MIN_NUM_BF16", binary,
     [](Lane& in) { return min(in, in.x, in.y); }, keeps_denormal_results},
    {"MAX_F16 MAX_F32 MAX_F64 PK_MAX_F16 MAX_NUM_F16 MAX_NUM_F32 MAX_NUM_F64 "
     "PK_MAX_NUM_BF16", binary,
     [](Lane& in) { return max(in, in.x, in.y); }, keeps_denormal_results},
    {"MIN3_F16 MIN3_F32 MIN3_NUM_F16 MIN3_NUM_F32 PK_MIN3_NUM_F16", ternary, min3,
     keeps_denormal_results},
    {"MAX3_F16 MAX3_F32 MAX3_NUM_F16 MAX3_NUM_F32 PK_MAX3_NUM_F16", ternary, max3,
     keeps_denormal_results},
    {"MED3_F16 MED3_F32 MED3_NUM_F16 MED3_NUM_F32", ternary, median, keeps_denormal_results},
    {"MINMAX_F16 MINMAX_F32 MINMAX_NUM_F16 MINMAX_NUM_F32", ternary,
     [](Lane& in) { return max(in, min(in, in.x, in.y), in.z); }, keeps_denormal_results},
    {"MAXMIN_F16 MAXMIN_F32 MAXMIN_NUM_F16 MAXMIN_NUM_F32", ternary,
     [](Lane& in) { return min(in, max(in, in.x, in.y), in.z); }, keeps_denormal_results},
    {"MINIMUM_F16 MINIMUM_F32 MINIMUM_F64 PK_MINIMUM_F16", binary,
     [](Lane& in) { return minimum(in.x, in.y); }, keeps_denormal_results},
    {"MAXIMUM_F16 MAXIMUM_F32 MAXIMUM_F64 PK_MAXIMUM_F16", binary,
     [](Lane& in) { return maximum(in.x, in.y); }, keeps_denormal_results},
    {"MINIMUM3_F16 MINIMUM3_F32 PK_MINIMUM3_F16", ternary,
     [](Lane& in) { return minimum(minimum(in.x, in.y), in.z); }, keeps_denormal_results},
    {"MAXIMUM3_F16 MAXIMUM3_F32 PK_MAXIMUM3_F16", ternary,
     [](Lane& in) { return maximum(maximum(in.x, in.y), in.z); }, keeps_denormal_results},
    {"MINIMUMMAXIMUM_F16 MINIMUMMAXIMUM_F32", ternary,
     [](Lane& in) { return maximum(minimum(in.x, in.y), in.z); }, keeps_denormal_results},
    {"MAXIMUMMINIMUM_F16 MAXIMUMMINIMUM_F32", ternary,
     [](Lane& in) { return minimum(maximum(in.x, in.y), in.z); }, keeps_denormal_results},
  };
  // clang-format on
  return rows;
}

}  // namespace wavehone::emulator::vector
