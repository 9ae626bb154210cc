// Puts one random program through `opt`, the emulator, `check` and `verify`.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "mutation.h"

namespace wavehone::random {

struct Settings {
  std::string family;  ///< empty for any
  std::string cpu;     ///< likewise
  std::optional<std::string> passes;
  unsigned mutants = 1;              ///< of each program
  std::optional<Mutation> mutation;  ///< nothing for any kind
  std::string folder = ".";
  bool is_verbose = false;
};

struct MutantTally {
  std::uint64_t tried = 0;
  std::uint64_t judged = 0;     ///< that assemble, and run to their end or to a race
  std::uint64_t different = 0;  ///< in their results, or by a race
  std::uint64_t with_race = 0;
};

struct Tally {
  std::uint64_t programs = 0;
  std::uint64_t lines = 0;
  std::uint64_t dropped_lines = 0;
  std::uint64_t with_partial_wave = 0;
  std::uint64_t with_several_waves = 0;
  std::uint64_t with_barriers = 0;
  std::uint64_t with_loads_to_lds = 0;
  std::uint64_t with_counted_waits = 0;
  std::uint64_t with_calls = 0;
  std::uint64_t with_scheduling_mode = 0;
  std::map<std::string, std::uint64_t> changed_by;  ///< programs, by pass
  std::uint64_t held_back = 0;  ///< programs whose result `opt` itself turned down
  std::uint64_t unproved = 0;   ///< results with equal bits that `verify` refuses
  std::array<MutantTally, mutation_names.size()> mutants;
  std::uint64_t failures = 0;
};

/// A failure is printed, and its programs are written to the settings' folder.
void run_trial(std::uint64_t seed, const Settings& settings, Tally& tally);

}  // namespace wavehone::random
