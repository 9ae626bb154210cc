// Compares how the functions of two code objects lead to each other.
#pragma once

#include <optional>
#include <string>

#include "formats/compare/object_view.h"

namespace wavehone::formats {

/// The first difference in what control runs into at the end of a function, in the targets of
/// addresses that a function's glossary cannot tell apart, or in a section whose jumps cannot be
/// followed.
std::optional<std::string> different_code_layout(ObjectView& first, ObjectView& second);

}  // namespace wavehone::formats
