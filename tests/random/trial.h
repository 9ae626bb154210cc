// Puts one random program through `opt`, the emulator, `check` and `verify`.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

namespace wavehone::random {

struct Settings {
  std::string family;  ///< empty for any
  std::optional<std::string> passes;
  unsigned mutants = 1;  ///< of each program
  std::string folder = ".";
  bool is_verbose = false;
};

struct Tally {
  std::uint64_t programs = 0;
  std::uint64_t lines = 0;
  std::uint64_t dropped_lines = 0;
  std::uint64_t with_partial_wave = 0;
  std::uint64_t with_several_waves = 0;
  std::uint64_t with_barriers = 0;
  std::uint64_t with_calls = 0;
  std::uint64_t with_scheduling_mode = 0;
  std::map<std::string, std::uint64_t> changed_by;  ///< programs, by pass
  std::uint64_t held_back = 0;  ///< programs whose result `opt` itself turned down
  std::uint64_t unproved = 0;   ///< results with equal bits that `verify` refuses
  std::uint64_t mutants = 0;    ///< that assemble and run to their end
  std::uint64_t different_mutants = 0;
  std::uint64_t failures = 0;
};

/// A failure is printed, and its programs are written to the settings' folder.
void run_trial(std::uint64_t seed, const Settings& settings, Tally& tally);

}  // namespace wavehone::random
