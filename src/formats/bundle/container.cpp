#include "formats/bundle/container.h"

#include <algorithm>
#include <iterator>
#include <limits>
#include <map>
#include <numeric>
#include <set>
#include <vector>

#include <llvm/BinaryFormat/ELF.h>

#include "formats/bundle/stored_bundle.h"
#include "formats/elf/elf_file.h"

namespace wavehone::formats {
namespace {

constexpr std::uint64_t page_size = 4096;
constexpr std::uint64_t unlimited_room = std::numeric_limits<std::uint64_t>::max();

/// The entries that are code objects, in file order. Entries with the same extent count once.
std::vector<std::size_t> code_objects_of(const Bundle& bundle) {
  std::map<Extent, std::size_t> entry_at;
  for (std::size_t index = 0; index < bundle.entries.size(); ++index) {
    const BundleEntry& entry = bundle.entries[index];
    if (is_code_object(bundle.contents_of(entry))) entry_at.try_emplace(entry.extent, index);
  }
  std::vector<std::size_t> indices;
  indices.reserve(entry_at.size());
  for (const auto& [extent, index] : entry_at) indices.push_back(index);
  return indices;
}

struct BundleEdits {
  std::vector<Replacement> replacements;
  std::vector<std::string> member_names;  ///< one for each replacement
};

/// Offers each code object of the bundle to `edit`, and gathers those that it changes.
BundleEdits collect_edits(const StoredBundle& stored, std::span<const std::size_t> code_objects,
                          const MemberEditor& edit) {
  std::vector<Member> members = members_of_bundle(stored);
  MemberEdits contents = edit(members);
  BundleEdits edits;
  for (std::size_t index = 0; index < members.size(); ++index) {
    std::optional<Bytes>& changed = contents.at(index);
    if (!changed || *changed == members[index].bytes) continue;
    edits.replacements.push_back({code_objects[index], std::move(*changed)});
    edits.member_names.push_back(std::move(members[index].name));
  }
  return edits;
}

/// Calls `store` on each bundle, with the changes that `edit` made to its members.
void edit_bundles(ByteView file, const MemberEditor& edit, const BundleObserver& observe,
                  const std::function<void(const StoredBundle&, const BundleEdits&)>& store) {
  bool has_members = false;
  visit_bundles(file, [&](const StoredBundle& stored) {
    const std::vector<std::size_t> code_objects = code_objects_of(stored.bundle);
    has_members |= !code_objects.empty();
    if (observe) observe(stored);
    store(stored, collect_edits(stored, code_objects, edit));
  });
  if (!has_members) fail("no GPU code: no offload bundle in this file holds an AMDGPU code object");
}

struct Output {
  void write(ByteView piece) {
    sink(piece);
    size += piece.size();
  }

  const ByteSink& sink;
  std::uint64_t size = 0;
};

/// Host code holds each bundle's address, so bundles cannot move. If an edited bundle does not fit,
/// edits are dropped in three stages: those of members that outgrew their padding, then those of
/// all members that grew, then all edits.
void store_in_place(Output& output, const StoredBundle& stored, const BundleEdits& edits,
                    EditedContainer& host) {
  if (edits.replacements.empty()) return;
  const std::uint64_t room = stored.extent.size + (stored.gap_is_padding() ? stored.gap.size() : 0);
  const auto store = [&](Bytes bytes) {
    if (bytes.size() > room) return false;
    if (stored.compression) pad_compressed_bundle(bytes, stored.extent.size);
    bytes.resize(std::max(bytes.size(), stored.extent.size));
    output.write(bytes);
    return true;
  };
  Bytes whole = stored.encode(edits.replacements, room);
  const std::string reason = fmt::format(
      "left as it was: the edited bundle takes {} bytes, but the host file has room for {}",
      whole.size(), room);
  if (store(std::move(whole))) return;

  for (const bool takes_padding : {true, false}) {
    std::vector<Replacement> fitting;
    std::vector<std::string> grown;
    for (std::size_t index = 0; index < edits.replacements.size(); ++index) {
      const auto& [entry, contents] = edits.replacements[index];
      const std::uint64_t limit = takes_padding ? padded_size(stored.bundle, entry)
                                                : stored.bundle.entries[entry].extent.size;
      if (contents.size() > limit) {
        grown.push_back(edits.member_names[index]);
      } else {
        fitting.push_back(edits.replacements[index]);
      }
    }
    if (fitting.empty() || grown.empty() || !store(stored.encode(fitting, room))) continue;
    for (const std::string& place : grown)
      host.notes.push_back({Severity::note, {.place = place}, reason});
    std::ranges::copy(grown, std::back_inserter(host.not_stored));
    return;
  }
  host.notes.push_back({Severity::note, {.place = stored.name}, reason});
  std::ranges::copy(edits.member_names, std::back_inserter(host.not_stored));
}

/// Where the bundle that was at `offset` goes, after `written` bytes. It keeps its offset if it
/// can, and otherwise its alignment, up to a page.
std::uint64_t new_offset(std::uint64_t offset, std::uint64_t written) {
  return std::max(offset, align_up(written, std::gcd(offset, page_size)));
}

void append_bundle(Output& output, ByteView file, const StoredBundle& stored,
                   const BundleEdits& edits) {
  const Extent old = stored.extent;
  const std::uint64_t old_next = old.end() + stored.gap.size();
  const bool is_last = old_next == file.size();
  // Padding before another bundle is made anew when that one is placed.
  const bool keeps_gap = is_last || !stored.gap_is_padding();
  const std::uint64_t start = new_offset(old.offset, output.size);
  output.write(Bytes(start - output.size, '\0'));
  if (edits.replacements.empty()) {
    output.write(file.substr(old.offset, old.size));
  } else {
    Bytes bytes = stored.encode(edits.replacements, unlimited_room);
    if (stored.compression && !keeps_gap)
      pad_compressed_bundle(bytes, new_offset(old_next, start + bytes.size()) - start);
    output.write(bytes);
  }
  if (keeps_gap) output.write(stored.gap);
}

}  // namespace

bool is_container(ByteView file) {
  return starts_with_bundle(file) || (ElfFile::recognises(file) && !ElfFile::is_for_gpu(file));
}

bool is_code_object(ByteView bytes) {
  return bytes.size() >= sizeof(llvm::ELF::Elf64_Ehdr) && ElfFile::is_for_gpu(bytes);
}

std::vector<Member> members_of_bundle(const StoredBundle& stored) {
  std::vector<Member> members;
  std::set<std::string> names;
  for (const std::size_t index : code_objects_of(stored.bundle)) {
    const BundleEntry& entry = stored.bundle.entries[index];
    Member member{.name = fmt::format("{}, {}", stored.name, target_in(entry.identifier)),
                  .bytes = stored.bundle.contents_of(entry)};
    if (!names.insert(member.name).second) member.name += fmt::format(", entry {}", index + 1);
    members.push_back(std::move(member));
  }
  return members;
}

void visit_members(ByteView file, const std::function<void(const Member&)>& visit) {
  const auto visit_only = [&](std::span<const Member> members) {
    std::ranges::for_each(members, visit);
    return MemberEdits(members.size());
  };
  edit_bundles(file, visit_only, {}, [](const StoredBundle&, const BundleEdits&) {});
}

EditedContainer edit_members(ByteView file, const MemberEditor& edit, const ByteSink& output,
                             const BundleObserver& observe) {
  const bool is_host = !starts_with_bundle(file);
  EditedContainer result;
  Output written{output};
  edit_bundles(file, edit, observe, [&](const StoredBundle& stored, const BundleEdits& edits) {
    if (is_host) {
      written.write(file.substr(written.size, stored.extent.offset - written.size));
      store_in_place(written, stored, edits, result);
    } else {
      append_bundle(written, file, stored, edits);
    }
  });
  if (is_host) written.write(file.substr(written.size));
  return result;
}

}  // namespace wavehone::formats
