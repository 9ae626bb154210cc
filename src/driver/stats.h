// `stats`: the figures of every function in a file.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "driver/statistics.h"
#include "formats/document.h"

namespace wavehone::driver {

struct MeasuredDocument {
  std::string name;
  std::vector<Statistics> functions;
};

struct StatsResult {
  std::vector<MeasuredDocument> documents;
  Diagnostics notes;
};

/// Throws `Error` for bad input.
StatsResult measure(const std::string& name, ByteView bytes, const formats::InputOptions& options);

/// A bad input is an error among the notes, and does not hide the figures of the others.
StatsResult measure(std::span<const std::string> paths, const formats::InputOptions& options);

}  // namespace wavehone::driver
