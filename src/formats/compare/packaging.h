// Compares all of two bundles or host files that lies outside the code objects that were proved.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <utility>

#include "support/bytes.h"

namespace wavehone::formats {

/// A cryptographic hash, which stands for bytes that are not kept.
using Digest = std::array<std::uint8_t, 32>;
Digest digest_of(ByteView bytes);

/// Pairs of a code object of the first file and a code object of the second that can replace it.
using ProvedPairs = std::set<std::pair<Digest, Digest>>;

/// Why `second` cannot replace `first`. Both must have the same bundle entries, and each entry must
/// be proved or have equal bytes, as must the host's part of two host files. A file that is no
/// container counts as one entry of any name. Throws `Error` for a malformed container.
std::optional<std::string> different_packaging(ByteView first, ByteView second,
                                               const ProvedPairs& proved);

}  // namespace wavehone::formats
