// `verify`: translation validation of one file against another.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "pipeline/refinement.h"

namespace wavehone::driver {

struct Program {
  std::string name;
  ByteView bytes;
};

struct VerifyResult {
  std::size_t functions = 0;                   ///< that were proved
  std::vector<pipeline::Mismatch> mismatches;  ///< empty if the whole file is proved
  Diagnostics notes;
};

/// Proves that `second` can replace `first`. Pairs code objects by their position in a container,
/// and functions by name. Reports each function that is not proved. Throws `Error` for bad input.
VerifyResult verify(const Program& first, const Program& second,
                    const formats::InputOptions& options);

}  // namespace wavehone::driver
