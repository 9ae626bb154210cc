// What the pass manager gives a pass.
#pragma once

#include <functional>
#include <span>

#include "analysis/def_use.h"
#include "analysis/manager.h"
#include "formats/document.h"
#include "ir/module.h"
#include "passes/remarks.h"
#include "passes/tuning.h"

namespace wavehone::passes {

/// What a pass over a whole module gets besides the module.
struct ModuleContext {
  const ir::Module& input;
  std::span<Remarks> remarks;  ///< by function
  /// Whether the pass may improve a function. Elsewhere it only undoes the harm of earlier passes.
  std::function<bool(std::size_t function)> is_enabled;
};

/// What the passes on one function share.
struct Context {
  const formats::Document& document;  ///< the input
  const Tuning& tuning;
  Remarks& remarks;
  analysis::AnalysisManager analyses;
  /// Set by a pass that has made work for itself or an earlier pass, other than by deleting code.
  bool needs_another_round = false;
};

/// For a pass that runs once, on code that the other passes are done with.
struct LateContext {
  const formats::Document& document;
  const ir::Function& input;  ///< as the document has it
  const Tuning& tuning;
  Remarks& remarks;
  /// Restores the wait states that edits to the function have removed.
  std::function<void(ir::Function&)> repair;
};

}  // namespace wavehone::passes
