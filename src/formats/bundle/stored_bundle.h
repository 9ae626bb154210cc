// Finds the bundles in a file, and hides whether each is compressed.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "formats/bundle/bundle.h"
#include "formats/bundle/compressed_bundle.h"
#include "support/bytes.h"
#include "support/diagnostic.h"

namespace wavehone::formats {

inline constexpr std::string_view fat_binary_section = ".hip_fatbin";

/// A bundle as a file holds it. Its views are valid during the call that receives it.
struct StoredBundle {
  std::string name;  ///< "bundle 1" for the first in the file
  Extent extent;     ///< in the file
  ByteView gap;      ///< what follows, up to the next bundle or the end of the section or file
  std::optional<Compression> compression;
  Bundle bundle;

  /// A gap with non-zero bytes could be data that is referenced from elsewhere.
  [[nodiscard]] bool gap_is_padding() const { return gap.find_first_not_of('\0') == gap.npos; }

  /// The bytes to store after an edit, at the lowest compression level that fits `room`.
  [[nodiscard]] Bytes encode(std::span<const Replacement> replacements, std::uint64_t room) const;
};

bool starts_with_bundle(ByteView bytes);

/// Whether `file` is a bundle, or a host ELF file with a section for them.
bool has_bundles(ByteView file);

/// Calls `visit` on each bundle of a bundle file or host ELF file, in file order. Only one at a
/// time is held decompressed. Throws `Error`, with the bundle as its place, if one is malformed.
void visit_bundles(ByteView file, const std::function<void(const StoredBundle&)>& visit);

}  // namespace wavehone::formats
