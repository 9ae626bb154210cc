// The tests that an edited document must pass, as it reads back, before it is kept.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "checks/call_boundaries.h"
#include "formats/document.h"
#include "timing/launch.h"

namespace wavehone::pipeline {

/// Returns the reason to reject `after`. Several threads may call it at once.
template <typename Subject>
using Validator =
    std::function<std::optional<std::string>(const Subject& before, const Subject& after)>;

/// The stages run in this order, each once the earlier stages have passed. An empty stage accepts
/// all.
struct AcceptancePolicy {
  Validator<ir::Function> changed_function;
  /// In place of `changed_function`, where the edit has made use of `Level::full`.
  Validator<ir::Function> reordered_function;
  /// For an unchanged function at a new address. The last changed function before it is to blame.
  Validator<ir::Function> shifted_function;
  /// Every changed function is to blame.
  Validator<formats::Document> document;
  formats::Reread reread = formats::Reread::always;
};

/// Of `opt`: the result is proved if `proves`, and has no new hazard. Unless `may_grow`, no
/// loop gets slower under `launch`, and only a new schedule or a faster loop makes a function
/// larger. `boundaries` must outlive the policy.
AcceptancePolicy optimisation_policy(const checks::CallBoundaries& boundaries, bool proves,
                                     bool may_grow, const timing::Launch& launch = {});

/// Of `fix`: a function that a repair shifts loses no padding that served as wait states.
AcceptancePolicy repair_policy(const checks::CallBoundaries& boundaries);

}  // namespace wavehone::pipeline
