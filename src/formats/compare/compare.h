// Compares all of two documents that lies outside their functions' instructions.
#pragma once

#include <optional>
#include <string>

#include "formats/document.h"

namespace wavehone::formats {

/// Why `second` cannot replace `first`, though their functions are proved. Covers the target,
/// descriptors, metadata, symbols, sections, data and code layout. Both documents have the same
/// functions, and either both or neither is MIR.
std::optional<std::string> difference_around_code(const Document& first, const Document& second);

}  // namespace wavehone::formats
