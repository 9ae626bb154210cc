// Which sections a listing holds, and the directives that open them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "formats/elf/elf_file.h"

namespace wavehone::formats::disasm {

struct ListedSection {
  std::uint32_t index;  ///< in the ELF file
  std::string directive;
};

struct Sections {
  explicit Sections(const ElfFile& file);

  [[nodiscard]] bool has(std::uint32_t index) const { return is_listed.at(index); }

  std::vector<ListedSection> listed;  ///< code first, as a descriptor looks at its kernel's symbol
  std::vector<bool> is_listed;
  std::vector<std::string_view> left_out;  ///< without sections that the tools regenerate
};

/// `text` between double quotes. Throws `Error` if it has a control character.
std::string in_quotes(std::string_view text);

/// Whether the assembler reads `name` as one word.
bool is_identifier(std::string_view name);

}  // namespace wavehone::formats::disasm
