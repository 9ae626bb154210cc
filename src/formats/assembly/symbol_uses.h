// Finds the symbol values that a source's code depends on, and where a guard can test each value.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "formats/assembly/source.h"

namespace wavehone::formats {

/// Ends the condition of each guard, so that a later run knows what is guarded already.
inline constexpr std::string_view guard_mark = " ; wavehone guard";

/// The value that a symbol must have just before the statement at `position`.
struct Assumption {
  mc::SourcePosition position;
  std::string_view symbol;
  std::optional<std::int64_t> value;  ///< nothing if it has to be undefined
};

/// The assumptions that no guard tests yet. While all assumptions hold, the source assembles to the
/// same code and descriptors. Where possible, they share positions and lie in the main file.
std::vector<Assumption> unguarded_assumptions(const Source& source);

/// The last place in the input itself where a statement would be assembled.
mc::SourcePosition end_of_input(const Source& source);

}  // namespace wavehone::formats
