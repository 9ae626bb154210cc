#include "formats/compare/packaging.h"

#include <algorithm>
#include <map>
#include <vector>

#include <fmt/core.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/BLAKE3.h>

#include "formats/bundle/container.h"
#include "formats/bundle/stored_bundle.h"
#include "support/text.h"

namespace wavehone::formats {
namespace {

struct Packaging {
  bool is_host = false;
  std::multimap<std::string, Digest> entries;  ///< by bundle and identifier; none is empty
  std::vector<std::uint64_t> bundle_offsets;
  /// The bytes before each bundle and after the last, without the zeros that follow a bundle.
  std::vector<ByteView> surroundings;
};

Packaging packaging_of(ByteView file) {
  Packaging packaging{.is_host = !starts_with_bundle(file)};
  std::uint64_t position = 0;
  const auto add_surroundings = [&](std::uint64_t end) {
    const ByteView bytes = file.substr(position, end - position);
    packaging.surroundings.push_back(
        bytes.substr(std::min(bytes.find_first_not_of('\0'), bytes.size())));
  };
  visit_bundles(file, [&](const StoredBundle& stored) {
    add_surroundings(stored.extent.offset);
    position = stored.extent.end();
    packaging.bundle_offsets.push_back(stored.extent.offset);
    for (const BundleEntry& entry : stored.bundle.entries) {
      if (entry.extent.size == 0) continue;
      packaging.entries.emplace(fmt::format("'{}' of {}", printable(entry.identifier), stored.name),
                                digest_of(stored.bundle.contents_of(entry)));
    }
  });
  add_surroundings(file.size());
  return packaging;
}

std::optional<std::string> different_entries(const Packaging& first, const Packaging& second,
                                             const ProvedPairs& proved) {
  auto other = second.entries.begin();
  for (const auto& [name, digest] : first.entries) {
    if (other == second.entries.end() || name < other->first)
      return fmt::format("the second program lacks the entry {}", name);
    if (other->first < name) break;
    if (digest != other->second && !proved.contains({digest, other->second}))
      return fmt::format("the entry {} differs, and was not read", name);
    ++other;
  }
  if (other == second.entries.end()) return {};
  return fmt::format("the first program lacks the entry {}", other->first);
}

bool has_only_bundles(const Packaging& packaging) {
  return std::ranges::all_of(packaging.surroundings, &ByteView::empty);
}

}  // namespace

Digest digest_of(ByteView bytes) { return llvm::BLAKE3::hash(llvm::arrayRefFromStringRef(bytes)); }

std::optional<std::string> different_packaging(ByteView first, ByteView second,
                                               const ProvedPairs& proved) {
  if (!is_container(first) && !is_container(second)) return {};
  if (!is_container(first) || !is_container(second)) {
    const Packaging packaging = packaging_of(is_container(first) ? first : second);
    if (packaging.entries.size() == 1 && has_only_bundles(packaging)) return {};
    return "one file is a single program, and the other holds more than that";
  }
  const Packaging original = packaging_of(first);
  const Packaging changed = packaging_of(second);
  if (auto found = different_entries(original, changed, proved)) return found;
  // The host's code holds the address of each bundle.
  const bool is_in_place =
      original.bundle_offsets == changed.bundle_offsets && first.size() == second.size();
  if (original.surroundings != changed.surroundings || (original.is_host && !is_in_place))
    return "the bytes outside their bundles differ";
  return {};
}

}  // namespace wavehone::formats
