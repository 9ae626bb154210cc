#include "formats/bundle/stored_bundle.h"

#include <algorithm>
#include <vector>

#include "formats/elf/elf_file.h"

namespace wavehone::formats {
namespace {

bool is_fat_binary(const ElfSection& section) {
  return section.name == fat_binary_section && !section.contents.empty();
}

/// A relocatable object may have several such sections.
std::vector<Extent> fat_binaries_of(const ElfFile& host) {
  std::vector<Extent> extents;
  for (const ElfSection& section : host.sections) {
    if (is_fat_binary(section)) extents.push_back({section.file_offset, section.size});
  }
  if (extents.empty()) {
    fail("no GPU code: this ELF file is for a host, and its {} section is missing or empty",
         fat_binary_section);
  }
  std::ranges::sort(extents, {}, &Extent::offset);
  const auto overlap = [](Extent first, Extent second) { return first.end() > second.offset; };
  if (std::ranges::adjacent_find(extents, overlap) != extents.end()) {
    fail("malformed ELF: two {} sections overlap", fat_binary_section);
  }
  return extents;
}

/// The parts of `file` that hold bundles.
std::vector<Extent> regions_of(ByteView file) {
  if (starts_with_bundle(file)) return {{0, file.size()}};
  if (ElfFile::recognises(file) && !ElfFile::is_for_gpu(file))
    return fat_binaries_of(ElfFile(file));
  fail("neither an offload bundle nor an ELF file for a host");
}

/// How far away the next bundle is, or the end of `bytes`.
std::size_t distance_to_bundle(ByteView bytes) {
  std::size_t distance = std::min(bytes.find_first_not_of('\0'), bytes.size());
  // A bundle that is cut off inside its magic is an error to report, not data to skip.
  const ByteView rest = bytes.substr(distance);
  if (bundle_magic.starts_with(rest) || compressed_bundle_magic.starts_with(rest)) return distance;
  while (distance < bytes.size() && !starts_with_bundle(bytes.substr(distance))) ++distance;
  return distance;
}

/// Reads the bundle at `offset`. If it is compressed, the result borrows from `buffer`.
StoredBundle read_bundle(ByteView bytes, std::uint64_t offset, const std::string& name,
                         Bytes& buffer) try {
  ByteView data = bytes.substr(offset);
  std::optional<Compression> compression;
  std::optional<std::uint64_t> compressed_size;
  if (data.starts_with(compressed_bundle_magic)) {
    DecompressedBundle decompressed = decompress_bundle(data);
    compression = decompressed.compression;
    compressed_size = decompressed.stored_size;
    buffer = std::move(decompressed.contents);
    data = buffer;
  }
  Bundle bundle(data);
  const Extent extent{offset, compressed_size.value_or(bundle.bytes.size())};
  const ByteView rest = bytes.substr(extent.end());
  return {name, extent, rest.substr(0, distance_to_bundle(rest)), compression, std::move(bundle)};
} catch (const Error& error) {
  throw Error({.place = fmt::format("{} at {:#x}", name, offset)}, error.what());
}

}  // namespace

Bytes StoredBundle::encode(std::span<const Replacement> replacements, std::uint64_t room) const {
  Bytes bytes = replace_entries(bundle, replacements);
  if (compression) return compress_bundle(bytes, *compression, room);
  return bytes;
}

bool starts_with_bundle(ByteView bytes) {
  return bytes.starts_with(bundle_magic) || bytes.starts_with(compressed_bundle_magic);
}

bool has_bundles(ByteView file) try {
  if (!ElfFile::recognises(file)) return starts_with_bundle(file);
  return !ElfFile::is_for_gpu(file) && std::ranges::any_of(ElfFile(file).sections, is_fat_binary);
} catch (const Error&) {
  return false;  // an ELF file of some other kind
}

void visit_bundles(ByteView file, const std::function<void(const StoredBundle&)>& visit) {
  std::size_t count = 0;
  for (const Extent region : regions_of(file)) {
    const ByteView bytes = file.substr(0, region.end());
    std::uint64_t offset = region.offset + distance_to_bundle(bytes.substr(region.offset));
    while (offset < bytes.size()) {
      Bytes buffer;
      const std::string name = fmt::format("bundle {}", ++count);
      const StoredBundle stored = read_bundle(bytes, offset, name, buffer);
      visit(stored);
      offset = stored.extent.end() + stored.gap.size();
    }
  }
}

}  // namespace wavehone::formats
