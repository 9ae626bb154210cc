// The reports of `check` and `fix`, for people and for programs.
#pragma once

#include <string>

#include "driver/findings.h"
#include "driver/fix.h"
#include "driver/reports.h"

namespace wavehone::driver {

enum class Colour : std::uint8_t { off, on };

/// Both instructions of each finding, and its remedy.
std::string to_text(std::span<const Finding> findings, Colour colour);

/// A table of the findings by rule, if there are several, and a line of totals.
std::string summary_of(const CheckResult& checked);
Json to_json(const CheckResult& checked);

/// What was inserted and changed, and how many findings are left.
std::string summary_of(const FixResult& fixed);
Json to_json(const FixResult& fixed);

}  // namespace wavehone::driver
