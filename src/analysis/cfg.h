// Depth-first traversals of a function's control flow graph.
#pragma once

#include <vector>

#include "ir/function.h"

namespace wavehone::analysis {

using Blocks = std::vector<ir::BlockIndex>;

enum class Edges : std::uint8_t { successors, successors_last_first, predecessors };

/// Searches from `root` through the blocks that are `is_open`. Closes each block that it reaches,
/// and appends the block to `postorder`.
void depth_first_search(const ir::Function& function, ir::BlockIndex root, Edges edges,
                        std::vector<bool>& is_open, Blocks& postorder);

/// All blocks, each after its predecessors except along back edges. Where possible a block is
/// followed by its fall-through successor, which keeps most loops contiguous.
Blocks reverse_postorder(const ir::Function& function);

}  // namespace wavehone::analysis
