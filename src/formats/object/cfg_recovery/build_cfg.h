// Cuts traced code into a function's blocks.
#pragma once

#include <cstdint>
#include <map>

#include "formats/object/cfg_recovery/code_map.h"

namespace wavehone::formats {

struct Alignment {
  std::uint32_t bytes = 1;
  std::uint32_t max_padding = 0;
};

/// By offset: the alignment that the source asks for there.
using Alignments = std::map<std::uint32_t, Alignment>;

/// The function from `start` up to `end`.
ir::Function build_function(const CodeMap& map, const FunctionStart& start, std::uint32_t end,
                            const Alignments& alignments);

}  // namespace wavehone::formats
