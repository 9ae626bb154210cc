// The JSON report of `analyze` as a value, which the page embeds.
#pragma once

#include "driver/analyze/analyze.h"
#include "report/json_values.h"

namespace wavehone::report {

Json analysis_json(const driver::AnalyzeResult& result);

}  // namespace wavehone::report
