// `verify --run`: whether two kernels give the same bits on one input.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>

#include "driver/run/run.h"
#include "formats/npy.h"

namespace wavehone::driver {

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
};

/// `elements` has a type for each argument. Throws `Error` if no argument is `inout`.
RunComparison compare_runs(const LoadedKernel& first, const LoadedKernel& second,
                           const emulator::Launch& launch,
                           const std::vector<emulator::Argument>& arguments,
                           std::span<const formats::ElementType> elements);

}  // namespace wavehone::driver
