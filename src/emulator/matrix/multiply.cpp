// The matrix unit: MFMA, SMFMAC, WMMA and SWMMAC. All of them ignore EXEC.

#include <algorithm>
#include <cmath>
#include <limits>
#include <memory>

#include "emulator/fast_path.h"
#include "emulator/matrix/accumulate.h"
#include "emulator/matrix/block_scales.h"
#include "emulator/matrix/blocked.h"
#include "emulator/matrix/operand.h"
#include "emulator/operands.h"
#include "support/text.h"

namespace wavehone::emulator {
namespace matrix {
namespace {

using ir::Role;

constexpr unsigned negate_all = modifier::neg | modifier::abs;

/// Tabulates `locate(block, line, element)`, where a line is a row or a column.
template <typename Find>
std::vector<ElementPosition> tabulate_layout(unsigned blocks, unsigned lines, unsigned length,
                                             Find locate) {
  std::vector<ElementPosition> layout;
  layout.reserve(std::size_t{blocks} * lines * length);
  for (unsigned line = 0; line < blocks * lines; ++line) {
    for (unsigned element = 0; element < length; ++element) {
      layout.push_back(locate(line / lines, line % lines, element));
    }
  }
  return layout;
}

unsigned field_of(const ir::Instruction& instruction, Role role) {
  return static_cast<unsigned>(instruction.field(role));
}

/// The sparsity indices: two bits for each stored element of A, in the same lane, give the
/// element's position in its group of four. The register holds as many index sets as fit.
MatrixOperand sparse_indices_of(const Shape& shape, const ir::Instruction& instruction,
                                std::vector<ElementPosition> layout) {
  const unsigned items = std::ranges::max(layout, {}, &ElementPosition::item).item + 1;
  const bool is_mfma = shape.family == Family::mfma;
  unsigned set = field_of(instruction, is_mfma ? Role::abid : Role::index_key);
  if (field_of(instruction, Role::cbsz) % 4 != 0) set = 0;
  for (ElementPosition& position : layout) position.item += set % (16 / items) * items;
  return {*instruction.find(is_mfma ? Role::sparse_index : Role::src2),
          {.bits = 2, .is_signed = false},
          std::move(layout)};
}

class MatrixMultiply {
 public:
  MatrixMultiply(const Shape& shape, const ir::Instruction& instruction, const isa::Target& target,
                 HostSimd level);
  void run_by_element(Wave& wave) const;
  [[nodiscard]] bool has_blocked_product() const { return blocked_ != nullptr; }
  [[nodiscard]] bool run_blocked(Wave& wave) const;

 private:
  void apply_mfma_fields(const ir::Instruction& instruction, const isa::Target& target);
  void apply_wmma_modifiers(const ir::Instruction& instruction);
  [[nodiscard]] FloatRules factor_rules(const Wave& wave) const;
  [[nodiscard]] bool is_saturating(const Wave& wave) const;
  [[nodiscard]] double element(Values row, Values column, double c, bool saturates) const;

  Shape shape_;
  Accumulator accumulate_;
  MatrixOperand a_;
  MatrixOperand b_;
  MatrixOperand c_;
  MatrixOperand d_;
  std::optional<BlockScales> a_scales_;
  std::optional<BlockScales> b_scales_;
  std::optional<MatrixOperand> sparse_indices_;
  bool clamps_;
  BlockedProduct blocked_;
};

MatrixMultiply::MatrixMultiply(const Shape& shape, const ir::Instruction& instruction,
                               const isa::Target& target, HostSimd level)
    : shape_(shape),
      accumulate_(accumulator_for(summation_for(shape, target))),
      a_scales_(BlockScales::of(shape, instruction, Side::a)),
      b_scales_(BlockScales::of(shape, instruction, Side::b)),
      clamps_(instruction.field(Role::clamp) != 0) {
  const auto laid_out = [&](auto position_in, unsigned lines, unsigned length) {
    return tabulate_layout(shape.blocks, lines, length,
                           [&](auto... position) { return position_in(shape, position...); });
  };
  a_ = {*instruction.find(Role::src0), shape.a, laid_out(position_in_a, shape.m, shape.stored_k())};
  b_ = {*instruction.find(Role::src1), shape.b, laid_out(position_in_b, shape.n, shape.k)};
  d_ = {instruction.operands[0], shape.d, laid_out(position_in_d, shape.m, shape.n)};
  c_ = d_;
  c_.element = shape.c;
  if (shape.is_sparse) {
    sparse_indices_ = sparse_indices_of(shape, instruction, a_.layout);
  } else {
    c_.source = *instruction.find(Role::src2);
  }

  if (shape.family != Family::mfma) {
    apply_wmma_modifiers(instruction);
  } else if (!shape.is_sparse && !shape.has_format_fields) {
    apply_mfma_fields(instruction, target);
  }
  // The fast path knows only the scales of an MFMA.
  if (shape.family != Family::mfma && (a_scales_ || b_scales_)) return;
  blocked_ = prepare_blocked(shape, {a_, b_, c_, d_}, summation_for(shape, target), level);
}

void MatrixMultiply::apply_mfma_fields(const ir::Instruction& instruction,
                                       const isa::Target& target) {
  const unsigned blgp = field_of(instruction, Role::blgp);
  if (shape_.a.format == float64) {
    // Doubles are never broadcast. From gfx942 on, BLGP negates A, B and C.
    if (!target.is(isa::on::cdna3_up)) return;
    a_.negated_items = (blgp & 1U) * negate_all;
    b_.negated_items = (blgp >> 1U & 1U) * negate_all;
    c_.negated_items = (blgp >> 2U & 1U) * negate_all;
    return;
  }
  for (ElementPosition& position : b_.layout) position.lane = permuted_lane(position.lane, blgp);

  // In each group of 2^CBSZ blocks, all read the A of block ABID.
  const unsigned cbsz = field_of(instruction, Role::cbsz);
  const unsigned abid = field_of(instruction, Role::abid);
  const unsigned group = 1U << cbsz;
  if (group > shape_.blocks || abid >= group) {
    fault("has cbsz:{} abid:{}, which is undefined for {}", cbsz, abid,
          count_of(shape_.blocks, "block"));
  }
  for (ElementPosition& position : a_.layout) {
    const unsigned block = position.lane / shape_.m;
    position.lane = (block - block % group + abid) * shape_.m + position.lane % shape_.m;
  }
}

void MatrixMultiply::apply_wmma_modifiers(const ir::Instruction& instruction) {
  if (!shape_.d.format) return;
  a_.negated_items = field_of(instruction, Role::src0_modifiers) & negate_all;
  b_.negated_items = field_of(instruction, Role::src1_modifiers) & negate_all;
  const unsigned modifiers = field_of(instruction, Role::src2_modifiers);
  c_.negated_items = (modifiers & modifier::neg) * negate_all;
  c_.is_absolute = (modifiers & modifier::abs) != 0;
  if (shape_.family == Family::wmma_gfx1250) {
    if ((a_.negated_items | b_.negated_items) != 0) fault("negates a factor, which is undefined");
    // The manual leaves open which half of the f32 constant this is.
    if (shape_.c.format == bfloat16 && c_.source.is_inline() &&
        constant_bits(c_.source, mc::ValueType::int32) != 0)
      fault("has an inline bfloat16 as its sum, which is not modelled");
  }
  if (shape_.family == Family::wmma_gfx11 && shape_.d.bits == 16 &&
      (modifiers & modifier::op_sel) != 0) {
    for (ElementPosition& position : d_.layout) ++position.item;
    c_.layout = d_.layout;
  }
}

FloatRules MatrixMultiply::factor_rules(const Wave& wave) const {
  FloatRules rules;
  if (shape_.family == Family::wmma_gfx1250) {
    rules.saturates_float16 = is_saturating(wave);  // for a D of 16 bits
  } else if (shape_.a.format == float32 && shape_.a.ignored_bits == 0) {
    rules = wave.float_rules(32);
    rules.rounding = Rounding::nearest_even;
  } else if (shape_.a.bits == 16 && wave.target().is(isa::Architecture::gfx90a)) {
    rules.keeps_denormal_sources = rules.keeps_denormal_results = false;
  }
  return rules;
}

double MatrixMultiply::element(Values row, Values column, double c, bool saturates) const {
  const double sum = accumulate_(shape_, row, column, c);
  // An MI300X gives this NaN for any NaN input.
  if (std::isnan(sum)) return -nan_from({});
  if (!saturates || shape_.d.bits != 32) return sum;
  if (!shape_.d.format) {
    using Limits = std::numeric_limits<std::int32_t>;
    return std::clamp<double>(sum, Limits::min(), Limits::max());
  }
  // An infinite source does not count as an overflow.
  if (std::isinf(wide_sum(shape_, row, column, c))) return sum;
  using Limits = std::numeric_limits<float>;
  return std::clamp<double>(sum, Limits::lowest(), Limits::max());
}

/// From gfx942 on, MODE's FP16_OVFL saturates any sum; on gfx1250, unless the factors are f32.
bool MatrixMultiply::is_saturating(const Wave& wave) const {
  const bool heeds_mode = wave.target().is(isa::on::cdna3_up) ||
                          (shape_.family == Family::wmma_gfx1250 && shape_.a.bits < 32);
  return clamps_ || (heeds_mode && wave.float_rules(32).saturates_float16);
}

/// From gfx942 on, C and D keep their denormals.
FloatRules sum_rules_for(const Wave& wave, const FloatRules& factor_rules) {
  return wave.target().is(isa::on::cdna3_up) ? FloatRules{} : factor_rules;
}

bool MatrixMultiply::run_blocked(Wave& wave) const {
  if (is_saturating(wave)) return false;
  const FloatRules rules = factor_rules(wave);
  const std::vector<double> a_scales = a_scales_ ? a_scales_->read(wave) : std::vector<double>{};
  const std::vector<double> b_scales = b_scales_ ? b_scales_->read(wave) : std::vector<double>{};
  return blocked_(wave, {rules, sum_rules_for(wave, rules), a_scales, b_scales});
}

void MatrixMultiply::run_by_element(Wave& wave) const {
  const FloatRules rules = factor_rules(wave);
  const FloatRules sum_rules = sum_rules_for(wave, rules);
  const bool saturates = is_saturating(wave);
  std::vector<double> a = a_.read(wave, rules);
  std::vector<double> b = b_.read(wave, rules);
  std::vector<double> sums = c_.read(wave, sum_rules);
  if (a_scales_) a_scales_->apply(wave, a);
  if (b_scales_) b_scales_->apply(wave, b);
  const std::vector<double> sparse_indices =
      sparse_indices_ ? sparse_indices_->read(wave) : std::vector<double>{};

  const std::size_t length = shape_.stored_k();
  std::vector<double> chosen(length);
  for (std::size_t row = 0; row < std::size_t{shape_.blocks} * shape_.m; ++row) {
    const std::size_t first_column = row / shape_.m * shape_.n;
    for (std::size_t column = 0; column < shape_.n; ++column) {
      Values right(&b[(first_column + column) * shape_.k], shape_.k);
      if (sparse_indices_) {
        for (std::size_t k = 0; k < length; ++k) {
          chosen[k] = right[k / 2 * 4 + static_cast<std::size_t>(sparse_indices[row * length + k])];
        }
        right = chosen;
      }
      double& sum = sums[row * shape_.n + column];
      sum = element({&a[row * length], length}, right, sum, saturates);
    }
  }
  d_.write(wave, sums, sum_rules);
}

}  // namespace
}  // namespace matrix

Implementations matrix_implementations(const ir::Instruction& instruction,
                                       const isa::Target& target, HostSimd level) {
  const std::optional<matrix::Shape> shape = matrix::shape_of(instruction, target);
  if (!shape) return {};
  const auto multiply =
      std::make_shared<const matrix::MatrixMultiply>(*shape, instruction, target, level);
  Implementations both{.general = [multiply](Wave& wave) { multiply->run_by_element(wave); }};
  if (multiply->has_blocked_product())
    both.fast = [multiply](Wave& wave) { return multiply->run_blocked(wave); };
  return both;
}

Handler prepare_matrix(const ir::Instruction& instruction, const isa::Target& target) {
  return fast_path_first(matrix_implementations(instruction, target, best_host_simd()));
}

}  // namespace wavehone::emulator
