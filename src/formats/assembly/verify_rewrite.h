// Holds what a rewritten source assembles to against what the edits ask for.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "formats/assembly/change.h"
#include "formats/assembly/source.h"
#include "ir/module.h"

namespace wavehone::formats {

/// A statement that gave other bytes than are meant.
struct Mismatch {
  std::uint32_t statement = 0;  ///< of the old source
  /// What to write in its place. Nothing if the statement is not ours to change.
  std::optional<Bytes> correction;
};

struct Audit {
  std::vector<Mismatch> mismatches;
  ir::WriteErrors refusals;  ///< may rest on sizes that a correction changes
};

/// `after` is `before` with the `changes` that `edited` asks for.
Audit audit(const Source& before, const Source& after, const Changes& changes,
            const ir::Module& edited);

}  // namespace wavehone::formats
