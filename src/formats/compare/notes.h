// Compares what two code objects tell a runtime in their notes.
#pragma once

#include <optional>
#include <string>

#include "formats/compare/object_view.h"

namespace wavehone::formats {

/// The first difference in AMD's notes. The order of kernels is free in the metadata, as are their
/// numbers of registers and the entries that only describe the source.
std::optional<std::string> different_notes(ObjectView& first, ObjectView& second);

}  // namespace wavehone::formats
