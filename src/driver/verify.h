// `verify`: two files in, a proof that they do the same or the first doubt out.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "pipeline/refinement.h"

namespace wavehone::driver {

struct Program {
  std::string name;
  ByteView bytes;
};

struct VerifyResult {
  std::size_t functions = 0;  ///< that were proved
  std::optional<pipeline::Unproved> unproved;
  Diagnostics notes;
};

/// Proves that `second` can replace `first`. Pairs code objects by their place in a container, and
/// functions by name. Stops at the first thing that it cannot prove. Throws `Error` for bad input.
VerifyResult verify(const Program& first, const Program& second,
                    const formats::InputOptions& options);

}  // namespace wavehone::driver
