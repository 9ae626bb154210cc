// File metadata that must survive when a file is replaced.
#pragma once

#include <string>

namespace wavehone {

/// Gives the open file `copy` the owner, group, mode and extended attributes of the file at `path`.
/// Access lists and capabilities are such attributes. Call it after the last write, which would
/// clear some of them. Throws `Error` unless all could be copied.
void copy_attributes(const std::string& path, int copy);

}  // namespace wavehone
