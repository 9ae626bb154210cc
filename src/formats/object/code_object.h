// A linked or relocatable code object, as a document.
#pragma once

#include <memory>
#include <string>

#include "formats/document.h"

namespace wavehone::formats {

/// Throws `Error` if the file is malformed, or is not for the processor that `options` name.
std::unique_ptr<Document> open_code_object(std::string name, Bytes bytes,
                                           const InputOptions& options);

}  // namespace wavehone::formats
