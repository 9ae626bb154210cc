// What a linked ELF file tells its loader: the program headers and the dynamic section.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include <llvm/BinaryFormat/ELF.h>

#include "formats/elf/elf_file.h"

namespace wavehone::formats {

using Segment = llvm::ELF::Elf64_Phdr;

/// Throws `Error` if the table is malformed, or lies outside `file`.
std::vector<Segment> segments_of(ByteView file);

/// An entry of the dynamic section whose value is an address.
struct DynamicPointer {
  std::string_view tag;
  std::uint64_t address = 0;
  std::uint64_t file_offset = 0;  ///< of the value
};

std::vector<DynamicPointer> dynamic_pointers(const ElfFile& file);

}  // namespace wavehone::formats
