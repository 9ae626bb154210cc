// Where an instruction was written, and how it got from there into the program.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "support/diagnostic.h"

namespace wavehone::formats {

/// A row of a line table.
struct SourceLine {
  std::string file;
  unsigned line = 0;
  unsigned column = 0;  ///< 0 if unknown

  friend bool operator==(const SourceLine&, const SourceLine&) = default;
};

/// A macro call or a repetition.
struct Expansion {
  std::string name;  ///< the macro's, or a directive such as ".rept"
  Location location;
};

struct Provenance {
  Location location;  ///< inside an expansion: the line of the body, with the expanded text
  /// The text of that line before the instruction, if the line is known.
  std::optional<std::string> lead;
  std::vector<Expansion> expansions;        ///< from the innermost
  std::optional<SourceLine> compiled_from;  ///< by `.loc` or DWARF
};

}  // namespace wavehone::formats
