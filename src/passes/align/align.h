// Keeps the loops of gfx9 code from split fetches, with bytes that the other passes saved.
#pragma once

#include <cstdint>

#include "ir/module.h"
#include "passes/remarks.h"

namespace wavehone::passes {

enum class AlignMode : std::uint8_t {
  keep,     ///< add no split fetch to those of the input
  improve,  ///< also remove those
};

/// `edited` is a changed copy of `input`. Nothing may move its code afterwards, so this comes after
/// the repair of hazards. It creates none: no rule depends on an encoding's length.
/// Returns whether it spent any bytes.
bool align(ir::Module& edited, const ir::Module& input, AlignMode aim, Remarks& remarks);

}  // namespace wavehone::passes
