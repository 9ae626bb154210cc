// What a code object's metadata note says of a kernel.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/elf/elf_file.h"

namespace wavehone::formats {

struct Parameter {
  [[nodiscard]] bool is_hidden() const { return kind.starts_with("hidden_"); }

  std::string name;  ///< may be empty
  std::string kind;  ///< such as "global_buffer", "by_value" or "hidden_grid_dims"
  std::uint32_t offset = 0;
  std::uint32_t size = 0;
  std::uint32_t pointee_alignment = 0;
};

/// A number, and the position of its MessagePack encoding in the note's body.
struct PackedNumber {
  std::uint32_t value = 0;
  std::size_t offset = 0;
  std::size_t size = 0;
};

struct KernelMetadata {
  std::string name;  ///< of its descriptor, without ".kd"
  std::vector<Parameter> parameters;
  std::uint32_t argument_bytes = 0;
  std::uint32_t largest_workgroup = 0;            ///< 0 if it does not say
  std::vector<std::uint32_t> required_workgroup;  ///< empty if any size will do
  std::optional<PackedNumber> vgpr_count;
  std::optional<PackedNumber> agpr_count;
};

/// The notes whose bodies are MessagePack metadata.
std::vector<ElfNote> metadata_notes(const ElfSection& section);

/// Throws `Error` if the note is malformed.
std::vector<KernelMetadata> kernels_in(const ElfNote& note);

/// `kernel` is the descriptor's name without ".kd". Throws `Error` if a note is malformed.
std::optional<KernelMetadata> find_metadata(const ElfFile& file, std::string_view kernel);

}  // namespace wavehone::formats
