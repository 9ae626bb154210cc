// Finds the debug data that an edit invalidates, because it names a register whose value changed.
#pragma once

#include <cstddef>
#include <vector>

#include "formats/dwarf/register_uses.h"
#include "formats/elf/elf_file.h"
#include "ir/module.h"

namespace wavehone::formats {

struct StaleLocation {
  dwarf::Extent expression;
  std::size_t function = 0;  ///< the function whose edit invalidates the expression

  friend auto operator<=>(const StaleLocation&, const StaleLocation&) = default;
};

/// The location expressions of `file` that must be dropped, sorted by place. `edited` is its code.
/// Call frame information cannot be dropped, as the callers' variables are found through it. So a
/// function is refused if its own would go stale, or if the debug data cannot be read.
std::vector<StaleLocation> find_stale_locations(const ElfFile& file, const ir::Module& edited,
                                                ir::WriteErrors& errors);

}  // namespace wavehone::formats
