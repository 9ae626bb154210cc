// Takes one document through the passes: their order, the acceptance of their result, and the
// fallback to fewer of them.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "passes/tuning.h"
#include "pipeline/pass_registry.h"
#include "pipeline/remarks.h"

namespace wavehone::pipeline {

struct PassOptions {
  Passes passes;
  /// If they were not named, allocated MIR is only shrunk: llc may have added its waits already.
  bool are_passes_named = false;
  bool trims_nops = false;
  bool proves = true;
  bool lists_remarks = false;
  bool validates = false;  ///< the IR, after each pass
  Passes print_after;
  passes::Tuning tuning;
};

struct PassResult {
  std::unique_ptr<formats::Document> document;  ///< null if nothing changed
  Diagnostics notes;
  std::vector<Remark> remarks;
  std::string printed_ir;
  bool has_layout_edits = false;
};

PassResult run_passes(const formats::Document& input, const PassOptions& options);

}  // namespace wavehone::pipeline
