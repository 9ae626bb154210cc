#include "formats/disasm/symbols.h"

#include <algorithm>
#include <array>
#include <bit>

#include <llvm/BinaryFormat/ELF.h>

#include "support/text.h"

namespace wavehone::formats::disasm {
namespace {

using namespace llvm::ELF;

/// Whether an operand with this name would be read as a register or a modifier.
bool is_reserved(std::string_view name) {
  constexpr std::array prefixes{"vcc", "exec",    "src_",  "flat_scratch", "xnack_mask", "tba",
                                "tma", "shared_", "pops_", "private_",     "lds_direct"};
  const std::size_t digit = name.find_first_of("0123456789");
  return has_word("m0 scc pc null off abs neg sext lit lit64", name) ||
         has_word("v s a acc ttmp", name.substr(0, digit)) ||
         std::ranges::any_of(prefixes, [&](const char* start) { return name.starts_with(start); });
}

std::string spell(std::string_view name) {
  return is_identifier(name) && !is_reserved(name) ? std::string(name) : in_quotes(name);
}

}  // namespace

Symbols::Symbols(const ElfFile& file, const Sections& sections) : file_(file) {
  // Global names cannot change, so they are taken first.
  for (const bool locals : {false, true}) {
    for (const ElfSymbol& entry : file.symbols) {
      if ((entry.binding == STB_LOCAL) == locals) add(entry, sections);
    }
  }
}

void Symbols::add(const ElfSymbol& entry, const Sections& sections) {
  if (entry.name.empty() || entry.type == STT_SECTION || entry.type == STT_FILE) return;
  if (entry.place && !sections.has(entry.place->section)) return;

  std::string name(entry.name);
  if (const auto known = by_name_.find(name); known != by_name_.end()) {
    if (entry.binding != STB_LOCAL) {  // it is in both tables
      by_entry_[&entry] = known->second;
      return;
    }
    name += fmt::format(".{}", all.size());
    while (by_name_.contains(name)) name += '_';
  }
  // A linker makes hidden symbols local.
  const bool was_global =
      !file_.is_relocatable && entry.binding == STB_LOCAL && entry.visibility == STV_HIDDEN;
  const std::size_t index = all.size();
  all.push_back({&entry, spell(name), was_global ? std::uint8_t{STB_GLOBAL} : entry.binding,
                 entry.visibility});
  by_name_[name] = by_entry_[&entry] = index;

  if (!entry.place) return;
  const auto [section, offset] = *entry.place;
  if (offset > file_.sections[section].size) {
    fail("cannot write assembly: the symbol {} lies outside its section", all.back().name);
  }
  anchors[*entry.place].starts.push_back(index);
  if (is_measured(entry)) anchors[{section, offset + entry.size}].ends.push_back(index);
}

/// The size of code is a distance, so that it follows edits.
bool Symbols::is_measured(const ElfSymbol& entry) const {
  const ElfSection& section = file_.sections[entry.place->section];
  return section.is_code() && entry.size != 0 && entry.size <= section.size - entry.place->offset;
}

std::string Symbols::label(ElfPlace place) {
  const ElfSection& section = file_.sections[place.section];
  const auto offset = static_cast<std::int64_t>(place.offset);
  const std::int64_t inside =
      std::clamp<std::int64_t>(offset, 0, static_cast<std::int64_t>(section.size));
  const std::string rest = signed_term(offset - inside);
  place.offset = static_cast<std::uint64_t>(inside);

  Anchor& anchor = anchors[place];
  for (const std::size_t index : anchor.starts) {
    if (all[index].binding == STB_LOCAL) return all[index].name + rest;
  }
  if (anchor.label.empty()) {
    anchor.label = file_.is_relocatable ? fmt::format(".L{}_{:x}", place.section, place.offset)
                                        : fmt::format(".L{:x}", section.address + place.offset);
    while (!by_name_.emplace(anchor.label, all.size()).second) anchor.label += '_';
  }
  return anchor.label + rest;
}

Symbol* Symbols::find(const ElfSymbol& entry) {
  const auto found = by_entry_.find(&entry);
  return found == by_entry_.end() ? nullptr : &all[found->second];
}

std::vector<Symbol*> Symbols::at(ElfPlace place) {
  std::vector<Symbol*> found;
  if (const auto anchor = anchors.find(place); anchor != anchors.end()) {
    for (const std::size_t index : anchor->second.starts) found.push_back(&all[index]);
  }
  return found;
}

bool Symbols::splits(ElfPlace start, std::uint64_t size) const {
  const auto next = anchors.upper_bound(start);
  return next != anchors.end() && next->first < ElfPlace{start.section, start.offset + size};
}

std::string Symbols::declarations() const {
  std::string text;
  for (const Symbol& symbol : all) {
    const ElfSymbol& entry = *symbol.entry;
    if (entry.place) continue;
    text += attributes(symbol);
    // The value of these two is an alignment, which `.comm` takes as a power of two.
    if (entry.section_index == SHN_COMMON) {
      text += fmt::format("\t.comm {}, {}, {}\n", symbol.name, entry.size,
                          std::countr_zero(entry.value));
    } else if (entry.section_index == SHN_AMDGPU_LDS) {
      text += fmt::format("\t.amdgpu_lds {}, {}, {}\n", symbol.name, entry.size, entry.value);
    } else if (entry.is_absolute) {
      text += fmt::format("\t.set {}, {}\n", symbol.name, static_cast<std::int64_t>(entry.value));
      if (entry.size != 0) text += fmt::format("\t.size {}, {}\n", symbol.name, entry.size);
    }
  }
  return text;
}

std::string Symbols::starts(const Anchor& anchor) const {
  // The label comes first, so that what is inserted after a symbol's line is inside both.
  std::string text = anchor.label.empty() ? "" : anchor.label + ":\n";
  for (const std::size_t index : anchor.starts) {
    const Symbol& symbol = all[index];
    if (symbol.is_implied) continue;
    text += attributes(symbol);
    if (symbol.entry->size != 0 && !is_measured(*symbol.entry)) {
      text += fmt::format("\t.size {}, {}\n", symbol.name, symbol.entry->size);
    }
    text += symbol.name + ":\n";
  }
  return text;
}

std::string Symbols::ends(const Anchor& anchor) const {
  std::string text;
  for (const std::size_t index : anchor.ends) {
    text += fmt::format("\t.size {0}, .-{0}\n", all[index].name);
  }
  return text;
}

std::string attributes(const Symbol& symbol) {
  std::string text;
  if (symbol.binding != STB_LOCAL) {
    text += fmt::format("\t{} {}\n", symbol.binding == STB_WEAK ? ".weak" : ".globl", symbol.name);
  }
  if (symbol.visibility != STV_DEFAULT) {
    constexpr std::array directives{"", ".internal", ".hidden", ".protected"};
    text += fmt::format("\t{} {}\n", directives.at(symbol.visibility), symbol.name);
  }
  if (const std::uint8_t type = symbol.entry->type; type == STT_FUNC || type == STT_OBJECT) {
    text += fmt::format("\t.type {},@{}\n", symbol.name, type == STT_FUNC ? "function" : "object");
  }
  return text;
}

std::string signed_term(std::int64_t number) {
  return number == 0 ? "" : fmt::format("{:+}", number);
}

}  // namespace wavehone::formats::disasm
