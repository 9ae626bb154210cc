// File contents, and checked little-endian access to them.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <type_traits>

#include "support/diagnostic.h"

namespace wavehone {

static_assert(std::endian::native == std::endian::little, "GPU files are read in place");

using Bytes = std::string;
using ByteView = std::string_view;

/// `size` bytes from `offset`. `what` names them in the error for a file that ends too soon.
inline ByteView slice(ByteView bytes, std::uint64_t offset, std::uint64_t size,
                      std::string_view what = "a field") {
  if (offset > bytes.size() || size > bytes.size() - offset) {
    fail("truncated: {} takes {} bytes at offset {:#x}, but the data ends at {:#x}", what, size,
         offset, bytes.size());
  }
  return bytes.substr(offset, size);
}

template <typename T>
  requires std::is_trivially_copyable_v<T>
T load(ByteView bytes, std::uint64_t offset, std::string_view what = "a field") {
  T value;
  slice(bytes, offset, sizeof value, what);
  std::memcpy(&value, &bytes[offset], sizeof value);
  return value;
}

template <typename T>
  requires std::is_trivially_copyable_v<T>
void store(Bytes& bytes, std::uint64_t offset, const T& value) {
  slice(bytes, offset, sizeof value);
  std::memcpy(&bytes[offset], &value, sizeof value);
}

template <typename T>
  requires std::is_trivially_copyable_v<T>
void append(Bytes& bytes, const T& value) {
  bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
}

constexpr std::uint64_t align_up(std::uint64_t value, std::uint64_t alignment) {
  return (value + alignment - 1) / alignment * alignment;
}

}  // namespace wavehone
