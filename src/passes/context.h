// What the passes on one function share.
#pragma once

#include "analysis/manager.h"
#include "passes/remarks.h"

namespace wavehone::passes {

struct Context {
  Remarks remarks;
  analysis::AnalysisManager analyses;
  /// Set by a pass that has made work for itself or an earlier pass, other than by deleting code.
  bool needs_another_round = false;
};

}  // namespace wavehone::passes
