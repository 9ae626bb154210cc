#include "formats/bundle/bundle.h"

#include <algorithm>
#include <bit>

#include "support/limits.h"

namespace wavehone::formats {
namespace {

constexpr std::string_view table_name = "the bundle's table of entries";

/// The fixed part of a row of the table.
struct Row {
  Extent extent;
  std::uint64_t identifier_size;
};

/// The bundle does not record the alignment that it was made with, but its offsets show it.
std::uint64_t alignment_of(const Bundle& bundle) {
  std::uint64_t offset_bits = 0;
  for (const BundleEntry& entry : bundle.entries) {
    if (entry.extent.size != 0) offset_bits |= entry.extent.offset;
  }
  return offset_bits == 0 ? 1 : std::uint64_t{1} << std::countr_zero(offset_bits);
}

bool overlap_in_part(Extent left, Extent right) {
  return left != right && std::max(left.offset, right.offset) < std::min(left.end(), right.end());
}

/// A copy of a bundle, in which entries are replaced one by one.
class BundleWriter {
 public:
  explicit BundleWriter(const Bundle& bundle)
      : bytes_(bundle.bytes), entries_(bundle.entries), alignment_(alignment_of(bundle)) {}

  void replace(const Replacement& replacement) {
    const Extent old = entries_[replacement.entry].extent;
    const bool is_shared = std::ranges::any_of(
        entries_, [&](const BundleEntry& entry) { return overlap_in_part(old, entry.extent); });
    // Bytes that are shared with another entry must stay in place.
    if (is_shared) {
      move_to_end(old, replacement.contents);
    } else {
      splice(old, replacement.contents);
    }
  }

  Bytes finish() && {
    for (const BundleEntry& entry : entries_) store(bytes_, entry.row_offset, entry.extent);
    return std::move(bytes_);
  }

 private:
  void move_to_end(Extent old, ByteView contents) {
    bytes_.resize(align_up(bytes_.size(), alignment_));
    for (BundleEntry& entry : entries_) {
      if (entry.extent == old) entry.extent = {bytes_.size(), contents.size()};
    }
    bytes_ += contents;
  }

  /// The padding is replaced with the entry, so what follows moves by a multiple of the alignment.
  void splice(Extent old, ByteView contents) {
    const bool is_last = old.end() == bytes_.size();
    const std::uint64_t old_span = align_up(old.size, alignment_);
    const std::uint64_t new_span = align_up(contents.size(), is_last ? 1 : alignment_);
    bytes_.replace(old.offset, old_span, new_span, '\0');
    bytes_.replace(old.offset, contents.size(), contents);

    for (BundleEntry& entry : entries_) {
      Extent& extent = entry.extent;
      if (extent == old) {
        extent.size = contents.size();
      } else if (extent.offset > old.offset) {
        // Only an empty entry can start inside the old span.
        extent.offset = std::max(extent.offset, old.offset + old_span) - old_span + new_span;
      }
    }
  }

  Bytes bytes_;
  std::vector<BundleEntry> entries_;
  std::uint64_t alignment_;
};

}  // namespace

std::string target_in(std::string_view identifier) {
  const std::size_t dash = identifier.find("-gfx");
  std::string target(identifier.substr(dash == std::string_view::npos ? 0 : dash + 1));
  std::ranges::replace_if(target, [](char letter) { return letter < '!' || letter > '~'; }, '?');
  return target;
}

Bundle::Bundle(ByteView data) {
  if (slice(data, 0, bundle_magic.size(), "the bundle's magic") != bundle_magic) {
    fail("not a binary offload bundle");
  }
  const auto count = load<std::uint64_t>(data, bundle_magic.size(), table_name);
  std::uint64_t table_end = bundle_magic.size() + sizeof count;
  std::uint64_t contents_end = 0;
  for (std::uint64_t index = 0; index < count; ++index) {
    limits::bundle_entries.require(index + 1);
    const auto row = load<Row>(data, table_end, table_name);
    const ByteView identifier =
        slice(data, table_end + sizeof row, row.identifier_size, table_name);
    slice(data, row.extent.offset, row.extent.size, fmt::format("entry {}", index + 1));
    entries.push_back({.identifier = identifier, .extent = row.extent, .row_offset = table_end});
    table_end += sizeof row + identifier.size();
    contents_end = std::max(contents_end, row.extent.end());
  }
  for (std::size_t index = 0; index < entries.size(); ++index) {
    const Extent extent = entries[index].extent;
    if (extent.size != 0 && extent.offset < table_end) {
      fail("entry {} starts at offset {:#x}, inside {}", index + 1, extent.offset, table_name);
    }
  }
  bytes = data.substr(0, std::max(table_end, contents_end));
}

std::uint64_t padded_size(const Bundle& bundle, std::size_t entry) {
  const Extent extent = bundle.entries[entry].extent;
  return std::min<std::uint64_t>(align_up(extent.size, alignment_of(bundle)),
                                 bundle.bytes.size() - extent.offset);
}

Bytes replace_entries(const Bundle& bundle, std::span<const Replacement> replacements) {
  BundleWriter writer(bundle);
  for (const Replacement& replacement : replacements) writer.replace(replacement);
  return std::move(writer).finish();
}

}  // namespace wavehone::formats
