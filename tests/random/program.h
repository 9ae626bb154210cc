// Builds the kernel, the target and the input that a seed stands for.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "dice.h"
#include "driver/check/findings.h"
#include "formats/document.h"

namespace wavehone::random {

/// What most of a program's snippets are about.
inline constexpr std::array<std::string_view, 9> families{
    "mixed", "fold", "simplify", "dpp", "shrink", "scalar", "matrix", "waves", "pipelined"};

/// The label between a kernel's set-up and its snippets.
inline constexpr std::string_view body_label = ".Lbody:";

struct Program {
  std::string_view family;
  formats::InputOptions options;
  std::string text;
  unsigned threads = 0;
  unsigned waves = 0;
  bool has_partial_wave = false;  ///< the last
  Bytes buffer;
  std::size_t lines = 0;
  std::vector<std::string> dropped;  ///< lines that the grammar made and the assembler refused
  driver::Tallies findings;          ///< that `fix` leaves
};

/// The dice choose the family and the processor if they are empty.
Program make_program(Dice& dice, std::string_view family, std::string_view cpu);

/// Drops the lines that do not assemble, and adds the waits. Throws `Error` if `fix` cannot.
void finish(Program& program);

}  // namespace wavehone::random
