// Writes a changed instruction the way its author wrote the old one.
#pragma once

#include <string>
#include <string_view>

namespace wavehone::formats {

/// `changed` with the author's names for its operands, and the author's case and spacing.
/// `original` is what the author wrote as `written`; it and `changed` are as LLVM prints them.
std::string respell(std::string_view changed, std::string_view original, std::string_view written);

/// `changed`, followed by the comments inside `written` that it lacks.
std::string with_comments_of(std::string changed, std::string_view written);

}  // namespace wavehone::formats
