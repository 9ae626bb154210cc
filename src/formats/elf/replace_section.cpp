// Changes the size of a section that is not loaded.
#include <algorithm>

#include <llvm/BinaryFormat/ELF.h>

#include "formats/elf/elf_file.h"

namespace wavehone::formats {
namespace {

using namespace llvm::ELF;

/// Puts `contents` at the end of the file, and returns where. The section headers follow it there,
/// as a loader that is given no size takes their end for the file's.
std::uint64_t append_section(Bytes& file, ByteView contents, std::size_t section_count) {
  auto header = load<Elf64_Ehdr>(file, 0);
  const Bytes section_headers(slice(file, header.e_shoff, section_count * sizeof(Elf64_Shdr)));
  const std::uint64_t offset = align_up(file.size(), alignof(Elf64_Shdr));
  file.resize(offset);
  file += contents;
  header.e_shoff = align_up(file.size(), alignof(Elf64_Shdr));
  file.resize(header.e_shoff);
  file += section_headers;
  store(file, 0, header);
  return offset;
}

void set_section_bounds(Bytes& file, std::size_t index, std::uint64_t offset, std::uint64_t size) {
  const std::uint64_t at = load<Elf64_Ehdr>(file, 0).e_shoff + (index * sizeof(Elf64_Shdr));
  auto header = load<Elf64_Shdr>(file, at);
  header.sh_offset = offset;
  header.sh_size = size;
  store(file, at, header);
}

/// Shifts the bytes after `section` by at least `growth`, unless some of them are loaded. This
/// grows the file less than appending, so the file usually still fits its place in a bundle.
bool make_room_after(const ElfSection& section, std::uint64_t growth, const ElfFile& original,
                     Bytes& file) {
  constexpr std::uint64_t largest_alignment = 4096;
  const std::uint64_t end = section.file_offset + section.contents.size();
  auto header = load<Elf64_Ehdr>(file, 0);
  std::uint64_t alignment = alignof(Elf64_Shdr);
  for (const ElfSection& other : original.sections) {
    if (other.file_offset < end) continue;
    if (other.is_loaded() || other.alignment > largest_alignment) return false;
    alignment = std::max(alignment, other.alignment);
  }
  if (header.e_phoff >= end) return false;

  growth = align_up(growth, alignment);
  file.insert(end, growth, '\0');
  if (header.e_shoff >= end) header.e_shoff += growth;
  store(file, 0, header);
  for (std::size_t index = 0; index < original.sections.size(); ++index) {
    const ElfSection& other = original.sections[index];
    if (other.file_offset >= end)
      set_section_bounds(file, index, other.file_offset + growth, other.size);
  }
  return true;
}

}  // namespace

void replace_section(const ElfFile& original, std::uint32_t index, ByteView contents, Bytes& file) {
  const ElfSection& section = original.sections[index];
  const std::size_t old_size = section.contents.size();
  std::uint64_t offset = section.file_offset;
  file.replace(offset, old_size, old_size, '\0');
  if (contents.size() <= old_size ||
      make_room_after(section, contents.size() - old_size, original, file)) {
    file.replace(offset, contents.size(), contents);
  } else {
    offset = append_section(file, contents, original.sections.size());
  }
  set_section_bounds(file, index, offset, contents.size());
}

}  // namespace wavehone::formats
