// An uncompressed offload bundle: a table of entries, then their contents in any order.
//
//   magic   count   { offset   size   identifier's length   identifier } ...   contents ...
//
// Numbers take 8 bytes, and offsets count from the magic.
#pragma once

#include <compare>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "support/bytes.h"

namespace wavehone::formats {

inline constexpr ByteView bundle_magic = "__CLANG_OFFLOAD_BUNDLE__";

struct Extent {
  std::uint64_t offset;
  std::uint64_t size;

  [[nodiscard]] std::uint64_t end() const { return offset + size; }
  friend auto operator<=>(const Extent&, const Extent&) = default;
};

struct BundleEntry {
  std::string_view identifier;  ///< such as "hipv4-amdgcn-amd-amdhsa--gfx90a:xnack-"
  Extent extent;
  std::uint64_t row_offset;  ///< of its row in the table
};

/// The target ID in an entry's identifier, as one printable word: "gfx942:xnack-" for
/// "hipv4-amdgcn-amd-amdhsa--gfx942:xnack-" and
/// "hipv4-amdgpu9.42-amd-amdhsa-unknown-gfx942:xnack-". The whole identifier if it names no
/// processor.
std::string target_in(std::string_view identifier);

/// Borrows the bytes that it was made from.
struct Bundle {
  /// Reads the bundle at the start of `data`. Throws `Error` if it is malformed.
  explicit Bundle(ByteView data);

  [[nodiscard]] ByteView contents_of(const BundleEntry& entry) const {
    return bytes.substr(entry.extent.offset, entry.extent.size);
  }

  ByteView bytes;  ///< up to the end of the last entry
  std::vector<BundleEntry> entries;
};

/// New contents for an entry, and for all other entries with the same extent.
struct Replacement {
  std::size_t entry;
  Bytes contents;
};

/// How large an entry may become without making the bundle larger: its size and its padding.
std::uint64_t padded_size(const Bundle& bundle, std::size_t entry);

/// The bundle with new contents. The other entries keep their bytes, and all keep their alignment.
Bytes replace_entries(const Bundle& bundle, std::span<const Replacement> replacements);

}  // namespace wavehone::formats
