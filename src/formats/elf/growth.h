// Makes room for sections that grow, as a linker would: all that follows such a section moves by
// one distance, in the file and in memory alike, and keeps its alignment.
#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "formats/elf/elf_file.h"

namespace wavehone::formats {

/// A section with a larger alignment is not moved, as the padding would swell the file.
inline constexpr std::uint64_t largest_kept_alignment = 1U << 20U;

/// The new contents of sections that have become longer, by index.
using GrownSections = std::map<std::uint32_t, Bytes>;

/// Borrows the file.
class Growth {
 public:
  /// Only the sizes of `grown` count. Throws `Error` if the file's layout allows no growth.
  Growth(const ElfFile& file, const GrownSections& grown);

  /// How far an address of a linked file moves, apart from any move inside its own section.
  [[nodiscard]] std::uint64_t displacement_at(std::uint64_t address) const;
  /// The same for the start of a section. Always 0 in a relocatable file, which has no addresses.
  [[nodiscard]] std::uint64_t displacement_of(std::uint32_t section) const;
  [[nodiscard]] bool displaces_any() const { return displacement_at(UINT64_MAX) != 0; }

  /// Stores the sections in `bytes`, and updates the section headers, the program headers and the
  /// dynamic section. `bytes` are the file's, in which only unloaded sections may have moved.
  void apply(const GrownSections& grown, Bytes& bytes) const;

 private:
  struct Gap {
    std::uint32_t section;  ///< it opens after this one
    std::uint64_t size;
  };

  const ElfFile& file_;
  std::vector<Gap> gaps_;
};

}  // namespace wavehone::formats
