// `opt`: runs the pass pipeline on every document of a file.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "driver/stats.h"
#include "formats/document.h"
#include "passes/tuning.h"
#include "pipeline/remarks.h"
#include "support/sink.h"

namespace wavehone::driver {

struct OptimiseOptions {
  formats::InputOptions input;
  std::optional<std::string> passes;  ///< as `--passes` takes them
  bool emit_assembly = false;
  bool trims_nops = false;
  bool expands = false;  ///< macros, repetitions and includes, to change their instructions
  bool verifies = true;
  bool lists_remarks = false;
  bool makes_diff = false;
  bool validates_ir = false;
  std::optional<std::string> print_after;  ///< a list like `passes`
  passes::Tuning tuning;
};

struct Comparison {
  std::string document;
  Statistics before;
  Statistics after;
};

struct OptimiseResult {
  Bytes bytes;
  std::vector<Comparison> functions;
  Diagnostics notes;
  std::vector<pipeline::Remark> remarks;
  std::string diff;  ///< for a code object, the diff of the disassembly
  std::string printed_ir;
};

/// Whether `optimise` may call `output` several times for this input, rather than once.
bool comes_in_pieces(ByteView bytes);

/// If `output` is set, the result is streamed to `output` and `OptimiseResult::bytes` stays empty.
/// Throws `Error` for bad input.
OptimiseResult optimise(const std::string& name, ByteView bytes, const OptimiseOptions& options,
                        const ByteSink& output = {});

}  // namespace wavehone::driver
