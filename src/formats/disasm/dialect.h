// The assembler settings that reproduce a given file's ELF header.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "formats/elf/elf_file.h"
#include "isa/target.h"
#include "mc/asm/assembler.h"

namespace wavehone::formats::disasm {

struct Dialect {
  /// Throws `Error` for a code object version or a system that the assembler does not write.
  explicit Dialect(const ElfFile& file);

  /// The object file for `text` after the preamble, or nothing if the assembler refuses it.
  [[nodiscard]] std::optional<Bytes> try_assemble(std::string_view text) const;

  /// `options` as llvm-mc takes them.
  [[nodiscard]] std::string flags() const;

  isa::Target target;
  bool is_hsa = false;
  mc::AssemblerOptions options;
  std::string preamble;  ///< the directives that name the target and the version
};

}  // namespace wavehone::formats::disasm
