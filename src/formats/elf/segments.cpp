#include "formats/elf/segments.h"

#include <algorithm>
#include <array>
#include <cstddef>

namespace wavehone::formats {
namespace {

using namespace llvm::ELF;

struct Tag {
  std::int64_t number;
  std::string_view name;
};

constexpr std::array address_tags = std::to_array<Tag>({
    {DT_PLTGOT, "DT_PLTGOT"},
    {DT_HASH, "DT_HASH"},
    {DT_STRTAB, "DT_STRTAB"},
    {DT_SYMTAB, "DT_SYMTAB"},
    {DT_RELA, "DT_RELA"},
    {DT_INIT, "DT_INIT"},
    {DT_FINI, "DT_FINI"},
    {DT_REL, "DT_REL"},
    {DT_JMPREL, "DT_JMPREL"},
    {DT_INIT_ARRAY, "DT_INIT_ARRAY"},
    {DT_FINI_ARRAY, "DT_FINI_ARRAY"},
    {DT_PREINIT_ARRAY, "DT_PREINIT_ARRAY"},
    {DT_GNU_HASH, "DT_GNU_HASH"},
    {DT_VERSYM, "DT_VERSYM"},
    {DT_VERDEF, "DT_VERDEF"},
    {DT_VERNEED, "DT_VERNEED"},
});

}  // namespace

std::vector<Segment> segments_of(ByteView file) {
  const auto header = load<Elf64_Ehdr>(file, 0, "the ELF header");
  if (header.e_phnum != 0 && header.e_phentsize != sizeof(Segment))
    fail("malformed ELF: a program header has {} bytes", header.e_phentsize);
  constexpr unsigned max_segments = 1024;  // a linker makes about ten
  if (header.e_phnum > max_segments) fail("the file has more than {} segments", max_segments);
  std::vector<Segment> segments;
  segments.reserve(header.e_phnum);
  for (std::size_t index = 0; index < header.e_phnum; ++index) {
    segments.push_back(
        load<Segment>(file, header.e_phoff + index * sizeof(Segment), "a program header"));
  }
  return segments;
}

std::vector<DynamicPointer> dynamic_pointers(const ElfFile& file) {
  std::vector<DynamicPointer> pointers;
  for (const ElfSection& section : file.sections) {
    if (section.type != SHT_DYNAMIC) continue;
    for (std::size_t at = 0; at + sizeof(Elf64_Dyn) <= section.contents.size();
         at += sizeof(Elf64_Dyn)) {
      const auto entry = load<Elf64_Dyn>(section.contents, at);
      if (entry.d_tag == DT_NULL) break;
      const auto* tag = std::ranges::find(address_tags, entry.d_tag, &Tag::number);
      if (tag == address_tags.end()) continue;
      pointers.push_back(
          {tag->name, entry.d_un.d_ptr, section.file_offset + at + offsetof(Elf64_Dyn, d_un)});
    }
  }
  return pointers;
}

}  // namespace wavehone::formats
