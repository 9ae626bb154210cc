// Known bits: the bits of a register that have one value in every lane that reads them.
#pragma once

#include <llvm/Support/KnownBits.h>

#include "analysis/def_use.h"
#include "ir/integer_alu.h"

namespace wavehone::analysis {

/// Of `source` as the instruction at `at` reads it. Follows definitions to a bounded depth, and not
/// through a merge.
llvm::KnownBits known_bits(const DefUse& def_use, const ir::IntegerSource& source, ir::Position at);

/// Of what `alu`, which stands at `at`, computes before it cuts the result to a field.
llvm::KnownBits known_result(const DefUse& def_use, const ir::IntegerAlu& alu, ir::Position at);

/// The bits that may be set.
inline std::uint32_t possible_bits(const llvm::KnownBits& known) {
  return static_cast<std::uint32_t>(known.getMaxValue().getZExtValue());
}

/// The value of a source that is a constant, or a register that a move of a constant defines.
std::optional<std::uint32_t> constant_of(const DefUse& def_use, const ir::IntegerSource& source,
                                         ir::Position at);

}  // namespace wavehone::analysis
