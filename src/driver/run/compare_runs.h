// `verify --run`: whether two kernels give the same results on one input.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>

#include "driver/run/run.h"
#include "formats/npy.h"

namespace wavehone::driver {

/// The part of an `inout` buffer that holds one array of results.
struct Output {
  std::size_t argument = 0;  ///< the argument that messages name
  std::string label;
  formats::ElementType element;  ///< two raw bytes are a bfloat16, as NumPy saves that type
  std::size_t buffer = 0;        ///< an index in `LaunchResult::buffers`
  std::size_t offset = 0;
  std::size_t size = 0;
};

/// Floats a and b match if |a - b| <= absolute + relative * |a|, or if both are NaN.
struct Tolerance {
  double absolute = 0;
  double relative = 0;
};

/// Describes the first buffer that differs.
struct Difference {
  std::size_t argument = 0;
  std::string label;
  std::size_t elements = 0;
  std::size_t differing = 0;
  std::size_t element = 0;  ///< index of the first differing element
  std::string first;
  std::string second;
};

struct RunComparison {
  [[nodiscard]] bool is_equal() const {
    return !first.outcome.trap && !second.outcome.trap && !difference;
  }

  RunResult first;
  RunResult second;
  std::optional<Difference> difference;
  std::optional<Tolerance> tolerance;
};

/// Compares bits, except for floats under a `tolerance`. Throws `Error` if there is no output.
RunComparison compare_runs(const LoadedKernel& first, const LoadedKernel& second,
                           const emulator::Launch& launch,
                           const std::vector<emulator::Argument>& arguments,
                           std::span<const Output> outputs, std::optional<Tolerance> tolerance);

}  // namespace wavehone::driver
