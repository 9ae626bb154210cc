// NumPy's .npy files, versions 1 to 3.
#pragma once

#include <cstdint>

#include "support/bytes.h"

namespace wavehone::formats {

struct ElementType {
  char kind = 'u';  ///< NumPy's letter: 'f', 'i', 'u', 'b', 'c', 'V' for raw bytes, and so on
  std::uint32_t size = 1;
};

/// Views of the file, which is `header`, then `data`.
struct Npy {
  ByteView header;
  ByteView data;
  ElementType element;
};

/// Throws `Error` for a malformed file, and for elements that are big-endian, Python objects or
/// records.
Npy parse_npy(ByteView file);

}  // namespace wavehone::formats
