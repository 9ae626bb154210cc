// Keeps MIR's debug instructions true after an edit.
//
// They are no part of the IR, so no pass can depend on them. When a function is written, comparing
// it with the input tells which registers no longer hold what a debug instruction says.
#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "formats/mir/lifter.h"

namespace wavehone::formats::mir {

struct DebugUpdate {
  /// Parts of debug instructions, with their new text.
  std::vector<std::pair<std::string_view, std::string>> replacements;
  /// The source indices of instructions whose `debug-instr-number` would refer to another value.
  std::set<std::uint32_t> unnumbered;
};

DebugUpdate update_debug_values(const ir::Function& original, const ir::Function& edited,
                                const Names& names);

}  // namespace wavehone::formats::mir
