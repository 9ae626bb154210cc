// Maps the text that macros and repetitions expand to back to their bodies.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "formats/assembly/source.h"

namespace wavehone::formats {

class ExpansionMap {
 public:
  explicit ExpansionMap(const Source& source);

  /// The statement of the body that the statement at `position` is a copy of. The body may itself
  /// lie in an expansion. Nothing outside expansions, or if the lines do not correspond.
  [[nodiscard]] std::optional<mc::SourcePosition> in_body(mc::SourcePosition position) const;

  /// Follows `in_body` as far as it leads.
  [[nodiscard]] mc::SourcePosition as_written(mc::SourcePosition position) const;

  /// The call, repetition or `.include` that starts with the statement at `position`. An
  /// instruction that is inserted before the one directly precedes the other.
  [[nodiscard]] std::optional<mc::SourcePosition> opener_of(mc::SourcePosition position) const;

  /// Follows `opener_of` as far as it leads.
  [[nodiscard]] mc::SourcePosition outermost_start(mc::SourcePosition position) const;

 private:
  struct Body {
    mc::SourcePosition start;
    std::uint32_t lines = 0;  ///< of a repetition; 0 for a macro, whose body is copied once
  };

  struct Opening {
    mc::SourcePosition first;   ///< a buffer's first step, conditionals and assignments aside
    mc::SourcePosition opener;  ///< the step that made the assembler read the buffer
  };

  [[nodiscard]] std::optional<Body> body_of_repetition(std::uint32_t expansion) const;

  const Source& source_;
  std::vector<std::optional<Body>> bodies_;       ///< by buffer
  std::vector<std::optional<Opening>> openings_;  ///< by buffer
};

}  // namespace wavehone::formats
