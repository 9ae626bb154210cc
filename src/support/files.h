// Whole-file output. The path "-" is a standard stream.
#pragma once

#include <span>
#include <string>

#include "support/sink.h"

namespace wavehone {

/// The name that messages give to `path`.
std::string display_name(const std::string& path);

/// Whether output to `path` is added to a stream, and replaces no file: a device, a pipe, or an
/// open descriptor such as /dev/stdout or /dev/fd/3.
bool is_stream(const std::string& path);

/// Whether `path` is "-" or another name of the standard output.
bool is_standard_output(const std::string& path);

/// The folder for temporary data whose destination is `path`.
std::string scratch_folder_for(const std::string& path);

/// Throws the `Error` that `write_file` would if it may not replace this existing file.
void require_replaceable(const std::string& path);

/// Replaces the file atomically: a failure or an interrupt leaves the old file intact and no
/// temporary file. A symbolic link is followed. A new file is executable if `like` is. An existing
/// file keeps its owner, group, mode and extended attributes; if that fails, or if the file has
/// other hard links, the write is refused.
void write_file(const std::string& path, ByteView contents, const std::string& like = {});
void write_file(const std::string& path, const ByteSource& contents, const std::string& like);

struct OutputFile {
  std::string path;
  ByteSource contents;
  std::string like;
};

/// Calls `write_file` on each file, but replaces none until all contents have been stored.
void write_files(std::span<const OutputFile> files);

}  // namespace wavehone
