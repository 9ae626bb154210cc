// Computes a block's `s_clause` and `s_delay_alu` anew. Neither changes a result.
#pragma once

#include <cstdint>
#include <span>

#include "ir/editor.h"

namespace wavehone::passes::scheduling {

/// Commits.
void drop_hints(ir::Editor& editor, ir::BlockIndex block);

/// For a block without hints. Neighbours that have one number other than 0 in `clauses` form a
/// clause. Commits.
void add_hints(ir::Editor& editor, ir::BlockIndex block, std::span<const std::uint32_t> clauses);

}  // namespace wavehone::passes::scheduling
