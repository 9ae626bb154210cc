// The extent of lines and statements in assembly text.
#pragma once

#include <cstddef>
#include <string_view>

namespace wavehone::formats {

std::size_t line_start(std::string_view text, std::size_t at);

/// Where the line break after `at` begins, be it LF or CRLF.
std::size_t line_end(std::string_view text, std::size_t at);

/// Just after the last character of the statement at `start`, before any comment that follows it.
/// A VGPR's annotation is part of the statement.
std::size_t statement_end(std::string_view text, std::size_t start);

/// The comment that runs from `end`, the end of a statement, to the end of its line. It includes
/// the white space before it. Empty if there is none.
std::string_view comment_after(std::string_view text, std::size_t end);
/// As `statement_end`, but a `.rept` or `.irp` reaches to its `.endr`.
std::size_t construct_end(std::string_view text, std::size_t start);

/// White space that puts a statement on a new line below the one at `start`.
std::string_view indentation_at(std::string_view text, std::size_t start);

/// The line break that `text` uses.
std::string_view line_break_of(std::string_view text);

}  // namespace wavehone::formats
