// Compares what two MIR files state outside their functions' bodies.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace wavehone::formats {

/// The first difference in a global variable of the embedded IR, or in the size of a function's
/// stack objects or LDS. `llc` fills in what a file leaves out, so only what both state counts.
std::optional<std::string> different_mir_context(std::string_view first, std::string_view second);

}  // namespace wavehone::formats
