// Finds lines of the C preprocessor, which the assembler would take for comments.
#pragma once

#include <string>
#include <string_view>

namespace wavehone::mc {

/// Throws `Error` if `text`, the contents of the file `name`, has yet to be preprocessed. Comments
/// that start with `#` pass, and so do the line markers and pragmas that `cc -E` leaves.
void require_preprocessed(const std::string& name, std::string_view text);

}  // namespace wavehone::mc
