// The JSON type of reports and baseline files.
#pragma once

#include <string>

#include <nlohmann/json.hpp>

namespace wavehone::driver {

using Json = nlohmann::ordered_json;

/// Bytes that are not UTF-8 become U+FFFD.
inline std::string dump(const Json& json) {
  return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace wavehone::driver
