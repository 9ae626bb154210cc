// A checked, read-only view of a 64-bit little-endian ELF file.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "support/bytes.h"

namespace wavehone::formats {

struct ElfSection {
  std::string_view name;
  std::uint32_t type;
  std::uint64_t flags;
  std::uint64_t address;
  std::uint64_t file_offset;
  std::uint64_t size;
  std::uint64_t alignment;
  std::uint32_t link;
  std::uint32_t info;
  std::uint64_t entry_size;
  ByteView contents;  ///< empty if the section takes no room in the file

  [[nodiscard]] bool is_loaded() const;
  [[nodiscard]] bool is_code() const;
};

/// A byte of a section.
struct ElfPlace {
  std::uint32_t section;
  std::uint64_t offset;

  friend auto operator<=>(const ElfPlace&, const ElfPlace&) = default;
};

struct ElfSymbol {
  std::string_view name;
  std::optional<ElfPlace> place;  ///< nothing if undefined or absolute
  std::uint64_t value;
  std::uint64_t size;
  std::uint8_t type;
  std::uint8_t binding;
  std::uint8_t visibility;
  std::uint16_t section_index;  ///< `st_shndx`, which may be a special value
  bool is_absolute;
  bool is_dynamic;            ///< from .dynsym
  std::uint64_t file_offset;  ///< of its entry in the symbol table
};

struct ElfRelocation {
  ElfPlace place;
  std::uint32_t type;
  std::optional<std::size_t> symbol;  ///< index into `ElfFile::symbols`
  std::int64_t addend;                ///< read from the place if the entry holds none
  bool has_addend_field;              ///< RELA, not REL
  std::uint64_t file_offset;          ///< of its entry in the relocation table
};

struct ElfNote {
  std::uint64_t offset;  ///< in its section
  std::uint32_t type;
  ByteView whole;
  ByteView owner;
  ByteView body;
};

/// Stops at a note that is cut short. Empty for a section of another type than `SHT_NOTE`.
std::vector<ElfNote> notes_in(const ElfSection& section);

/// Borrows the bytes that it was made from.
struct ElfFile {
  /// Throws `Error` if any header, table or section lies outside `file`.
  explicit ElfFile(ByteView file);

  static bool recognises(ByteView file) { return file.starts_with("\177ELF"); }
  /// Whether the header says that this is code for an AMD GPU.
  static bool is_for_gpu(ByteView file);

  [[nodiscard]] const ElfSection* find_section(std::string_view name) const;
  /// The loaded section that holds `address` in a linked file.
  [[nodiscard]] std::optional<ElfPlace> place_of(std::uint64_t address) const;
  /// Symbol plus addend, if that is defined in this file. It may lie outside its section.
  [[nodiscard]] std::optional<ElfPlace> target_of(const ElfRelocation& relocation) const;
  /// The relocations whose fields start in the `size` bytes from `start`.
  [[nodiscard]] std::span<const ElfRelocation> relocations_at(ElfPlace start,
                                                              std::uint64_t size = 1) const;
  /// The indices of the symbols that `section` defines, by offset.
  [[nodiscard]] std::span<const std::size_t> symbols_in(std::uint32_t section) const;
  /// The indices of the relocations whose `target_of` is in `section`, in ascending order.
  [[nodiscard]] std::span<const std::size_t> relocations_into(std::uint32_t section) const;

  ByteView bytes;
  bool is_relocatable = false;
  std::uint8_t os_abi = 0;
  std::uint8_t abi_version = 0;
  std::uint32_t flags = 0;
  std::vector<ElfSection> sections;
  std::vector<ElfSymbol> symbols;          ///< of every symbol table; GPU files only
  std::vector<ElfRelocation> relocations;  ///< sorted by place; GPU files only

 private:
  void index_by_section();

  std::vector<std::uint32_t> loaded_by_address_;
  std::vector<std::vector<std::size_t>> symbols_in_;        ///< by section
  std::vector<std::vector<std::size_t>> relocations_into_;  ///< likewise
};

/// Gives an unloaded section new contents of any size. `file` has the layout of `original`.
void replace_section(const ElfFile& original, std::uint32_t index, ByteView contents, Bytes& file);

/// How many bytes an AMDGPU relocation of this type fills.
unsigned relocated_bytes(std::uint32_t type);

}  // namespace wavehone::formats
