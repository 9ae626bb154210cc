// The algebraic identities that the prover knows. Each rewrites a result to a normal form.
#pragma once

#include <optional>
#include <span>

#include "prover/semantics/opcodes.h"

namespace wavehone::prover {

/// Applies the truth table to each bit.
Term bitwise(Terms& terms, unsigned table, Term a, Term b);

/// Inverts each bit of a scalar. The term of SCC stands for 0 or all ones, so this negates it too.
Term complement(Terms& terms, Term scalar);

/// The normal form of an integer operation on `sources`, which have no modifiers. Nothing if no
/// identity applies.
std::optional<Term> integer_result(Terms& terms, const Semantics& semantics,
                                   std::span<const Term> sources, Mask lanes);

/// The low dword of an `AlgebraicOp::wide` result, if it depends only on the sources' low dwords.
std::optional<Term> low_word_result(Terms& terms, const Semantics& semantics,
                                    std::span<const Term> low_words, Mask lanes);

/// The float operation that computed `source`, if that has this format and MODE.
std::optional<Term> float_result_in(Terms& terms, Term source, FloatFormat format, Term mode);

/// The output modifier that multiplies by `factor`, or 0.
unsigned output_modifier_for(Terms& terms, Term factor, FloatFormat format);

}  // namespace wavehone::prover
