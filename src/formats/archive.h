// Static libraries, as `ar` writes them.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "support/bytes.h"

namespace wavehone::formats {

struct ArchiveMember {
  std::string name;
  /// Nothing in a thin archive, whose members are files: `name` is a path from its folder.
  std::optional<ByteView> contents;
};

bool is_archive(ByteView file);

/// In file order. They borrow from `archive`. Throws `Error` if it is malformed.
std::vector<ArchiveMember> members_of_archive(ByteView archive);

/// `archive`, which is not thin, with new contents for the members that have some in `edits`. The
/// members keep their names, order and attributes, and a symbol table is made anew.
Bytes with_members_replaced(ByteView archive, std::span<const std::optional<Bytes>> edits);

}  // namespace wavehone::formats
