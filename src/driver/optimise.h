// `opt`: a file in, the same program in a better form out.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analysis/statistics.h"
#include "formats/document.h"

namespace wavehone::driver {

struct OptimiseOptions {
  formats::InputOptions input;
  std::optional<std::string> passes;  ///< as `--passes` takes them
  bool emit_assembly = false;
  bool trims_nops = false;
};

struct Comparison {
  std::string document;
  analysis::Statistics before;
  analysis::Statistics after;
};

struct Optimised {
  Bytes bytes;
  std::vector<Comparison> functions;
  Diagnostics notes;
};

/// Throws `Error` for bad input.
Optimised optimise(const std::string& name, ByteView bytes, const OptimiseOptions& options);

}  // namespace wavehone::driver
