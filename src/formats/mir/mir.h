// LLVM MIR, as a document.
#pragma once

#include <memory>
#include <string>

#include "formats/document.h"

namespace wavehone::formats {

/// Throws `Error` with the line and column of what is malformed, or if no target is known.
std::unique_ptr<Document> open_mir(std::string name, Bytes text, const InputOptions& options);

}  // namespace wavehone::formats
