// Compares all of two documents that lies outside their functions' instructions.
#pragma once

#include <optional>
#include <string>

#include "formats/document.h"

namespace wavehone::formats {

/// Why `second` cannot replace `first`, though each function's instructions do the same. Covers the
/// target, descriptors, metadata, symbols, data and the layout of the code. Both have the same
/// functions, and are MIR or neither is.
std::optional<std::string> difference_around_code(const Document& first, const Document& second);

}  // namespace wavehone::formats
