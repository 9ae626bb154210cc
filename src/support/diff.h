// The difference between two texts, as `patch` reads it.
#pragma once

#include <string>
#include <string_view>

namespace wavehone {

/// Empty if the texts are equal. The diff is always correct, but is short only for local edits.
std::string unified_diff(std::string_view name, std::string_view before, std::string_view after);

}  // namespace wavehone
