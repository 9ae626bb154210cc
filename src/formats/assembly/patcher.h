// Changes statements of a source in place, also those inside macros and included files.
#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "mc/asm/assembler.h"

namespace wavehone::formats {

/// For each statement that changes, the statements that take its place. None deletes it.
using Patches = std::map<mc::SourcePosition, std::vector<std::string>>;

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
