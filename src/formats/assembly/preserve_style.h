// Prints a changed instruction in the style in which its author wrote the original.
#pragma once

#include <string>
#include <string_view>

namespace wavehone::formats {

/// Returns `changed` with the author's operand names, case and spacing. `written` is the author's
/// text of `original`. Both `original` and `changed` are as LLVM prints them.
std::string preserve_style(std::string_view changed, std::string_view original,
                           std::string_view written);

/// `changed`, followed by the comments inside `written` that it lacks.
std::string with_comments_of(std::string changed, std::string_view written);

}  // namespace wavehone::formats
