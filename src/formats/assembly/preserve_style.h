// Prints a changed instruction in the style in which its author wrote the original.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace wavehone::formats {

/// One instruction as LLVM prints it, and as its author wrote it.
struct Spelling {
  std::string printed;
  std::string_view written;
};
using Spellings = std::vector<Spelling>;

/// Whether the statement names a register by an expression, as in `v[v_tmp+1]`.
bool has_symbolic_register(std::string_view statement);

/// Returns `changed`, which LLVM has printed, with the operand names, case and spacing of
/// `original`. A register that `original` lacks gets its name from the first of `others` that has
/// it.
std::string preserve_style(std::string_view changed, const Spelling& original,
                           const Spellings& others);

/// `changed`, followed by the comments inside `written` that it lacks.
std::string with_comments_of(std::string changed, std::string_view written);

}  // namespace wavehone::formats
