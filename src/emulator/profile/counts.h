// What `--profile` counts.
#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "formats/elf/elf_file.h"

namespace wavehone::emulator {

/// Sums over all waves.
struct Counts {
  Counts& operator+=(const Counts& other) {
    executions += other.executions;
    taken += other.taken;
    lds_cycles += other.lds_cycles;
    lds_conflicts += other.lds_conflicts;
    cache_lines += other.cache_lines;
    return *this;
  }

  std::uint64_t executions = 0;
  std::uint64_t taken = 0;  ///< executions that did not fall through
  std::uint64_t lds_cycles = 0;
  std::uint64_t lds_conflicts = 0;  ///< the part of `lds_cycles` that bank conflicts cause
  std::uint64_t cache_lines = 0;    ///< of global memory, distinct within each execution
};

struct InstructionProfile {
  std::string text;
  bool is_branch = false;  ///< calls and returns included
  Counts counts;
};

using Profile = std::map<formats::ElfPlace, InstructionProfile>;

}  // namespace wavehone::emulator
