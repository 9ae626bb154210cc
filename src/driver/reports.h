// The reports of `opt` and `stats`, for people and for programs.
#pragma once

#include <string>

#include <nlohmann/json_fwd.hpp>

#include "driver/measure.h"
#include "driver/optimise.h"

namespace wavehone::driver {

using Json = nlohmann::ordered_json;

/// Bytes that are not UTF-8 become U+FFFD.
std::string to_text(const Json& json);

Json to_json(const Location& location);
Json to_json(const Diagnostics& diagnostics);

std::string to_text(const Optimised& optimised);
Json to_json(const Optimised& optimised);

std::string to_text(const Measured& measured);
Json to_json(const Measured& measured);

}  // namespace wavehone::driver
