// Finds the control flow that a function's CFG does not show, and that its analysis therefore
// misses.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "formats/open.h"

namespace wavehone::formats {

/// An edge that is in no CFG: into another function, or from an indirect jump.
struct OpenEdge {
  enum class Kind : std::uint8_t {
    direct,       ///< to `to_block` of `to_function`
    to_entry,     ///< to any block of its function whose address is taken, or that nothing reaches
    to_anywhere,  ///< to any instruction of its function
  };

  Kind kind = Kind::direct;
  std::size_t function = 0;
  ir::Position from;
  std::size_t to_function = 0;
  ir::BlockIndex to_block = 0;
};

struct OpenFlow {
  /// Where control may reach bytes that were not decoded. At most one place for a function.
  std::vector<Unread> gaps;
  std::vector<OpenEdge> edges;
};

/// Calls and returns are neither gaps nor open edges: the calling convention covers them.
OpenFlow find_open_flow(const Document& document);

}  // namespace wavehone::formats
