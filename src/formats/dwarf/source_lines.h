// Which source line an instruction was compiled from.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "formats/elf/elf_file.h"
#include "formats/provenance.h"

namespace wavehone::formats {

/// The rows of a file's line tables. It borrows nothing from the file.
class SourceLines {
 public:
  /// Tables that are malformed or compressed give no lines.
  explicit SourceLines(const ElfFile& file);

  [[nodiscard]] std::optional<SourceLine> at(ElfPlace place) const;

 private:
  struct Span {
    ElfPlace start;
    std::uint64_t size;
    std::size_t path;  ///< index into `paths_`
    unsigned line;
    unsigned column;
  };

  /// Returns false if a table is malformed.
  bool read_tables(const ElfFile& file);

  std::vector<std::string> paths_;
  std::vector<Span> spans_;  ///< sorted by start
};

}  // namespace wavehone::formats
