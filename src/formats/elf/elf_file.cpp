#include "formats/elf/elf_file.h"

#include <algorithm>
#include <map>

#include <llvm/Object/ELF.h>

namespace wavehone::formats {
namespace {

using namespace llvm::ELF;
using Reader = llvm::object::ELF64LEFile;
using SectionHeader = Reader::Elf_Shdr;

template <typename T>
T checked(llvm::Expected<T> result) {
  if (!result) fail("malformed ELF: {}", llvm::toString(result.takeError()));
  return std::move(*result);
}

std::uint64_t offset_in(const ElfFile& file, const void* entry) {
  return static_cast<std::uint64_t>(static_cast<const char*>(entry) - file.bytes.data());
}

const ElfSection& linked_section(const ElfFile& file, std::uint64_t index) {
  if (index >= file.sections.size()) fail("malformed ELF: there is no section {}", index);
  return file.sections[index];
}

ElfPlace place_in(const ElfFile& file, std::uint32_t section, std::uint64_t value) {
  const std::uint64_t address = linked_section(file, section).address;
  return {section, file.is_relocatable ? value : value - address};
}

void read_symbols(ElfFile& file, const Reader& reader, const SectionHeader& table) {
  const llvm::StringRef names = checked(reader.getStringTableForSymtab(table));
  for (const Reader::Elf_Sym& entry : checked(reader.symbols(&table))) {
    if (entry.st_shndx == SHN_XINDEX) fail("symbols with extended section indices are not read");
    std::optional<ElfPlace> place;
    if (entry.isDefined() && !entry.isReserved())
      place = place_in(file, entry.st_shndx, entry.st_value);
    file.symbols.push_back({.name = checked(entry.getName(names)),
                            .place = place,
                            .value = entry.st_value,
                            .size = entry.st_size,
                            .type = entry.getType(),
                            .binding = entry.getBinding(),
                            .visibility = entry.getVisibility(),
                            .section_index = entry.st_shndx,
                            .is_absolute = entry.isAbsolute(),
                            .is_dynamic = table.sh_type == SHT_DYNSYM,
                            .file_offset = offset_in(file, &entry)});
  }
}

std::int64_t addend_in_place(const ElfFile& file, const ElfRelocation& relocation) {
  const ByteView field =
      slice(file.sections[relocation.place.section].contents, relocation.place.offset,
            relocated_bytes(relocation.type), "a relocated field");
  std::uint64_t bits = 0;
  field.copy(reinterpret_cast<char*>(&bits), field.size());
  return llvm::SignExtend64(bits, 8 * field.size());
}

struct SymbolRange {
  std::size_t first = 0;
  std::size_t count = 0;
};

template <typename Entry>
void read_relocations(ElfFile& file, const SectionHeader& table, llvm::ArrayRef<Entry> entries,
                      SymbolRange symbols) {
  for (const Entry& entry : entries) {
    const std::uint32_t type = entry.getType(/*isMips64EL=*/false);
    const std::uint32_t symbol = entry.getSymbol(/*isMips64EL=*/false);
    const std::uint64_t address = entry.r_offset;
    if (type == R_AMDGPU_NONE) continue;
    const std::optional<ElfPlace> place =
        table.sh_info != 0 ? place_in(file, table.sh_info, address) : file.place_of(address);
    if (!place) fail("malformed ELF: the relocation at {:#x} is in no section", address);
    if (symbol != 0 && symbol >= symbols.count) fail("malformed ELF: a relocation has no symbol");
    ElfRelocation relocation{.place = *place,
                             .type = type,
                             .has_addend_field = Entry::HasAddend,
                             .file_offset = offset_in(file, &entry)};
    if (symbol != 0) relocation.symbol = symbols.first + symbol;
    if constexpr (Entry::HasAddend) {
      relocation.addend = entry.r_addend;
    } else {
      relocation.addend = addend_in_place(file, relocation);
    }
    file.relocations.push_back(relocation);
  }
}

void read_tables(ElfFile& file, const Reader& reader, llvm::ArrayRef<SectionHeader> headers) {
  std::map<std::size_t, SymbolRange> symbols_of_table;
  for (const auto& [index, header] : llvm::enumerate(headers)) {
    if (header.sh_type != SHT_SYMTAB && header.sh_type != SHT_DYNSYM) continue;
    const std::size_t first = file.symbols.size();
    read_symbols(file, reader, header);
    symbols_of_table[index] = {first, file.symbols.size() - first};
  }
  for (const SectionHeader& header : headers) {
    const SymbolRange symbols = symbols_of_table[header.sh_link];
    if (header.sh_type == SHT_REL)
      read_relocations(file, header, checked(reader.rels(header)), symbols);
    if (header.sh_type == SHT_RELA)
      read_relocations(file, header, checked(reader.relas(header)), symbols);
    if (header.sh_type == SHT_RELR || header.sh_type == SHT_CREL)
      fail("packed relocations (RELR, CREL) are not read");
  }
  std::ranges::sort(file.relocations, {}, &ElfRelocation::place);
}

}  // namespace

std::vector<ElfNote> notes_in(const ElfSection& section) {
  std::vector<ElfNote> notes;
  ByteView rest = section.contents;
  while (section.type == SHT_NOTE && rest.size() >= sizeof(Elf64_Nhdr)) {
    const auto header = load<Elf64_Nhdr>(rest, 0);
    const std::uint64_t body = sizeof header + align_up(header.n_namesz, 4);
    const std::uint64_t end = body + align_up(header.n_descsz, 4);
    if (end > rest.size()) break;
    notes.push_back({section.contents.size() - rest.size(), header.n_type, rest.substr(0, end),
                     rest.substr(sizeof header, header.n_namesz),
                     rest.substr(body, header.n_descsz)});
    rest.remove_prefix(end);
  }
  return notes;
}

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

  const Reader reader = checked(Reader::create(file));
  const llvm::ArrayRef<SectionHeader> headers = checked(reader.sections());
  if (headers.empty()) fail("the ELF file has no section headers");
  const llvm::StringRef names = checked(reader.getSectionStringTable(headers));
  for (const SectionHeader& entry : headers) {
    const bool in_file = entry.sh_type != SHT_NOBITS && entry.sh_type != SHT_NULL;
    sections.push_back(
        {.name = checked(reader.getSectionName(entry, names)),
         .type = entry.sh_type,
         .flags = entry.sh_flags,
         .address = entry.sh_addr,
         .file_offset = entry.sh_offset,
         .size = entry.sh_size,
         .alignment = entry.sh_addralign,
         .link = entry.sh_link,
         .info = entry.sh_info,
         .entry_size = entry.sh_entsize,
         .contents = in_file ? slice(file, entry.sh_offset, entry.sh_size, "a section") : ""});
    if (sections.back().is_loaded() && entry.sh_size != 0)
      loaded_by_address_.push_back(static_cast<std::uint32_t>(sections.size() - 1));
  }
  std::ranges::sort(loaded_by_address_, {},
                    [&](std::uint32_t index) { return std::pair(sections[index].address, index); });
  if (header.e_machine == EM_AMDGPU) read_tables(*this, reader, headers);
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

std::span<const ElfRelocation> ElfFile::relocations_at(ElfPlace start, std::uint64_t size) const {
  const auto first = std::ranges::lower_bound(relocations, start, {}, &ElfRelocation::place);
  const ElfPlace end{start.section, llvm::SaturatingAdd(start.offset, size)};
  return {first,
          std::ranges::lower_bound(first, relocations.end(), end, {}, &ElfRelocation::place)};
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
