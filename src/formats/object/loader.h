// A code object as it lies in the GPU's memory.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "formats/elf/elf_file.h"

namespace wavehone::formats {

/// Borrows the file that it was made from.
class Image {
 public:
  /// A linked file keeps its addresses. Throws `Error` if the loaded sections are too large.
  Image(const ElfFile& file, std::uint64_t base);

  /// The image with its relocations applied. Throws `Error` if a relocation cannot be applied.
  [[nodiscard]] Bytes contents() const;

  [[nodiscard]] std::uint64_t address_of(ElfPlace place) const;
  [[nodiscard]] std::optional<ElfPlace> code_at(std::uint64_t address) const;
  /// Code and constants lie before this address.
  [[nodiscard]] std::uint64_t first_writable() const { return base_ + first_writable_; }

 private:
  void add_sections(bool writable);
  [[nodiscard]] std::uint64_t symbol_value(const ElfRelocation& relocation) const;
  [[nodiscard]] std::uint64_t relocated_value(const ElfRelocation& relocation, Bytes& image) const;

  const ElfFile& file_;
  std::uint64_t base_;
  std::vector<std::uint64_t> offsets_;  ///< by section
  std::uint64_t size_ = 0;
  std::uint64_t first_writable_ = 0;
};

}  // namespace wavehone::formats
