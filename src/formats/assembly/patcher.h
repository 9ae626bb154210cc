// Changes statements of a source in place, also those inside macros and included files.
#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "mc/asm/assembler.h"

namespace wavehone::formats {

/// The edit to one statement.
struct Patch {
  std::vector<std::string> statements;  ///< replace the statement; none deletes it
  std::vector<std::string> appended;    ///< after its line
  bool drops_comment = false;
  /// A body and all its copies have this patch, so the patch is no reason to expand a copy.
  bool is_shared = false;

  friend bool operator==(const Patch&, const Patch&) = default;
};
using Patches = std::map<mc::SourcePosition, Patch>;

/// Lines that go before the statement at each position, or at the end of a buffer.
using Insertions = std::map<mc::SourcePosition, std::vector<std::string>>;

struct PatchResult {
  std::string text;
  /// The offsets of the input's macro calls, repetitions and includes that were expanded inline.
  std::vector<std::uint32_t> expanded;
};

PatchResult patch(const Patches& patches, const Insertions& insertions,
                  std::span<const mc::SourceBuffer> buffers);

}  // namespace wavehone::formats
