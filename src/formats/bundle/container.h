// Files that hold code objects: offload bundles, and the host programs that embed them.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "support/bytes.h"
#include "support/diagnostic.h"

namespace wavehone::formats {

/// One GPU code object inside a container.
struct Member {
  std::string name;  ///< tells it from the others, such as "bundle 2, gfx90a:xnack-"
  ByteView bytes;    ///< an AMDGPU ELF file; valid during the call that receives it
};

/// Returns the member's new bytes, or nothing to leave it as it is.
using MemberEditor = std::function<std::optional<Bytes>(const Member&)>;

struct EditedContainer {
  Bytes bytes;
  std::vector<std::string> not_stored;  ///< members whose edit was dropped for lack of room
  Diagnostics notes;
};

/// Whether `file` is an offload bundle, compressed or not, or an ELF file for a host processor.
bool is_container(ByteView file);

/// Calls `visit` on each member in file order. Throws `Error` if `file` is malformed or holds none.
void visit_members(ByteView file, const std::function<void(const Member&)>& visit);

/// As `visit_members`, and stores the edited members. With no edit the bytes come back the same.
EditedContainer edit_members(ByteView file, const MemberEditor& edit);

}  // namespace wavehone::formats
