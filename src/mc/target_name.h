// The names of processors, and of whole targets as `.amdgcn_target` states them.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace wavehone::mc {

/// In the spelling of LLVM 22.
struct TargetName {
  /// Reads "amdgcn-amd-amdhsa--gfx942:xnack-", and the spelling of later versions, such as
  /// "amdgpu9.42-amd-amdhsa-unknown-gfx942:xnack-". Nothing if `text` is neither, or if its
  /// subarchitecture and its processor disagree.
  static std::optional<TargetName> parse(std::string_view text);

  [[nodiscard]] std::string to_string() const;

  std::string triple;  ///< such as "amdgcn-amd-amdhsa"
  std::string id;      ///< such as "gfx942:xnack-"
};

/// A processor that LLVM has dropped. Its successor has the same instructions and rules.
struct RetiredProcessor {
  std::string_view name;
  std::string_view successor;
  unsigned stepping;
  std::uint8_t elf_machine;
};

/// Null unless `cpu` is retired.
const RetiredProcessor* find_retired(std::string_view cpu);

/// `cpu`, or its successor if it is retired.
std::string_view llvm_processor_for(std::string_view cpu);

/// The major version, the minor version and the stepping, as an assembler's symbols give them.
std::array<unsigned, 3> version_of(std::string_view cpu);

}  // namespace wavehone::mc
