// `verify`: two files in, a proof that they do the same or the first doubt out.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "driver/reports.h"
#include "formats/document.h"

namespace wavehone::driver {

struct Program {
  std::string name;
  ByteView bytes;
};

/// One side of what could not be matched.
struct MismatchSide {
  Location location;
  std::string value;  ///< empty unless two values differ
};

struct Unproved {
  std::string function;  ///< empty if the difference is not in one function
  std::string reason;
  MismatchSide first;
  MismatchSide second;
};

struct VerifyResult {
  std::size_t functions = 0;  ///< that were proved
  std::optional<Unproved> unproved;
  Diagnostics notes;
};

/// Proves that `second` can replace `first`. Pairs code objects by their place in a container, and
/// functions by name. Stops at the first thing that it cannot prove. Throws `Error` for bad input.
VerifyResult verify(const Program& first, const Program& second,
                    const formats::InputOptions& options);

/// Why `opt` must not turn `before` into `after`, if it must not.
std::optional<std::string> audit_by_proof(const ir::Function& before, const ir::Function& after);

/// The same for all that no one function's proof covers: data, symbols, descriptors, the order of
/// functions, and what they rely on in each other. `audit_by_proof` has passed each edited
/// function.
std::optional<std::string> audit_document_by_proof(const formats::Document& before,
                                                   const formats::Document& after);

std::string to_text(const VerifyResult& verified);
Json to_json(const VerifyResult& verified);

}  // namespace wavehone::driver
