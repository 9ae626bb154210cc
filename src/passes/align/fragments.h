// Edited code as it will lie in the output, reduced to what its alignment depends on.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "ir/module.h"
#include "timing/fetch_alignment.h"

namespace wavehone::passes {

/// An instruction, or bytes that are none.
struct Piece {
  static constexpr ir::BlockIndex nowhere = ~ir::BlockIndex{0};

  ir::Position at{nowhere};
  timing::Fetched fetched;
  std::uint8_t depth = 0;      ///< of loops
  std::uint8_t old_stall = 0;  ///< the cycles that fetching it lost in the input
  bool may_grow = false;       ///< it has 4 bytes, and may have an encoding of 8
  bool has_shrunk = false;     ///< it had 8 in the input
  bool takes_nop = false;      ///< before it is a good place for an `s_nop`
};

/// Code of one function, with no alignment inside it.
struct Span {
  std::size_t function = 0;
  std::uint32_t alignment = 1;
  std::uint32_t max_padding = 0;  ///< as in `ir::Block`
  std::uint32_t spare_bytes = 0;  ///< by which it may grow, and be no larger than it was
  std::vector<Piece> pieces;
};

/// Spans that move together: the first has a known place in its fetch window, and each of the
/// others follows the one before it.
struct Chain {
  std::uint32_t address = 0;
  std::vector<Span> spans;
};

/// `edited` is a changed copy of `input`.
void for_each_chain(const ir::Module& edited, const ir::Module& input,
                    const std::function<void(const Chain&)>& visit);

}  // namespace wavehone::passes
