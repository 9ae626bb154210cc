// What the pass manager gives a pass.
#pragma once

#include <functional>
#include <span>

#include "analysis/def_use.h"
#include "analysis/manager.h"
#include "ir/module.h"
#include "passes/remarks.h"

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
  Remarks& remarks;
  analysis::AnalysisManager analyses;
  /// Set by a pass that has made work for itself or an earlier pass, other than by deleting code.
  bool needs_another_round = false;
};

}  // namespace wavehone::passes
