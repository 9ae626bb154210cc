// Findings in SARIF 2.1.0, the format that code review tools read.
#pragma once

#include <string_view>

#include "driver/findings.h"
#include "driver/reports.h"

namespace wavehone::driver {

Json to_sarif(const CheckResult& checked, std::string_view tool_version);

}  // namespace wavehone::driver
