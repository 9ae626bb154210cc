// `run --profile`: the emulator's counts, by instruction and by source line.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "emulator/profile/counts.h"
#include "formats/document.h"

namespace wavehone::driver {

struct ProfiledInstruction : emulator::InstructionProfile {
  std::string function;      ///< or the section, for code outside any function
  std::uint64_t offset = 0;  ///< from the start of `function`
  std::string file;          ///< from the line table if there is one, or else the assembly source
  unsigned line = 0;         ///< 0 if unknown
};

struct ProfiledLine {
  std::string file;
  unsigned line = 0;
  emulator::Counts counts;
};

struct ProfileReport {
  std::vector<ProfiledInstruction> instructions;  ///< those that ran, by address
  std::vector<ProfiledLine> lines;                ///< by file and line
  emulator::Counts total;
};

/// `document` must have a code object.
ProfileReport report_profile(const formats::Document& document, const emulator::Profile& profile);

}  // namespace wavehone::driver
