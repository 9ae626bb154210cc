// The envelope around a compressed offload bundle. Field sizes are in bytes.
//
//   version   "CCOB"   version   codec   total size   contents' size   hash   stream
//      1         4        2        2          -              4           8      ...
//      2         4        2        2          4              4           8      ...
//      3         4        2        2          8              8           8      ...
//
// The total size counts the header. The hash is the first half of the contents' MD5 digest.
#pragma once

#include <cstdint>

#include "formats/bundle/codec.h"
#include "support/bytes.h"

namespace wavehone::formats {

inline constexpr ByteView compressed_bundle_magic = "CCOB";

/// An edit keeps the version and the codec, because the runtime may support nothing newer.
struct Compression {
  std::uint16_t version;
  Codec codec;
};

struct DecompressedBundle {
  Compression compression;
  Bytes contents;
  std::uint64_t stored_size;  ///< of the header and the stream
};

/// Reads the compressed bundle at the start of `bytes`. Throws `Error` if it is malformed.
DecompressedBundle decompress_bundle(ByteView bytes);

/// Tries ever slower levels until the result fits `room`. If none does, returns the smallest.
Bytes compress_bundle(ByteView contents, Compression compression, std::uint64_t room);

/// Lengthens a result of `compress_bundle` to `size`, if it is shorter. LLVM's tools decompress all
/// up to the next bundle or the end of the section, and reject zeros after a zstd frame.
void pad_compressed_bundle(Bytes& bundle, std::uint64_t size);

/// Whether `bytes` start with a header of a known version, and then a stream of its codec.
bool has_compressed_bundle_header(ByteView bytes);

}  // namespace wavehone::formats
