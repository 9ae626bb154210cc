// From a code object to the IR.
#pragma once

#include <optional>
#include <span>

#include "formats/elf/elf_file.h"
#include "formats/object/header.h"
#include "ir/module.h"
#include "mc/asm/assembler.h"

namespace wavehone::formats {

struct LiftOptions {
  /// In place of the header's. A kernel's descriptor still decides its wave size.
  std::optional<isa::Target> target;
  /// If the object was assembled from a source: what each of its bytes was written as.
  std::span<const mc::Statement> statements;
};

ir::Module lift(const ElfFile& file, const LiftOptions& options = {});

}  // namespace wavehone::formats
