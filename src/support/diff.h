// The difference between two texts, as `patch` reads it.
#pragma once

#include <string>
#include <string_view>

namespace wavehone {

/// Empty if the texts are equal. Suits edits that are local: it is right for any, but not minimal.
std::string unified_diff(std::string_view name, std::string_view before, std::string_view after);

}  // namespace wavehone
