// Checks that a rewritten source assembles to the bytes that the edits ask for.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "formats/assembly/change.h"
#include "formats/assembly/source.h"
#include "ir/module.h"

namespace wavehone::formats {

/// A statement that assembled to other bytes than intended.
struct Mismatch {
  std::uint32_t statement = 0;  ///< of the old source
  /// The intended bytes. Nothing if the statement is neither edited nor holds a fixup.
  std::optional<Bytes> correction;
};

struct RewriteCheck {
  std::vector<Mismatch> mismatches;
  ir::WriteErrors errors;  ///< may disappear once corrections change the sizes
};

/// `after` is `before` with the `changes` that `edited` asks for.
RewriteCheck verify_rewrite(const Source& before, const Source& after, const Changes& changes,
                            const ir::Module& edited);

}  // namespace wavehone::formats
