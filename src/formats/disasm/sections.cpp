#include "formats/disasm/sections.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <map>
#include <optional>
#include <set>

#include <llvm/ADT/StringExtras.h>
#include <llvm/BinaryFormat/ELF.h>

#include "support/text.h"

namespace wavehone::formats::disasm {
namespace {

using namespace llvm::ELF;

std::optional<std::string_view> type_name(std::uint32_t type) {
  switch (type) {
    case SHT_PROGBITS: return "progbits";
    case SHT_NOBITS: return "nobits";
    case SHT_NOTE: return "note";
    case SHT_INIT_ARRAY: return "init_array";
    case SHT_FINI_ARRAY: return "fini_array";
    default: return {};
  }
}

bool is_generated(const ElfFile& file, const ElfSection& section) {
  switch (section.type) {
    case SHT_NULL:
    case SHT_SYMTAB:
    case SHT_DYNSYM:
    case SHT_STRTAB:
    case SHT_HASH:
    case SHT_GNU_HASH:
    case SHT_DYNAMIC:
    case SHT_REL:
    case SHT_RELA:
    case SHT_GROUP: return true;
    default:
      return !file.is_relocatable &&
             has_word(".got .relro_padding .eh_frame_hdr .comment", section.name);
  }
}

/// Such a section describes code by numeric offsets, which any edit would invalidate.
bool is_debug_data(const ElfSection& section) {
  return !section.is_loaded() &&
         (section.name.starts_with(".debug") || section.name.starts_with(".zdebug") ||
          (section.flags & (SHF_COMPRESSED | SHF_LINK_ORDER)) != 0);
}

/// For each section in a group, the words that name the group in its directive.
std::map<std::uint32_t, std::string> groups_of(const ElfFile& file) {
  std::map<std::uint64_t, const ElfSymbol*> symbol_at;
  for (const ElfSymbol& symbol : file.symbols) symbol_at[symbol.file_offset] = &symbol;
  std::map<std::uint32_t, std::string> groups;
  for (const ElfSection& group : file.sections) {
    if (group.type != SHT_GROUP) continue;
    if (group.link >= file.sections.size())
      fail("malformed ELF: a section group has no symbol table");
    const std::uint64_t entry =
        file.sections[group.link].file_offset + (group.info * sizeof(Elf64_Sym));
    const ElfSymbol* signature = symbol_at[entry];
    if (signature == nullptr) fail("malformed ELF: a section group has no name");
    const std::string_view name = signature->name.empty() && signature->place
                                      ? file.sections[signature->place->section].name
                                      : signature->name;
    const ByteView members = group.contents;
    const bool is_comdat = (load<std::uint32_t>(members, 0, "a section group") & GRP_COMDAT) != 0;
    for (std::size_t at = 4; at + 4 <= members.size(); at += 4) {
      groups[load<std::uint32_t>(members, at)] = in_quotes(name) + (is_comdat ? ",comdat" : "");
    }
  }
  return groups;
}

std::string directive_for(const ElfFile& file, std::uint32_t index, std::string_view group) {
  const ElfSection& section = file.sections[index];
  // Linked data is merged already, and must stay as it lies.
  const bool merges =
      file.is_relocatable && (section.flags & SHF_MERGE) != 0 && section.entry_size != 0;

  constexpr std::array<std::pair<std::uint64_t, char>, 5> letters{{{SHF_ALLOC, 'a'},
                                                                   {SHF_WRITE, 'w'},
                                                                   {SHF_EXECINSTR, 'x'},
                                                                   {SHF_EXCLUDE, 'e'},
                                                                   {SHF_GNU_RETAIN, 'R'}}};
  std::string flags;
  for (const auto& [flag, letter] : letters) {
    if ((section.flags & flag) != 0) flags += letter;
  }
  std::string arguments;
  if (merges) {
    flags += (section.flags & SHF_STRINGS) != 0 ? "MS" : "M";
    arguments += fmt::format(",{}", section.entry_size);
  }
  if (!group.empty()) {
    flags += 'G';
    arguments += fmt::format(",{}", group);
  }
  const std::string name =
      is_identifier(section.name) ? std::string(section.name) : in_quotes(section.name);
  return fmt::format(".section {},\"{}\",@{}{}", name, flags, *type_name(section.type), arguments);
}

}  // namespace

Sections::Sections(const ElfFile& file) : is_listed(file.sections.size()) {
  std::map<std::uint32_t, std::string> groups = groups_of(file);
  std::set<std::pair<std::string_view, std::string_view>> opened;
  std::vector<ListedSection> data;
  for (std::uint32_t index = 0; index < file.sections.size(); ++index) {
    const ElfSection& section = file.sections[index];
    if (is_generated(file, section)) continue;
    if (is_debug_data(section) || !type_name(section.type)) {
      left_out.push_back(section.name);
      continue;
    }
    // The assembler pads its output file to this, so a damaged header could fill the memory.
    constexpr std::uint64_t largest_alignment = 1U << 24U;
    if (section.alignment > largest_alignment) {
      fail("cannot write assembly: {} is aligned to {} bytes", in_quotes(section.name),
           section.alignment);
    }
    std::string directive = directive_for(file, index, groups[index]);
    if (!opened.emplace(section.name, groups[index]).second) {
      directive += fmt::format(",unique,{}", index);
    }
    (section.is_code() ? listed : data).push_back({index, std::move(directive)});
    is_listed[index] = true;
  }
  listed.insert(listed.end(), data.begin(), data.end());
}

std::string in_quotes(std::string_view text) {
  std::string result = "\"";
  for (const char letter : text) {
    if (std::iscntrl(static_cast<unsigned char>(letter)) != 0) {
      fail("cannot write assembly: a name has a control character after {}\"", result);
    }
    if (letter == '"' || letter == '\\') result += '\\';
    result += letter;
  }
  return result + '"';
}

bool is_identifier(std::string_view name) {
  static constexpr CharSet may_follow(word_letters, ".$");
  const std::string_view stem = name.substr(name.starts_with('.') ? 1 : 0);
  return !stem.empty() && (llvm::isAlpha(stem[0]) || stem[0] == '_') &&
         std::ranges::all_of(stem, may_follow);
}

}  // namespace wavehone::formats::disasm
