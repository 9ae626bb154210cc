// `opt`: a file in, the same program in a better form out.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "driver/stats.h"
#include "formats/document.h"
#include "pipeline/remarks.h"
#include "support/sink.h"

namespace wavehone::driver {

struct OptimiseOptions {
  formats::InputOptions input;
  std::optional<std::string> passes;  ///< as `--passes` takes them
  bool emit_assembly = false;
  bool trims_nops = false;
  bool verifies = true;
  bool lists_remarks = false;
  bool makes_diff = false;
  bool validates_ir = false;
  std::optional<std::string> print_after;  ///< as `passes`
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
  std::string diff;  ///< of a code object: between its two listings
  std::string printed_ir;
};

/// Whether `output` may get this input's result in pieces. Otherwise it gets all of it in one call.
bool comes_in_pieces(ByteView bytes);

/// An `output` gets the result as it is made, in place of `OptimiseResult::bytes`. Throws `Error`
/// for bad input.
OptimiseResult optimise(const std::string& name, ByteView bytes, const OptimiseOptions& options,
                        const ByteSink& output = {});

}  // namespace wavehone::driver
