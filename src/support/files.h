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

/// Where data that is on its way to `path` can wait.
std::string scratch_folder_for(const std::string& path);

/// Throws the `Error` that `write_file` would if it may not replace this existing file.
void require_replaceable(const std::string& path);

/// Replaces the file in one step, so a failure or an interrupt leaves the old one whole and no
/// other behind. A symbolic link is followed. A new file is executable if `like` is. One that
/// exists keeps its owner, group, mode and extended attributes; if it cannot, or has other hard
/// links, the write is refused.
void write_file(const std::string& path, ByteView contents, const std::string& like = {});
void write_file(const std::string& path, const ByteSource& contents, const std::string& like);

struct OutputFile {
  std::string path;
  ByteSource contents;
  std::string like;
};

/// As `write_file` on each, but none is replaced until all have been stored.
void write_files(std::span<const OutputFile> files);

}  // namespace wavehone
