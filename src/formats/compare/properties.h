// Named values of a file, to hold against those of another.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

namespace wavehone::formats {

/// By a subject that reads well in a message, such as "the symbol 'k'".
using Properties = std::map<std::string, std::string>;

/// Which facts must be in both files.
enum class Required : std::uint8_t { all, those_of_first, none };

/// A sentence on the first fact that differs or is missing.
std::optional<std::string> first_difference(const Properties& first, const Properties& second,
                                            Required required = Required::all);

}  // namespace wavehone::formats
