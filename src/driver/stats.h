// `stats`: static statistics of every function in a file. `opt` reports the same statistics.
#pragma once

#include <array>
#include <span>
#include <string>
#include <vector>

#include "formats/document.h"
#include "timing/loop_cycles.h"

namespace wavehone::driver {

class Projects;

enum class Category : std::uint8_t { valu, matrix, salu, vmem, smem, lds, branch, wait, other };
inline constexpr std::array<std::string_view, 9> category_names{
    "valu", "matrix", "salu", "vmem", "smem", "lds", "branch", "wait", "other"};

struct Statistics {
  std::string name;
  isa::Target target;
  bool is_kernel = false;
  std::uint64_t bytes = 0;  ///< of instructions, without padding and data
  std::uint64_t instructions = 0;
  std::array<std::uint64_t, category_names.size()> mix{};
  std::uint64_t wait_states = 0;  ///< spent in `s_nop`
  std::uint64_t agpr_copies = 0;
  std::uint64_t agpr_copies_in_loops = 0;
  std::vector<timing::LoopEstimate> loops;
  std::uint64_t split_fetches = 0;
  std::uint64_t estimated_cycles = 0;  ///< per iteration of the slowest loop
  isa::RegisterCounts registers;       ///< highest register used, plus one
  unsigned occupancy = 0;              ///< waves on one SIMD
};

struct DocumentStats {
  std::string name;
  std::vector<Statistics> functions;
};

struct StatsResult {
  std::vector<DocumentStats> documents;
  Diagnostics notes;
};

Statistics statistics_of(const ir::Function& function, const timing::Launch& launch = {});

/// Throws `Error` for bad input.
StatsResult collect_stats(const std::string& name, ByteView bytes,
                          const formats::InputOptions& options);

/// A bad input becomes an error among the notes, and the other inputs are still reported.
StatsResult collect_stats(std::span<const std::string> paths, const formats::InputOptions& options,
                          const Projects& projects);

}  // namespace wavehone::driver
