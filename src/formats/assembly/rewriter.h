// Writes edited code back into its source.
#pragma once

#include <memory>

#include "formats/assembly/source.h"
#include "ir/module.h"

namespace wavehone::formats {

struct RewriteResult {
  std::unique_ptr<Source> source;  ///< null if there are errors
  ir::WriteErrors errors;
  Diagnostics notes;
};

/// The new text is assembled, and must give exactly the bytes that `edited` asks for.
RewriteResult rewrite(const Source& source, const ir::Module& edited, Expansions expansions);

}  // namespace wavehone::formats
