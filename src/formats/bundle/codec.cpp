#include "formats/bundle/codec.h"

#include <algorithm>
#include <array>
#include <bit>
#include <limits>
#include <memory>
#include <new>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Compression.h>

namespace wavehone::formats {
namespace {

constexpr std::array zlib_levels{6, 9};
constexpr std::array zstd_levels{3, 9, 19, 22};

constexpr std::size_t chunk_size = std::size_t{1} << 17;

template <auto release>
struct Releaser {
  void operator()(auto* state) const { release(state); }
};

/// Owns a library's state, which is null only if memory ran out.
template <auto release, typename State>
auto own(State* state) {
  if (state == nullptr) throw std::bad_alloc();
  return std::unique_ptr<State, Releaser<release>>(state);
}

/// zstd rejects anything but a frame after a frame, and a skippable frame takes at least 8 bytes.
/// So the padding goes inside the frame (RFC 8878, 3.1.1): empty raw blocks, which are 3 zero bytes
/// each, and for the remainder a dictionary ID of 0, which means no dictionary.
void pad_zstd(Bytes& frame, std::size_t count) {
  constexpr std::size_t descriptor_offset = 4;
  constexpr std::size_t empty_block_size = 3;
  const auto descriptor = load<std::uint8_t>(frame, descriptor_offset);
  const bool is_single_segment = (descriptor & 0x20U) != 0;
  const std::array<std::size_t, 4> content_size_widths{is_single_segment ? 1U : 0U, 2, 4, 8};
  const std::size_t id_offset = descriptor_offset + (is_single_segment ? 1 : 2);
  const std::size_t id_size = count % empty_block_size;

  frame.insert(id_offset + content_size_widths.at(descriptor >> 6U), count - id_size, '\0');
  frame.insert(id_offset, id_size, '\0');
  store(frame, descriptor_offset, static_cast<std::uint8_t>(descriptor | id_size));
}

/// Output grows only as the stream delivers it, so a false size costs no memory.
void extend(Bytes& contents, ByteView chunk, std::uint64_t stated_size) {
  if (chunk.size() > stated_size - contents.size()) {
    fail("the compressed data holds more than the {} bytes that its header states", stated_size);
  }
  contents += chunk;
}

Decompressed decompress_zlib(ByteView input, std::uint64_t size) {
  z_stream state{};
  const auto stream = own<inflateEnd>(inflateInit(&state) == Z_OK ? &state : nullptr);
  // zlib's type lacks the const, but it only reads.
  stream->next_in = reinterpret_cast<Bytef*>(const_cast<char*>(input.data()));
  Bytes contents;
  Bytes chunk(chunk_size, '\0');
  for (int status = Z_OK; status != Z_STREAM_END;) {
    stream->avail_in = static_cast<uInt>(
        std::min<std::uint64_t>(input.size() - stream->total_in, std::numeric_limits<uInt>::max()));
    stream->next_out = reinterpret_cast<Bytef*>(chunk.data());
    stream->avail_out = chunk_size;
    status = inflate(stream.get(), Z_NO_FLUSH);
    if (status == Z_BUF_ERROR) fail("truncated: the zlib stream does not end");
    if (status != Z_OK && status != Z_STREAM_END) {
      fail("damaged zlib stream: {}", stream->msg != nullptr ? stream->msg : zError(status));
    }
    extend(contents, {chunk.data(), chunk_size - stream->avail_out}, size);
  }
  return {std::move(contents), stream->total_in};
}

Decompressed decompress_zstd(ByteView input, std::uint64_t size) {
  const auto context = own<ZSTD_freeDCtx>(ZSTD_createDCtx());
  // The window is allocated at once. It may be as large as the contents, or as any level makes it.
  constexpr int window_log_of_levels = 27;
  ZSTD_DCtx_setParameter(context.get(), ZSTD_d_windowLogMax,
                         std::clamp(static_cast<int>(std::bit_width(size)), window_log_of_levels,
                                    ZSTD_dParam_getBounds(ZSTD_d_windowLogMax).upperBound));
  ZSTD_inBuffer source{.src = input.data(), .size = input.size(), .pos = 0};
  Bytes contents;
  Bytes chunk(chunk_size, '\0');
  for (;;) {
    ZSTD_outBuffer sink{.dst = chunk.data(), .size = chunk_size, .pos = 0};
    const std::size_t status = ZSTD_decompressStream(context.get(), &sink, &source);
    if (ZSTD_getErrorCode(status) == ZSTD_error_memory_allocation) throw std::bad_alloc();
    if (ZSTD_isError(status) != 0) fail("damaged zstd stream: {}", ZSTD_getErrorName(status));
    extend(contents, {chunk.data(), sink.pos}, size);
    if (status == 0) return {std::move(contents), source.pos};
    if (source.pos == source.size && sink.pos == 0) fail("truncated: the zstd stream does not end");
  }
}

}  // namespace

std::span<const int> compression_levels(Codec codec) {
  if (codec == Codec::zlib) return zlib_levels;
  return zstd_levels;
}

Bytes compress(Codec codec, ByteView contents, int level) {
  const llvm::ArrayRef<std::uint8_t> input = llvm::arrayRefFromStringRef(contents);
  llvm::SmallVector<std::uint8_t, 0> stream;
  if (codec == Codec::zlib) {
    llvm::compression::zlib::compress(input, stream, level);
  } else {
    // Long-distance matching: code objects for related targets repeat each other, megabytes apart.
    llvm::compression::zstd::compress(input, stream, level, /*EnableLdm=*/true);
  }
  return Bytes(llvm::toStringRef(stream));
}

void pad_stream(Codec codec, Bytes& stream, std::size_t count) {
  if (codec == Codec::zstd) {
    pad_zstd(stream, count);
  } else {
    stream.append(count, '\0');  // zlib reads nothing past the stream's checksum
  }
}

Decompressed decompress(Codec codec, ByteView input, std::uint64_t size) {
  Decompressed result =
      codec == Codec::zlib ? decompress_zlib(input, size) : decompress_zstd(input, size);
  if (result.contents.size() != size) {
    fail("the compressed data holds {} bytes, but its header states {}", result.contents.size(),
         size);
  }
  return result;
}

}  // namespace wavehone::formats
