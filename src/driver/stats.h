// `stats`: the figures of every function in a file.
#pragma once

#include <array>
#include <span>
#include <string>
#include <vector>

#include "formats/document.h"
#include "timing/loop_cycles.h"

namespace wavehone::driver {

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
  std::uint64_t wait_states = 0;  ///< that `s_nop` spends
  std::uint64_t agpr_copies = 0;
  std::uint64_t agpr_copies_in_loops = 0;
  std::vector<timing::LoopEstimate> loops;
  std::uint64_t split_fetches = 0;
  std::uint64_t estimated_cycles = 0;  ///< of a trip of the slowest loop
  isa::RegisterCounts registers;       ///< up to the highest that the code names
  unsigned occupancy = 0;              ///< waves on one SIMD
};

struct MeasuredDocument {
  std::string name;
  std::vector<Statistics> functions;
};

struct StatsResult {
  std::vector<MeasuredDocument> documents;
  Diagnostics notes;
};

Statistics statistics_of(const ir::Function& function);

/// Throws `Error` for bad input.
StatsResult measure(const std::string& name, ByteView bytes, const formats::InputOptions& options);

/// A bad input is an error among the notes, and does not hide the figures of the others.
StatsResult measure(std::span<const std::string> paths, const formats::InputOptions& options);

}  // namespace wavehone::driver
