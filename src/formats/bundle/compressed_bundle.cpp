#include "formats/bundle/compressed_bundle.h"

#include <algorithm>
#include <array>
#include <utility>

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/MD5.h>

#include "support/limits.h"

namespace wavehone::formats {
namespace {

constexpr std::string_view header_name = "the compressed bundle's header";
constexpr std::uint64_t version_offset = 4;
constexpr std::uint64_t codec_offset = 6;
constexpr std::uint64_t total_size_offset = 8;

/// The part of the header that differs between versions.
struct HeaderLayout {
  bool has_total_size;
  bool has_wide_sizes;
  std::uint64_t contents_size_offset;
  std::uint64_t hash_offset;
  std::uint64_t stream_offset;
};

constexpr std::array<HeaderLayout, 3> layouts{{
    {false, false, 8, 12, 20},
    {true, false, 12, 16, 24},
    {true, true, 16, 24, 32},
}};

const HeaderLayout& layout_of(Compression compression) { return layouts[compression.version - 1]; }

std::uint64_t hash_of(ByteView contents) {
  return llvm::MD5::hash(llvm::arrayRefFromStringRef(contents)).low();
}

std::uint64_t load_size(ByteView header, std::uint64_t offset, const HeaderLayout& layout) {
  return layout.has_wide_sizes ? load<std::uint64_t>(header, offset)
                               : load<std::uint32_t>(header, offset);
}

void append_size(Bytes& header, std::uint64_t size, const HeaderLayout& layout) {
  if (layout.has_wide_sizes) {
    append(header, size);
  } else if (std::in_range<std::uint32_t>(size)) {
    append(header, static_cast<std::uint32_t>(size));
  } else {
    fail("the edited bundle takes {} bytes, which only a version 3 header can state", size);
  }
}

Compression read_compression(ByteView bytes) {
  const auto version = load<std::uint16_t>(bytes, version_offset, header_name);
  if (version == 0 || version > layouts.size()) {
    fail("the compressed bundle has version {}; versions 1 to {} are read", version,
         layouts.size());
  }
  const auto codec = load<Codec>(bytes, codec_offset, header_name);
  if (codec != Codec::zlib && codec != Codec::zstd) {
    fail("compression method {} is neither zlib nor zstd", static_cast<unsigned>(codec));
  }
  return {version, codec};
}

/// The bytes that the stream may take. Without a total size, only the stream knows its end.
ByteView stream_of(ByteView bytes, const HeaderLayout& layout) {
  if (!layout.has_total_size) return bytes.substr(layout.stream_offset);
  const std::uint64_t total_size = load_size(bytes, total_size_offset, layout);
  if (total_size < layout.stream_offset) {
    fail("the compressed bundle's size, {} bytes, is less than its header's", total_size);
  }
  return slice(bytes, 0, total_size, "the compressed bundle").substr(layout.stream_offset);
}

Bytes compress_to_fit(ByteView contents, Compression compression, std::uint64_t room) {
  Bytes smallest;
  for (const int level : compression_levels(compression.codec)) {
    Bytes stream = compress(compression.codec, contents, level);
    if (smallest.empty() || stream.size() < smallest.size()) smallest = std::move(stream);
    if (layout_of(compression).stream_offset + smallest.size() <= room) break;
  }
  return smallest;
}

}  // namespace

DecompressedBundle decompress_bundle(ByteView bytes) {
  const Compression compression = read_compression(bytes);
  const HeaderLayout& layout = layout_of(compression);
  const ByteView header = slice(bytes, 0, layout.stream_offset, header_name);
  const std::uint64_t size = load_size(header, layout.contents_size_offset, layout);
  limits::decompressed_size.require(size);
  const ByteView stream = stream_of(bytes, layout);
  if (size > limits::size_at_any_ratio) {
    limits::compression_ratio.require(size / std::max<std::size_t>(stream.size(), 1));
  }

  auto [contents, stream_size] = decompress(compression.codec, stream, size);
  // zstd need not notice damage, and writing a fresh hash would hide it for good.
  if (hash_of(contents) != load<std::uint64_t>(header, layout.hash_offset)) {
    fail("the decompressed bundle does not match the hash in its header");
  }
  return {.compression = compression,
          .contents = std::move(contents),
          .stored_size = header.size() + (layout.has_total_size ? stream.size() : stream_size)};
}

Bytes compress_bundle(ByteView contents, Compression compression, std::uint64_t room) {
  const HeaderLayout& layout = layout_of(compression);
  const Bytes stream = compress_to_fit(contents, compression, room);
  Bytes bytes(compressed_bundle_magic);
  append(bytes, compression.version);
  append(bytes, compression.codec);
  if (layout.has_total_size) append_size(bytes, layout.stream_offset + stream.size(), layout);
  append_size(bytes, contents.size(), layout);
  append(bytes, hash_of(contents));
  bytes += stream;
  return bytes;
}

void pad_compressed_bundle(Bytes& bundle, std::uint64_t size) {
  if (bundle.size() >= size) return;
  const Compression compression = read_compression(bundle);
  const HeaderLayout& layout = layout_of(compression);
  Bytes stream = bundle.substr(layout.stream_offset);
  pad_stream(compression.codec, stream, size - bundle.size());
  bundle.replace(layout.stream_offset, Bytes::npos, stream);
  if (!layout.has_total_size) return;
  Bytes total_size;
  append_size(total_size, size, layout);
  bundle.replace(total_size_offset, total_size.size(), total_size);
}

bool has_compressed_bundle_header(ByteView bytes) try {
  constexpr ByteView zstd_magic = "\x28\xb5\x2f\xfd";
  constexpr ByteView zlib_method = "x";  // 0x78: deflate, with a window of 32 KiB
  const Compression compression = read_compression(bytes);
  const ByteView start = compression.codec == Codec::zstd ? zstd_magic : zlib_method;
  return bytes.starts_with(compressed_bundle_magic) &&
         slice(bytes, layout_of(compression).stream_offset, start.size()) == start;
} catch (const Error&) {
  return false;
}

}  // namespace wavehone::formats
