// The values that several JSON reports share.
#pragma once

#include "driver/json.h"
#include "support/diagnostic.h"

namespace wavehone::report {

using driver::Json;

template <typename Range, typename Convert>
Json array_of(const Range& items, const Convert& convert) {
  Json array = Json::array();
  for (const auto& item : items) array.push_back(convert(item));
  return array;
}

inline Json text_or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }

inline Json location_json(const Location& location) {
  Json json{{"file", location.file}};
  if (location.line != 0) json["line"] = location.line;
  if (location.column != 0) json["column"] = location.column;
  if (!location.place.empty()) json["place"] = location.place;
  if (!location.excerpt.empty()) json["excerpt"] = location.excerpt;
  return json;
}

inline Json diagnostic_json(const Diagnostic& diagnostic) {
  return {{"severity", name_of(diagnostic.severity)},
          {"message", diagnostic.message},
          {"location", location_json(diagnostic.location)}};
}

}  // namespace wavehone::report
