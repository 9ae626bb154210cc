#include "emulator/matrix/blocked.h"

#include <algorithm>
#include <cmath>

#include "emulator/bit_fields.h"
#include "emulator/float_bits.h"
#include "emulator/matrix/strip_sums.h"
#include "emulator/operands.h"

namespace wavehone::emulator::matrix {
namespace {

using float_bits::bits_of;
using float_bits::float_of;
using U32 = std::uint32_t;

constexpr unsigned max_sum_registers = 32;
constexpr unsigned max_strips = 4;
constexpr U32 result_nan = 0xffc00000;
/// A factor of 8 bits or fewer stays a normal float under a scale of up to 2^100 either way.
constexpr int max_scale_exponent = 100;

std::uint16_t index_of(ElementPosition position) {
  return static_cast<std::uint16_t>(position.item * max_lanes + position.lane);
}

struct FactorPlan {
  explicit FactorPlan(const MatrixOperand& operand)
      : from(operand.source.reg()), element(operand.element) {
    for (const ElementPosition position : operand.layout) indices.push_back(index_of(position));
    if (element.bits > 8) return;
    for (unsigned code = 0; code < 1U << element.bits; ++code)
      table.push_back(static_cast<float>(value_of(code, element)));
  }

  Register from;
  Element element;
  std::vector<std::uint16_t> indices;  ///< into a `Factor`, in the order of the operand's layout
  std::vector<float> table;            ///< the value of each code of 8 bits or fewer
};

struct Plan {
  Shape shape;
  StripKernel kernel;
  bool is_aligned;
  FactorPlan a;
  FactorPlan b;
  mc::Operand c;
  Register d;
  std::vector<ElementPosition> sum_rows;  ///< where each row of each strip starts in C and D
};

[[gnu::always_inline]] inline void unpack(const FactorPlan& plan, const Lanes& lanes,
                                          unsigned shift, float* __restrict values) {
  const Element& element = plan.element;
  const auto mask = static_cast<U32>(low_ones(element.bits) & ~low_ones(element.ignored_bits));
  if (element.bits <= 8) {
    const float* table = plan.table.data();
    for (unsigned lane = 0; lane < max_lanes; ++lane)
      values[lane] = table[lanes[lane] >> shift & mask];
  } else if (element.format == float16) {
    for (unsigned lane = 0; lane < max_lanes; ++lane)
      values[lane] = float_of(float_bits::widen_half(lanes[lane] >> shift));
  } else {
    const unsigned padding = 32 - element.bits;
    for (unsigned lane = 0; lane < max_lanes; ++lane)
      values[lane] = float_of((lanes[lane] >> shift & mask) << padding);
  }
}

/// Replaces each number below `least_normal` by a zero of its sign.
U32 flushed_below(U32 least_normal, U32 bits) {
  return (bits & ~float_bits::sign) < least_normal ? bits & float_bits::sign : bits;
}

/// Returns false if a value is out of the range of the strip kernels.
[[gnu::always_inline]] inline bool decode(const FactorPlan& plan, const Wave& wave, bool is_aligned,
                                          const FloatRules& rules, Factor& __restrict factor) {
  const unsigned bits = plan.element.bits;
  const int least_exponent = plan.element.format ? 1 - plan.element.format->bias : 0;
  const bool flushes = plan.element.format && !rules.keeps_denormal_sources;
  const U32 least_kept = flushes ? bits_of(float_bits::power_of_two(least_exponent)) : 0;
  const int lowest = is_aligned ? -max_aligned_exponent : -float_bits::bias;
  const int highest = is_aligned ? max_aligned_exponent : float_bits::bias;
  U32 out_of_range = 0;
  for (unsigned item = 0; item < plan.from.dwords() * 32 / bits; ++item) {
    const std::size_t first = std::size_t{item} * max_lanes;
    unpack(plan, wave.vector(plan.from, item * bits / 32), item * bits % 32, &factor.values[first]);
    for (std::size_t index = first; index < first + wave.lanes(); ++index) {
      const U32 value = flushed_below(least_kept, bits_of(factor.values[index]));
      const bool is_zero = (value & ~float_bits::sign) == 0;
      const int exponent = is_zero ? 0 : float_bits::exponent_field(value) - float_bits::bias;
      out_of_range |= U32{exponent < lowest} | U32{exponent > highest};
      factor.values[index] = float_of(value);
      factor.exponents[index] = is_zero ? zero_exponent : std::max(exponent, least_exponent);
    }
  }
  return out_of_range == 0;
}

bool apply_scales(const FactorPlan& plan, Values scales, Factor& factor) {
  for (std::size_t block = 0; block < scales.size(); ++block) {
    const int exponent = static_cast<int>(scales[block]) - float_bits::bias;
    if (std::abs(exponent) > max_scale_exponent) return false;
    for (std::size_t k = 0; k < scale_block; ++k)
      factor.values[plan.indices[block * scale_block + k]] *= float_bits::power_of_two(exponent);
  }
  return true;
}

/// Copies a row of C or D. For floats, flushes denormals if asked to, and makes each NaN canonical.
[[gnu::always_inline]] inline void copy_row(const U32* from, U32* __restrict to, bool is_float,
                                            bool keeps_denormals) {
  const U32 least_kept = is_float && !keeps_denormals ? float_bits::least_normal : 0;
  const U32 largest = is_float ? float_bits::infinity : ~0U;
#pragma GCC unroll 1
  for (unsigned column = 0; column < strip_width; ++column) {
    const U32 bits = flushed_below(least_kept, from[column]);
    to[column] = (bits & ~float_bits::sign) > largest ? result_nan : bits;
  }
}

[[gnu::always_inline]] inline bool multiply(const Plan& plan, Wave& wave,
                                            const Conditions& conditions) {
  Factor a;
  Factor b;
  if (!decode(plan.a, wave, plan.is_aligned, conditions.factor_rules, a) ||
      !decode(plan.b, wave, plan.is_aligned, conditions.factor_rules, b) ||
      !apply_scales(plan.a, conditions.a_scales, a) ||
      !apply_scales(plan.b, conditions.b_scales, b))
    return false;

  Lanes constant;
  if (plan.c.is_inline())
    constant.fill(static_cast<U32>(constant_bits(plan.c, mc::ValueType::int32)));
  std::array<const Lanes*, max_sum_registers> c;
  for (unsigned index = 0; index < plan.d.dwords(); ++index)
    c[index] = plan.c.is_inline() ? &constant : &wave.vector(plan.c.reg(), index);

  // D may overlap C, so every strip is complete before the first write.
  const Shape& shape = plan.shape;
  const bool is_float = shape.d.format.has_value();
  const std::size_t strips = plan.sum_rows.size() / shape.m;
  alignas(64) std::array<StripSums, max_strips> sums;
  for (std::size_t strip = 0; strip < strips; ++strip) {
    for (std::size_t row = 0; row < shape.m; ++row) {
      const auto [lane, item] = plan.sum_rows[strip * shape.m + row];
      copy_row(&(*c[item])[lane], sums[strip][row].data(), is_float,
               conditions.sum_rules.keeps_denormal_sources);
    }
    const std::size_t block = strip * strip_width / shape.n;
    plan.kernel({a, b, &plan.a.indices[block * shape.m * shape.k],
                 &plan.b.indices[strip * strip_width * shape.k], shape.m, shape.k},
                sums[strip]);
  }

  std::array<Lanes*, max_sum_registers> d;
  for (unsigned index = 0; index < plan.d.dwords(); ++index)
    d[index] = &wave.vector_to_write(plan.d, index);
  for (std::size_t strip = 0; strip < strips; ++strip) {
    for (std::size_t row = 0; row < shape.m; ++row) {
      const auto [lane, item] = plan.sum_rows[strip * shape.m + row];
      copy_row(sums[strip][row].data(), &(*d[item])[lane], is_float,
               conditions.sum_rules.keeps_denormal_results);
    }
  }
  return true;
}

/// Whether the operand is an unmodified tuple of vector registers, which holds its whole layout.
bool is_plain_tuple(const MatrixOperand& operand, unsigned max_items) {
  const mc::Operand& source = operand.source;
  if (!source.is_register() || !source.reg().is_vector() || 32 % operand.element.bits != 0)
    return false;
  const unsigned items = source.reg().dwords() * 32 / operand.element.bits;
  return items <= max_items &&
         std::ranges::max(operand.layout, {}, &ElementPosition::item).item < items;
}

bool has_sign_modifier(const MatrixOperand& operand) {
  return operand.is_absolute || operand.negated_items != 0;
}

bool is_supported(const Shape& shape, const Operands& operands) {
  const auto& [a, b, c, d] = operands;
  // From 16 columns on, every layout puts the columns of a strip in consecutive lanes.
  return !shape.is_sparse && shape.d.bits == 32 && shape.n % strip_width == 0 &&
         shape.blocks * shape.n <= max_strips * strip_width &&
         is_plain_tuple(a, max_factor_items) && is_plain_tuple(b, max_factor_items) &&
         is_plain_tuple(d, max_sum_registers) &&
         (c.source.is_inline() || is_plain_tuple(c, max_sum_registers)) && !has_sign_modifier(a) &&
         !has_sign_modifier(b) && !has_sign_modifier(c);
}

}  // namespace

BlockedProduct prepare_blocked(const Shape& shape, const Operands& operands, Summation summation,
                               HostSimd level) {
  const StripKernel kernel = strip_kernel_for(shape, summation, level);
  if (kernel == nullptr || !is_supported(shape, operands)) return {};
  Plan plan{.shape = shape,
            .kernel = kernel,
            .is_aligned = summation == Summation::aligned,
            .a = FactorPlan(operands.a),
            .b = FactorPlan(operands.b),
            .c = operands.c.source,
            .d = operands.d.source.reg()};
  for (unsigned column = 0; column < shape.blocks * shape.n; column += strip_width) {
    const unsigned block = column / shape.n;
    for (unsigned row = block * shape.m; row < (block + 1) * shape.m; ++row)
      plan.sum_rows.push_back(operands.d.layout[row * shape.n + column % shape.n]);
  }
  return [plan = std::move(plan), run = Multiversioned<&multiply>::select(level)](
             Wave& wave, const Conditions& conditions) { return run(plan, wave, conditions); };
}

}  // namespace wavehone::emulator::matrix
