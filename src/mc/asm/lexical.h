// The lexical structure of assembly text: names, comments and conditional directives.
#pragma once

#include <cstddef>
#include <string_view>

#include <llvm/ADT/STLFunctionalExtras.h>

namespace wavehone::mc {

/// Whether `directive`, in lower case, is `.if` or one of its variants.
bool opens_conditional(std::string_view directive);

/// The length of the comment or string that `text` starts with, or 0. It does not know `#`, which
/// starts a comment only at the start of a statement.
std::size_t comment_or_string_length(std::string_view text);

/// The name that `text` starts with, without its quotes. Empty if there is none.
std::string_view first_name(std::string_view text);

/// Calls `visit` with each word of `text` that could name a symbol.
void for_each_name(std::string_view text, llvm::function_ref<void(std::string_view)> visit);

}  // namespace wavehone::mc
