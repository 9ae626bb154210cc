// Plain-text tables.
#pragma once

#include <string>
#include <vector>

namespace wavehone::report {

using Row = std::vector<std::string>;

/// Aligns the first column left and the other columns right.
std::string format_table(const std::vector<Row>& rows);

}  // namespace wavehone::report
