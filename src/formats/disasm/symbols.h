// The names in a listing: the file's own symbols, and private labels for other places.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "formats/disasm/sections.h"
#include "formats/elf/elf_file.h"

namespace wavehone::formats::disasm {

struct Symbol {
  const ElfSymbol* entry;
  std::string name;  ///< quoted where it must be, and unlike any other
  std::uint8_t binding;
  std::uint8_t visibility;
  bool is_implied = false;  ///< a directive defines it
};

/// What is defined at one place.
struct Anchor {
  std::vector<std::size_t> starts;  ///< indices into `Symbols::all`
  std::vector<std::size_t> ends;    ///< of the symbols whose size is measured here
  std::string label;
};

class Symbols {
 public:
  Symbols(const ElfFile& file, const Sections& sections);

  /// An expression for `place` that no other file can override. `place` may lie outside its
  /// section.
  std::string label(ElfPlace place);

  /// The symbol that stands for `entry`, which may be from either symbol table; or null.
  [[nodiscard]] Symbol* find(const ElfSymbol& entry);
  /// The symbols that are defined at `place`.
  [[nodiscard]] std::vector<Symbol*> at(ElfPlace place);
  /// Whether a symbol or label lies after the first of these bytes and not after the last.
  [[nodiscard]] bool splits(ElfPlace start, std::uint64_t size) const;

  /// Declares the symbols that are in no section.
  [[nodiscard]] std::string declarations() const;
  [[nodiscard]] std::string starts(const Anchor& anchor) const;
  [[nodiscard]] std::string ends(const Anchor& anchor) const;

  std::vector<Symbol> all;
  std::map<ElfPlace, Anchor> anchors;

 private:
  void add(const ElfSymbol& entry, const Sections& sections);
  [[nodiscard]] bool is_measured(const ElfSymbol& entry) const;

  const ElfFile& file_;
  std::map<std::string, std::size_t, std::less<>> by_name_;
  std::map<const ElfSymbol*, std::size_t> by_entry_;
};

/// The directives for `symbol`'s binding, visibility and type.
std::string attributes(const Symbol& symbol);

/// "", "+4" or "-4".
std::string signed_term(std::int64_t number);

}  // namespace wavehone::formats::disasm
