// The handle for a job's options.
#pragma once

#include <string>
#include <vector>

#include "api/handle.h"
#include "driver/optimise.h"
#include "wavehone/wavehone.h"

struct wavehone_options : wavehone::api::Settings {
  /// Its `input` and `emit_assembly` serve the other jobs too.
  wavehone::driver::OptimiseOptions optimise;
  std::vector<std::string> allowed_rules;
  bool is_strict = false;
  bool allows_unread = false;
};
