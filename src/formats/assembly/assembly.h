// Assembly source, as a document.
#pragma once

#include <memory>
#include <string>

#include "formats/document.h"

namespace wavehone::formats {

/// Throws `Error` with the assembler's messages, or if no target is known.
std::unique_ptr<Document> open_assembly(std::string name, Bytes text, const InputOptions& options);

}  // namespace wavehone::formats
