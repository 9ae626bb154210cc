// What the assembler did, statement by statement: enough to tell which value of which symbol each
// statement read.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace wavehone::mc {

struct SourcePosition {
  std::uint32_t buffer = 0;
  std::uint32_t offset = 0;

  friend auto operator<=>(const SourcePosition&, const SourcePosition&) = default;
};

/// A statement that was assembled, or a conditional directive that was passed.
struct Step {
  enum class Kind : std::uint8_t {
    plain,            ///< reads no symbol
    evaluates,        ///< has operands or expressions
    finds_defined,    ///< `.ifdef` or `.ifndef` of a symbol that is defined
    finds_undefined,  ///< the same, of one that is not
  };

  SourcePosition position;
  /// Where the first and the last term start in the same buffer, unless the step is plain. In a
  /// block such as `.amdhsa_kernel` they are on later lines.
  std::uint32_t first_term = 0;
  std::uint32_t last_term = 0;
  Kind kind = Kind::plain;
  bool is_reached = true;  ///< a statement inserted before this one is known to be assembled
};

struct Assignment {
  std::string symbol;
  std::optional<std::int64_t> value;  ///< nothing if it needs a label or a later assignment
  /// The number of steps up to and including its own. 0 for `--defsym` and predefined symbols.
  std::uint32_t steps = 0;
};

struct Trace {
  std::vector<Step> steps;
  std::vector<Assignment> assignments;
};

}  // namespace wavehone::mc
