// Finds the target and the syntax that a source is written for, by what it says and by trying.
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

struct FirstAssembly {
  Dialect dialect;
  mc::Assembled assembled;
};

/// For a target that has both sizes.
bool assembles_in_other_wave_size(std::string_view text, const Dialect& dialect);

/// Throws `Error` with the messages of the dialect that got furthest.
FirstAssembly assemble_in_any_dialect(const std::string& name, std::string_view text,
                                      const InputOptions& options);

}  // namespace wavehone::formats
