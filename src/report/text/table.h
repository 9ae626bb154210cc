// Text in columns.
#pragma once

#include <string>
#include <vector>

namespace wavehone::report {

using Row = std::vector<std::string>;

/// The first column is set to the left, and the others to the right.
std::string format_table(const std::vector<Row>& rows);

}  // namespace wavehone::report
