// The handle for a job's options.
#pragma once

#include <string>
#include <vector>

#include "api/handle.h"
#include "checks/findings.h"
#include "driver/analyze/options.h"
#include "driver/optimise.h"
#include "wavehone/wavehone.h"

struct wavehone_options : wavehone::api::Settings {
  /// Its `input`, `emit_assembly` and `tuning.launch` serve the other jobs too.
  wavehone::driver::OptimiseOptions optimise;
  std::vector<std::string> allowed_rules;
  bool is_strict = false;
  bool allows_unread = false;
  wavehone::checks::Selection selection;

  wavehone::driver::AnalyzeOptions analyze;
  std::vector<std::string> profiles;  ///< JSON reports
  bool has_listing = false;
  bool makes_page = false;
};
