// Keeps the passes away from instructions that the document will not rewrite: those of macros,
// repetitions and included files, unless the user lets them be expanded.
#pragma once

#include <cstddef>

#include "formats/document.h"

namespace wavehone::pipeline {

/// Pins those instructions in `function`, a copy of one of the document's. Returns their number.
std::size_t pin_kept_lines(ir::Function& function, const formats::Document& document);

/// Moves each new `s_nop` that stands among such instructions up to the first of them. No pass has
/// changed a distance within the run, so the `s_nop` serves a producer that precedes the run.
void hoist_wait_states(ir::Function& function, const formats::Document& document);

}  // namespace wavehone::pipeline
