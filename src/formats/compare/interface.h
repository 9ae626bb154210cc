// Compares what a loader sees of two code objects. Each function returns the first difference.
#pragma once

#include <optional>
#include <string>

#include "formats/compare/object_view.h"

namespace wavehone::formats {

/// The processor, its features and the ABI, as the ELF header states them.
std::optional<std::string> different_target(ObjectView& first, ObjectView& second);

/// Which descriptors there are, their settings, and the code that each one starts.
std::optional<std::string> different_kernels(ObjectView& first, ObjectView& second);

/// The flags of the sections that hold code, descriptors, data and notes, and the padding after the
/// last instruction.
std::optional<std::string> different_sections(ObjectView& first, ObjectView& second);

/// The symbols that a loader can find. Of two relocatable objects, those that a linker can.
std::optional<std::string> different_symbols(ObjectView& first, ObjectView& second);

}  // namespace wavehone::formats
