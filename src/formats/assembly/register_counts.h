// Updates the resource counts of edited functions in a source: descriptors, metadata, and the
// symbols and comments that llc adds.
#pragma once

#include <string>

#include "ir/module.h"

namespace wavehone::formats {

/// Conditionals, macros and included files stay as they are, so the caller must check what is
/// assembled.
std::string with_register_counts(std::string text, const ir::Module& module);

}  // namespace wavehone::formats
