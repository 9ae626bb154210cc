// zlib and zstd streams.
//
// Decompression calls the libraries directly, because LLVM's wrappers cannot tell where a stream
// ends, and allocate whatever size a header claims before they read a byte.
#pragma once

#include <cstdint>
#include <span>

#include "support/bytes.h"

namespace wavehone::formats {

/// Numbered as in the header of a compressed bundle.
enum class Codec : std::uint16_t { zlib = 0, zstd = 1 };

/// The levels that are worth trying, quickest first.
std::span<const int> compression_levels(Codec codec);

Bytes compress(Codec codec, ByteView contents, int level);

/// Lengthens a `stream` from `compress` by `count` bytes that decompress to nothing.
void pad_stream(Codec codec, Bytes& stream, std::size_t count);

struct Decompressed {
  Bytes contents;
  std::uint64_t stream_size = 0;  ///< how much of the input they took
};

/// Reads the stream at the start of `input`. Throws `Error` unless it yields exactly `size` bytes.
Decompressed decompress(Codec codec, ByteView input, std::uint64_t size);

}  // namespace wavehone::formats
