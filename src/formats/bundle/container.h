// Files that hold code objects: offload bundles, and the host programs that embed them.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "support/diagnostic.h"
#include "support/sink.h"

namespace wavehone::formats {

struct StoredBundle;

/// One GPU code object inside a container.
struct Member {
  std::string name;  ///< unique in the file, such as "bundle 2, gfx90a:xnack-"
  ByteView bytes;    ///< an AMDGPU ELF file; valid during the call that receives it
};

/// For each member: its new bytes, or nothing to leave the member unchanged.
using MemberEdits = std::vector<std::optional<Bytes>>;
/// Receives all members of one bundle, so that it can edit them in parallel.
using MemberEditor = std::function<MemberEdits(std::span<const Member>)>;

/// Sees each bundle before its members are edited.
using BundleObserver = std::function<void(const StoredBundle&)>;

struct EditedContainer {
  std::vector<std::string> not_stored;  ///< members whose edit was dropped for lack of room
  Diagnostics notes;
};

/// Whether `file` is an offload bundle, compressed or not, or an ELF file for a host processor.
bool is_container(ByteView file);

/// Whether `bytes` start with the header of an AMDGPU ELF file.
bool is_code_object(ByteView bytes);

/// The members of one bundle, in file order.
std::vector<Member> members_of_bundle(const StoredBundle& stored);

/// Calls `visit` on each member in file order. Throws `Error` if `file` is malformed or holds none.
void visit_members(ByteView file, const std::function<void(const Member&)>& visit);

/// As `visit_members`, and gives `output` the file with the edited members, bundle by bundle. With
/// no edit the bytes come back the same.
EditedContainer edit_members(ByteView file, const MemberEditor& edit, const ByteSink& output,
                             const BundleObserver& observe = {});

}  // namespace wavehone::formats
