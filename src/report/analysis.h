// The result of `analyze` as text, as JSON, and as a page.
#pragma once

#include <string>

#include "driver/analyze/analyze.h"

namespace wavehone::report {

/// A summary of each loop. `has_listing` adds its instructions and its source lines.
std::string to_text(const driver::AnalyzeResult& result, bool has_listing);
std::string to_json(const driver::AnalyzeResult& result);
/// One page that loads nothing else. The result must have `Detail::timeline`.
std::string to_html(const driver::AnalyzeResult& result);

}  // namespace wavehone::report
