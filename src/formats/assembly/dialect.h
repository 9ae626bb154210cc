// Detects a source's target and syntax from its directives, or else by trial assembly.
#pragma once

#include <string>
#include <string_view>

#include "formats/document.h"
#include "isa/target.h"
#include "mc/asm/assembler.h"

namespace wavehone::formats {

struct Dialect {
  isa::Target target;
  bool names_halves = false;  ///< writes v1.l and v1.h
  mc::AssemblerOptions assembler;
};

struct DetectedAssembly {
  Dialect dialect;
  mc::Assembled assembled;
};

/// For a target that has both wave sizes.
bool assembles_in_other_wave_size(std::string_view text, const Dialect& dialect);

/// Throws `Error` with the messages of the dialect that got furthest.
DetectedAssembly assemble_in_any_dialect(const std::string& name, std::string_view text,
                                         const InputOptions& options);

}  // namespace wavehone::formats
