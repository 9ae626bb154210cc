// Says what distances and relocated fields point at, in words that no layout changes.
#pragma once

#include <span>

#include "formats/object/code_map.h"
#include "formats/object/descriptor.h"

namespace wavehone::formats {

/// For the functions of `module` that lie in the section of `map`, whose references are sorted.
void write_glossaries(const CodeMap& map, std::span<const KernelSymbol* const> kernels,
                      ir::Module& module);

}  // namespace wavehone::formats
