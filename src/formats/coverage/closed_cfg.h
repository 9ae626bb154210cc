// CFGs that also have the open edges, so that the hazard checker can cover those paths.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "formats/coverage/unfollowed_flow.h"

namespace wavehone::formats {

/// Functions that open edges connect, or one function that has such edges within it.
struct FunctionGroup {
  std::vector<std::size_t> functions;  ///< in the module's order, and of one section
  std::vector<OpenEdge> edges;
};

/// The connected components. Omits an edge that has no possible target.
std::vector<FunctionGroup> group_functions(const ir::Module& module,
                                           std::span<const OpenEdge> edges);

/// Merges the group into one function, with an edge to each possible target of an open edge.
/// Instructions keep their source ranges. Nothing if that takes too many edges.
std::optional<ir::Function> closed_graph_of(const ir::Module& module, const FunctionGroup& group);

}  // namespace wavehone::formats
