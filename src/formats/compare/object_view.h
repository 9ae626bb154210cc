// A code object, with names for its parts that are the same in every file.
#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "formats/object/symbolize.h"

namespace wavehone::formats {

/// Borrows the file and its lifted code.
class ObjectView {
 public:
  ObjectView(const ElfFile& object, const ir::Module& code);

  // Sections, and functions, may share a name. Each after the first gets its number: "f (2)".
  [[nodiscard]] const std::string& section_name(std::uint32_t section) const {
    return section_names_[section];
  }
  [[nodiscard]] const std::string& function_name(const ir::Function& function) const {
    return function_names_[static_cast<std::size_t>(&function - module.functions.data())];
  }
  /// Null outside the code.
  [[nodiscard]] const ir::Function* function_at(ElfPlace place) const;
  /// Whether the name of its section or function is not enough to find `place`.
  [[nodiscard]] bool is_ambiguous(ElfPlace place) const;

  std::string name_of(ElfPlace place);
  /// Describes the value that a relocation in data stores.
  std::string value_of(const ElfRelocation& relocation);
  const std::vector<Table>& tables_of(const ir::Function& function) {
    return code_names_.at(function.section).tables_of(function);
  }
  [[nodiscard]] std::span<const ElfRelocation> relocations_in(ElfPlace start,
                                                              std::uint64_t size) const;
  /// `size` bytes from `start`, with zeros in their relocated fields.
  [[nodiscard]] Bytes unrelocated_bytes(ElfPlace start, std::uint64_t size) const;

  const ElfFile& file;
  const ir::Module& module;
  const std::vector<KernelSymbol> kernels;
  const std::vector<Pointer> pointers;

 private:
  std::vector<std::string> section_names_;
  std::vector<std::string> function_names_;
  std::map<std::uint32_t, CodeNames> code_names_;  ///< by section
};

}  // namespace wavehone::formats
