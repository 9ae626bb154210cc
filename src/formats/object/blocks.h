// Cuts traced code into a function's blocks.
#pragma once

#include <cstdint>
#include <map>

#include "formats/object/code_map.h"

namespace wavehone::formats {

/// By offset: the alignment that the source asks for there.
using Alignments = std::map<std::uint32_t, std::uint32_t>;

/// The function from `start` up to `end`.
ir::Function build_function(const CodeMap& map, const FunctionStart& start, std::uint32_t end,
                            const Alignments& alignments);

}  // namespace wavehone::formats
