// Changes statements of a source in place, also those inside macros and included files.
#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "mc/asm/assembler.h"

namespace wavehone::formats {

/// What becomes of one statement.
struct Patch {
  std::vector<std::string> statements;  ///< in its place; none deletes it
  std::vector<std::string> appended;    ///< after its line
  bool drops_comment = false;
};
using Patches = std::map<mc::SourcePosition, Patch>;

/// Lines that go before the statement at each position, or at the end of a buffer.
using Insertions = std::map<mc::SourcePosition, std::vector<std::string>>;

struct Patched {
  std::string text;
  /// The input's macro calls, repetitions and includes that had to be written out.
  std::vector<std::uint32_t> expanded;
};

Patched patch(const Patches& patches, const Insertions& insertions,
              std::span<const mc::SourceBuffer> buffers);

}  // namespace wavehone::formats
