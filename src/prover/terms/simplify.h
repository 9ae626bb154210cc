// The identities that the prover knows. Each gives a result its one normal form.
#pragma once

#include <optional>
#include <span>

#include "prover/semantics/opcodes.h"

namespace wavehone::prover {

/// The function with this truth table, at each bit. Right in `lanes`.
Term bitwise(Terms& terms, unsigned table, Term a, Term b, Mask lanes = Mask::all);

/// The dword that an integer rule gives for plain `sources`. Nothing if there is no such rule.
std::optional<Term> integer_result(Terms& terms, const Meaning& meaning,
                                   std::span<const Term> sources, Mask lanes);

/// The arithmetic result of this format and MODE that `source` is, if it is one.
std::optional<Term> float_result_in(Terms& terms, Term source, FloatFormat format, Term mode);

/// The output modifier that multiplies by `factor`, or 0.
unsigned output_modifier_for(Terms& terms, Term factor, FloatFormat format);

}  // namespace wavehone::prover
