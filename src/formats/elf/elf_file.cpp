#include "formats/elf/elf_file.h"

#include <algorithm>
#include <map>

#include <llvm/BinaryFormat/ELF.h>

namespace wavehone::formats {
namespace {

using namespace llvm::ELF;

std::string_view string_at(ByteView table, std::uint64_t offset) {
  if (offset == 0) return {};
  const std::size_t end = table.find('\0', offset);
  if (end == ByteView::npos) fail("malformed ELF: a name lies outside its string table");
  return table.substr(offset, end - offset);
}

const ElfSection& linked_section(const ElfFile& file, std::uint64_t index) {
  if (index >= file.sections.size()) fail("malformed ELF: there is no section {}", index);
  return file.sections[index];
}

std::vector<Elf64_Shdr> read_section_headers(ByteView file, const Elf64_Ehdr& header) {
  if (header.e_shoff == 0) fail("the ELF file has no section headers");
  // A count too large for its field stands in the first header.
  const std::uint64_t count =
      header.e_shnum != 0 ? header.e_shnum
                          : load<Elf64_Shdr>(file, header.e_shoff, "a section header").sh_size;
  std::vector<Elf64_Shdr> headers;
  headers.reserve(std::min<std::uint64_t>(count, file.size() / sizeof(Elf64_Shdr)));
  for (std::uint64_t index = 0; index < count; ++index) {
    headers.push_back(
        load<Elf64_Shdr>(file, header.e_shoff + (index * sizeof(Elf64_Shdr)), "a section header"));
  }
  if (headers.empty()) fail("the ELF file has no section headers");
  return headers;
}

void read_symbols(ElfFile& file, const Elf64_Shdr& table) {
  const ByteView names = linked_section(file, table.sh_link).contents;
  for (std::uint64_t at = 0; at + sizeof(Elf64_Sym) <= table.sh_size; at += sizeof(Elf64_Sym)) {
    const auto entry = load<Elf64_Sym>(file.bytes, table.sh_offset + at);
    if (entry.st_shndx == SHN_XINDEX) fail("symbols with extended section indices are not read");
    std::optional<ElfPlace> place;
    if (entry.st_shndx != SHN_UNDEF && entry.st_shndx < SHN_LORESERVE) {
      const ElfSection& section = linked_section(file, entry.st_shndx);
      place = {entry.st_shndx, entry.st_value - (file.is_relocatable ? 0 : section.address)};
    }
    file.symbols.push_back({.name = string_at(names, entry.st_name),
                            .place = place,
                            .value = entry.st_value,
                            .size = entry.st_size,
                            .type = entry.getType(),
                            .binding = entry.getBinding(),
                            .visibility = static_cast<std::uint8_t>(entry.st_other & 3U),
                            .is_absolute = entry.st_shndx == SHN_ABS,
                            .is_dynamic = table.sh_type == SHT_DYNSYM,
                            .file_offset = table.sh_offset + at});
  }
}

std::int64_t addend_in_place(const ElfFile& file, const ElfRelocation& relocation) {
  const ByteView contents = file.sections[relocation.place.section].contents;
  switch (relocated_bytes(relocation.type)) {
    case 2: return load<std::int16_t>(contents, relocation.place.offset, "a relocated field");
    case 4: return load<std::int32_t>(contents, relocation.place.offset, "a relocated field");
    default: return load<std::int64_t>(contents, relocation.place.offset, "a relocated field");
  }
}

struct SymbolRange {
  std::size_t first = 0;
  std::size_t count = 0;
};

void read_relocations(ElfFile& file, const Elf64_Shdr& table, SymbolRange symbols) {
  const bool has_addends = table.sh_type == SHT_RELA;
  const std::size_t entry_size = has_addends ? sizeof(Elf64_Rela) : sizeof(Elf64_Rel);
  for (std::uint64_t at = 0; at + entry_size <= table.sh_size; at += entry_size) {
    const auto entry = load<Elf64_Rel>(file.bytes, table.sh_offset + at);
    if (entry.getType() == R_AMDGPU_NONE) continue;
    ElfRelocation relocation{.type = entry.getType(),
                             .has_addend_field = has_addends,
                             .file_offset = table.sh_offset + at};
    if (table.sh_info != 0) {
      const ElfSection& section = linked_section(file, table.sh_info);
      relocation.place = {table.sh_info,
                          entry.r_offset - (file.is_relocatable ? 0 : section.address)};
    } else if (const auto place = file.place_of(entry.r_offset)) {
      relocation.place = *place;
    } else {
      fail("malformed ELF: the relocation at {:#x} is in no section", entry.r_offset);
    }
    if (entry.getSymbol() != 0) {
      if (entry.getSymbol() >= symbols.count) fail("malformed ELF: a relocation has no symbol");
      relocation.symbol = symbols.first + entry.getSymbol();
    }
    relocation.addend = has_addends ? load<Elf64_Rela>(file.bytes, relocation.file_offset).r_addend
                                    : addend_in_place(file, relocation);
    file.relocations.push_back(relocation);
  }
}

void read_tables(ElfFile& file, const std::vector<Elf64_Shdr>& headers) {
  std::map<std::size_t, SymbolRange> symbols_of_table;
  for (std::size_t index = 0; index < headers.size(); ++index) {
    if (headers[index].sh_type != SHT_SYMTAB && headers[index].sh_type != SHT_DYNSYM) continue;
    const std::size_t first = file.symbols.size();
    read_symbols(file, headers[index]);
    symbols_of_table[index] = {first, file.symbols.size() - first};
  }
  for (const Elf64_Shdr& header : headers) {
    if (header.sh_type == SHT_REL || header.sh_type == SHT_RELA) {
      read_relocations(file, header, symbols_of_table[header.sh_link]);
    } else if (header.sh_type == SHT_RELR || header.sh_type == SHT_CREL) {
      fail("packed relocations (RELR, CREL) are not read");
    }
  }
  std::ranges::sort(file.relocations, {}, &ElfRelocation::place);
}

}  // namespace

bool ElfSection::is_loaded() const { return (flags & SHF_ALLOC) != 0; }
bool ElfSection::is_code() const { return (flags & SHF_EXECINSTR) != 0 && !contents.empty(); }

bool ElfFile::is_for_gpu(ByteView file) {
  return recognises(file) &&
         load<Elf64_Half>(file, offsetof(Elf64_Ehdr, e_machine), "the ELF header") == EM_AMDGPU;
}

ElfFile::ElfFile(ByteView file) : bytes(file) {
  const auto header = load<Elf64_Ehdr>(file, 0, "the ELF header");
  if (!header.checkMagic() || header.getFileClass() != ELFCLASS64 ||
      header.getDataEncoding() != ELFDATA2LSB) {
    fail("not a 64-bit little-endian ELF file");
  }
  is_relocatable = header.e_type == ET_REL;
  os_abi = header.e_ident[EI_OSABI];
  abi_version = header.e_ident[EI_ABIVERSION];
  flags = header.e_flags;

  const std::vector<Elf64_Shdr> headers = read_section_headers(file, header);
  for (const Elf64_Shdr& entry : headers) {
    const bool in_file = entry.sh_type != SHT_NOBITS && entry.sh_type != SHT_NULL;
    sections.push_back(
        {.type = entry.sh_type,
         .flags = entry.sh_flags,
         .address = entry.sh_addr,
         .file_offset = entry.sh_offset,
         .size = entry.sh_size,
         .alignment = entry.sh_addralign,
         .contents = in_file ? slice(file, entry.sh_offset, entry.sh_size, "a section") : ""});
  }
  const std::uint32_t names =
      header.e_shstrndx == SHN_XINDEX ? headers[0].sh_link : header.e_shstrndx;
  for (std::size_t index = 0; index < sections.size(); ++index) {
    sections[index].name = string_at(linked_section(*this, names).contents, headers[index].sh_name);
    if (sections[index].is_loaded() && sections[index].size != 0)
      loaded_by_address_.push_back(static_cast<std::uint32_t>(index));
  }
  std::ranges::sort(loaded_by_address_, {},
                    [&](std::uint32_t index) { return std::pair(sections[index].address, index); });
  if (header.e_machine == EM_AMDGPU) read_tables(*this, headers);
  index_by_section();
}

void ElfFile::index_by_section() {
  symbols_in_.resize(sections.size());
  for (std::size_t index = 0; index < symbols.size(); ++index) {
    if (const auto& place = symbols[index].place) symbols_in_[place->section].push_back(index);
  }
  for (std::vector<std::size_t>& indices : symbols_in_) {
    std::ranges::sort(indices, {},
                      [&](std::size_t index) { return std::pair(symbols[index].place, index); });
  }
  relocations_into_.resize(sections.size());
  for (std::size_t index = 0; index < relocations.size(); ++index) {
    if (const auto target = target_of(relocations[index]))
      relocations_into_[target->section].push_back(index);
  }
}

std::span<const std::size_t> ElfFile::symbols_in(std::uint32_t section) const {
  return symbols_in_[section];
}

std::span<const std::size_t> ElfFile::relocations_into(std::uint32_t section) const {
  return relocations_into_[section];
}

const ElfSection* ElfFile::find_section(std::string_view name) const {
  const auto found = std::ranges::find(sections, name, &ElfSection::name);
  return found == sections.end() ? nullptr : &*found;
}

std::optional<ElfPlace> ElfFile::place_of(std::uint64_t address) const {
  const auto after =
      std::ranges::upper_bound(loaded_by_address_, address, {},
                               [&](std::uint32_t index) { return sections[index].address; });
  if (after == loaded_by_address_.begin()) return {};
  const std::uint32_t index = *std::prev(after);
  const std::uint64_t offset = address - sections[index].address;
  return offset < sections[index].size ? std::optional(ElfPlace{index, offset}) : std::nullopt;
}

std::optional<ElfPlace> ElfFile::target_of(const ElfRelocation& relocation) const {
  const auto addend = static_cast<std::uint64_t>(relocation.addend);
  if (!relocation.symbol) return is_relocatable ? std::nullopt : place_of(addend);
  const std::optional<ElfPlace>& place = symbols[*relocation.symbol].place;
  if (!place) return {};
  return ElfPlace{place->section, place->offset + addend};
}

unsigned relocated_bytes(std::uint32_t type) {
  switch (type) {
    case R_AMDGPU_REL16: return 2;
    case R_AMDGPU_ABS64:
    case R_AMDGPU_REL64:
    case R_AMDGPU_RELATIVE64: return 8;
    default: return 4;
  }
}

}  // namespace wavehone::formats
