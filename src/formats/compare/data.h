// Compares the constants and variables of two code objects. Each function returns the first
// difference. A relocated field counts by what it points at.
#pragma once

#include <optional>
#include <string>

#include "formats/compare/object_view.h"

namespace wavehone::formats {

/// In sections of their own, but for kernel descriptors.
std::optional<std::string> different_data(ObjectView& first, ObjectView& second);

/// Among the code.
std::optional<std::string> different_tables(ObjectView& first, ObjectView& second);

}  // namespace wavehone::formats
