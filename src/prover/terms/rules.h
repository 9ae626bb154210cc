// The rules of the prover's algebra on integers and bits.
#pragma once

#include <cstdint>

namespace wavehone::prover {

/// Code that applies a rule says so with `Terms::by`. tests/unit/prover/algebra_test.cpp has Z3
/// check the results, and fails if none of its cases reaches a rule.
enum class Rule : std::uint8_t {
  // terms.cpp
  half_of_constant,
  half_of_pack,
  pack_of_constants,
  pack_of_halves,
  // linear.cpp
  like_terms,  ///< 2x + y - x = x + y
  long_sum,
  // simplify.cpp
  bitwise_constants,
  bitwise_scalars,
  bitwise_equal_sources,
  bitwise_zero_or_ones,
  disjoint_or,  ///< x | y = x + y, if no bit can be set in both
  identity_element,
  commutation,
  constant_factor,
  small_factors,  ///< a 24-bit product of factors that fit is a product
  trivial_shift,
  shift_as_product,
  shift_of_constant,
  reversal_of_constant,
  single_bit,
  fusion,
  low_word,
  // bit_fields.cpp
  unread_mask,  ///< (x & 0xffff) & 0xff = x & 0xff
  unread_scalar_mask,
  field_of_constant,
  field_of_zeros,
  field_of_pack,
  field_of_shift,
  field_of_variable_shift,
  field_of_choice,
  redundant_mask,
  clear_high_half,
  picked_bytes,
  count
};

}  // namespace wavehone::prover
