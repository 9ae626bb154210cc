// `analyze`: where the time of each loop goes, and what limits each function's occupancy.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "driver/analyze/loop_report.h"
#include "driver/analyze/occupancy.h"
#include "driver/analyze/options.h"
#include "driver/verify.h"

namespace wavehone::driver {

struct FunctionAnalysis {
  std::size_t input = 0;  ///< 0 for the first input, 1 for the second
  std::string file;
  std::string name;
  isa::Target target;
  bool is_kernel = false;
  bool is_validated = false;  ///< the target's model was held to hardware
  bool is_allocated = true;   ///< false for MIR with virtual registers, which occupancy leaves out
  bool lacks_lds = false;     ///< a kernel uses LDS, whose size neither it nor the launch states
  unsigned waves = 0;         ///< that were modelled on one SIMD
  unsigned memory_latency = 0;
  Occupancy occupancy;
  std::vector<LoopReport> loops;
};

/// One function in both inputs, as indices into `AnalyzeResult::functions`. Both versions have
/// equally many loops, which pair up in order.
struct FunctionPair {
  std::size_t before = 0;
  std::size_t after = 0;
};

struct AnalyzeResult {
  std::vector<std::string> inputs;
  std::vector<FunctionAnalysis> functions;
  std::vector<FunctionPair> pairs;
  Diagnostics notes;
};

/// How many times more trips a SIMD completes in `after`. This counts a change in occupancy.
double speedup(const LoopReport& before, const LoopReport& after);

/// Takes one program, or two to compare. `profiles` is empty, or has a JSON report of `run
/// --profile` for each program. Throws `Error` for bad input.
AnalyzeResult analyze(std::span<const Program> programs, std::span<const Program> profiles,
                      const formats::InputOptions& input, const AnalyzeOptions& options);

}  // namespace wavehone::driver
