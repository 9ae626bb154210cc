// The full name of a target, as `.amdgcn_target` and `.amd_amdgpu_isa` state it.
#pragma once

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

}  // namespace wavehone::mc
