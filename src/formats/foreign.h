// Files that users mistake for an input, and what to do with each instead.
#pragma once

#include "support/bytes.h"

namespace wavehone::formats {

/// For a file that could not be read: throws an `Error` that names its format, if that is known.
void refuse_foreign_format(ByteView file);

}  // namespace wavehone::formats
