// A source that has been assembled: its text, its object file, and the map between them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "formats/assembly/dialect.h"
#include "formats/elf/elf_file.h"
#include "mc/asm/assembler.h"
#include "support/lazy.h"

namespace wavehone::formats {

class Source {
 public:
  Source(std::string name, Dialect dialect, mc::Assembled assembled);
  Source(const Source&) = delete;
  Source& operator=(const Source&) = delete;

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] const Dialect& dialect() const { return dialect_; }
  [[nodiscard]] const ElfFile& object() const { return object_; }
  [[nodiscard]] const std::vector<mc::SourceBuffer>& buffers() const { return assembled_.buffers; }
  [[nodiscard]] const std::vector<mc::Statement>& statements() const {
    return assembled_.statements;
  }
  [[nodiscard]] const mc::Trace& trace() const { return assembled_.trace; }
  /// The indices of the statements, by section and offset.
  [[nodiscard]] const std::vector<std::uint32_t>& by_place() const { return by_place_; }

  /// The index of the statement that made the byte at `place`.
  [[nodiscard]] std::optional<std::uint32_t> statement_at(ElfPlace place) const;
  [[nodiscard]] ByteView bytes_of(const mc::Statement& statement) const;
  [[nodiscard]] std::string_view text_of(const mc::Statement& statement) const;
  /// From `position` to the end of its buffer.
  [[nodiscard]] std::string_view text_from(mc::SourcePosition position) const;
  /// From the start of `step` to the end of the statement that holds its last term.
  [[nodiscard]] std::string_view text_of(const mc::Step& step) const;

  /// The text of the line before `position`.
  [[nodiscard]] std::string_view lead_of(mc::SourcePosition position) const;

  [[nodiscard]] const std::vector<std::uint32_t>& line_starts(std::uint32_t buffer) const;
  /// Counts from 0.
  [[nodiscard]] std::uint32_t line_index(mc::SourcePosition position) const;

  /// Inside an expansion: the place of the call, with the expanded line as the excerpt.
  [[nodiscard]] Location locate(mc::SourcePosition position) const;

 private:
  std::string name_;
  Dialect dialect_;
  mc::Assembled assembled_;
  ElfFile object_;
  std::vector<std::uint32_t> by_place_;
  std::vector<Lazy<std::vector<std::uint32_t>>> line_starts_;  ///< by buffer
};

}  // namespace wavehone::formats
