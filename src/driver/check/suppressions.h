// Findings that the user suppresses with `--allow` or with a comment.
#pragma once

#include <span>
#include <string>

#include "checks/repair.h"
#include "formats/document.h"

namespace wavehone::driver {

/// Allows `rules` everywhere, and on one line the rules that its comment names:
///
///     v_mov_b32_dpp v1, v0 row_shr:1  ; wavehone: allow valu-to-dpp
///
/// The result borrows all three arguments. `function` is of `document`'s own module.
checks::Suppression suppression_for(const formats::Document& document, const ir::Function& function,
                                    std::span<const std::string> rules);

}  // namespace wavehone::driver
