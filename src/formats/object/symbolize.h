// Says what distances and relocated fields point at, in words that no layout changes.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "formats/object/cfg_recovery/code_map.h"
#include "formats/object/descriptor.h"

namespace wavehone::formats {

/// Data among code, from one address that the code takes to the next. Alignment may move each table
/// on its own. All three are offsets in the section.
struct Table {
  std::uint32_t filler_start = 0;  ///< of the filler words between the preceding code and `start`
  std::uint32_t start = 0;
  std::uint32_t end = 0;
};

/// Names the places of one section of code.
class CodeNames {
 public:
  /// `references` are the section's. All arguments outlive the object.
  CodeNames(const ElfFile& file, const ir::Module& module, std::uint32_t section,
            std::span<const ir::Fixup> references);

  /// Such as "f", "entry 2 of f" or "table 0 of f+0x8". Padding is named by what follows it.
  std::string name_of(std::int64_t offset);
  const std::vector<Table>& tables_of(const ir::Function& function);

 private:
  /// How many entries of `function` come before the one at `offset`.
  std::size_t entry_number(const ir::Function& function, std::uint32_t offset);

  const ElfFile& file_;
  const ir::Module& module_;
  std::uint32_t section_;
  std::vector<std::int64_t> taken_addresses_;  ///< sorted
  std::map<const ir::Function*, std::vector<Table>> tables_;
  std::map<const ir::Function*, std::vector<std::uint32_t>> entries_;
};

/// The block of `function` that holds `offset`, which is one of the function's.
const ir::Block& block_at(const ir::Function& function, std::int64_t offset);

/// Whether it holds the program's variables or constants, and no code or table of the loader.
bool is_program_data(const ElfSection& section);

/// The place in a linked file that `address` is in or nearest to, as a compiler may fold an index
/// into an address. Its offset may lie outside its section.
std::optional<ElfPlace> nearest_place(const ElfFile& file, std::uint64_t address);

/// As `ElfFile::target_of`, but with `nearest_place` for an address that has no symbol.
std::optional<ElfPlace> nearest_target(const ElfFile& file, const ElfRelocation& relocation);

/// An address that code or data holds, as a relocation or as a PC-relative offset.
struct Pointer {
  ElfPlace holder;
  ElfPlace target;
};

/// Sorted by holder. Leaves out the entries of descriptors and resolved branches within a function.
std::vector<Pointer> find_pointers(const ElfFile& file, const ir::Module& module,
                                   std::span<const KernelSymbol> kernels);

inline std::optional<std::size_t> function_at(const ir::Module& module, ElfPlace place) {
  return ir::function_at(module, place.section, static_cast<std::int64_t>(place.offset));
}

/// Such as ".rodata+0x40".
std::string name_by_section(const ElfFile& file, ElfPlace place);

/// The relocation's symbol and `addend`, if the symbol is undefined or a linker or a loader may
/// bind it to another definition.
std::optional<std::string> name_by_symbol(const ElfFile& file, const ElfRelocation& relocation,
                                          std::int64_t addend);

/// Every field of a descriptor as a word "name=value", without the bits that follow the code: its
/// numbers of registers, its entry and its prefetch size.
std::string settings_of(const KernelDescriptor& descriptor, const isa::Target& target);

/// For the functions of `module` that lie in the section of `map`, whose references are sorted.
void symbolize(const CodeMap& map, std::span<const KernelSymbol* const> kernels,
               ir::Module& module);

}  // namespace wavehone::formats
