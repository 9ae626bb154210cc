// Distinguishes GPU sources from host sources, which have the same extensions.
#pragma once

#include <cstdint>
#include <filesystem>
#include <set>
#include <span>
#include <string>
#include <string_view>

namespace wavehone::formats {

/// Evidence that a file is GPU code, from the weakest to the strongest.
enum class GpuEvidence : std::uint8_t {
  none,
  instructions,  ///< GPU instructions; the file may be a fragment that another includes
  program,       ///< a target, a kernel descriptor, a program's end, or AMDGPU MIR
};

struct SniffedSource {
  GpuEvidence own = GpuEvidence::none;
  GpuEvidence with_includes = GpuEvidence::none;
  std::set<std::filesystem::path> included;  ///< to any depth, by their real paths
  std::string missing_include;               ///< a `.include` that was not found, if any
};

/// Looks at the file and at all that it includes, by `.include` or `#include`, whatever their
/// encoding and conditions. Throws `Error` if one of them cannot be read.
SniffedSource sniff_source(const std::string& path, std::span<const std::string> include_folders);

/// A fast path for the usual source: if true, the file's own evidence is `program`.
bool is_gpu_program(std::string_view text);

}  // namespace wavehone::formats
