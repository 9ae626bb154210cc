// Control flow graphs that also have the open edges, so that an analysis can try those paths.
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

/// Leaves out an edge that has no place to lead to.
std::vector<FunctionGroup> group_functions(const ir::Module& module,
                                           std::span<const OpenEdge> edges);

/// The group's functions as one, with an edge for each way that an open edge may go. Instructions
/// keep their origins. Nothing if that takes too many edges.
std::optional<ir::Function> closed_graph_of(const ir::Module& module, const FunctionGroup& group);

}  // namespace wavehone::formats
