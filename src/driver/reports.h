// The reports of `opt` and `stats`, for people and for programs.
#pragma once

#include <string>

#include <nlohmann/json_fwd.hpp>

#include "driver/optimise.h"
#include "driver/stats.h"

namespace wavehone::driver {

using Json = nlohmann::ordered_json;

/// Bytes that are not UTF-8 become U+FFFD.
std::string to_text(const Json& json);

Json to_json(const Location& location);
Json to_json(const Diagnostics& diagnostics);

std::string to_text(const OptimiseResult& optimised);
Json to_json(const OptimiseResult& optimised);

std::string to_text(const StatsResult& measured);
Json to_json(const StatsResult& measured);

}  // namespace wavehone::driver
