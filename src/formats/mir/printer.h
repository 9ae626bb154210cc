// Prints edited instructions and functions as MIR.
#pragma once

#include <string>

#include "formats/mir/lifter.h"
#include "ir/module.h"

namespace wavehone::formats::mir {

/// Keeps the flags, the debug location and the spellings of the line that it replaces.
std::string print(const ir::Instruction& instruction, const ir::Function& function,
                  const Names& names);

/// `source`, the text of `original`, with the edits. Nothing if an insertion has no neighbour.
std::optional<std::string> write_function(std::string_view source, std::string_view line_break,
                                          Names names, const ir::Function& original,
                                          const ir::Function& edited);

}  // namespace wavehone::formats::mir
