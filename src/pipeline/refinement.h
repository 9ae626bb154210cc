// Whether one document can replace another: the prover's verdict on each function, the hazards
// that it gains, and everything around the code.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/document.h"

namespace wavehone::pipeline {

/// One side of what could not be matched.
struct MismatchSide {
  Location location;
  std::string value;  ///< empty unless two values differ
};

struct Mismatch {
  std::string function;  ///< empty if the difference is not in one function
  std::string reason;
  MismatchSide first;
  MismatchSide second;
  bool differs = false;  ///< otherwise the proof only failed
};

struct Refinement {
  std::size_t functions = 0;  ///< how many were proved
  /// The first mismatch of each function, or else one outside the functions.
  std::vector<Mismatch> mismatches;
};

Refinement prove_refinement(const formats::Document& first, const formats::Document& second);

// The parts of that proof, separately. Each returns the reason if it fails.
std::optional<std::string> prove_function(const ir::Function& before, const ir::Function& after);
/// The obligations that the proofs of single functions omit.
std::optional<std::string> prove_document(const formats::Document& before,
                                          const formats::Document& after);
/// The part of `prove_document` that `opt` needs even without its proof.
std::optional<std::string> new_hazard_through_calls(const formats::Document& before,
                                                    const formats::Document& after);

}  // namespace wavehone::pipeline
