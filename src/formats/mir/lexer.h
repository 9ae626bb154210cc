// One pass over a line of a MIR body, which finds what separates its parts.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "support/llvm.h"

namespace wavehone::formats::mir {

/// Thrown with the part of the text that is at fault.
struct SyntaxError {
  std::string_view place;
  std::string message;
};

/// Separators count only outside strings, block comments and parentheses, which must all be closed.
struct Line {
  explicit Line(std::string_view whole);

  /// `part` of `text`, up to its first block comment.
  [[nodiscard]] std::string_view before_comment(std::string_view part) const;

  std::string_view text;                        ///< without its comment, and trimmed
  std::size_t equals = std::string_view::npos;  ///< of the first "=" in `text`
  std::size_t memory = std::string_view::npos;  ///< of the first "::"
  SmallVector<const char*, 16> commas;
  SmallVector<const char*, 4> comments;  ///< each "/*"
};

}  // namespace wavehone::formats::mir
