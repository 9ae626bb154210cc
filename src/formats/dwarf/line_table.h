// Decodes one unit of .debug_line.
#pragma once

#include <cstdint>
#include <vector>

#include "formats/dwarf/forms.h"
#include "formats/dwarf/reader.h"

namespace wavehone::formats::dwarf {

/// The line state machine's registers for the address and the source position.
struct LineState {
  Address address;
  std::uint64_t file = 1;
  std::uint64_t line = 1;
  std::uint64_t column = 0;
};

/// One instruction of a line program.
struct LineStep {
  enum class Kind : std::uint8_t { other, set_address, advance, copy, special, end_sequence };

  Kind kind = Kind::other;
  std::uint8_t opcode = 0;
  std::uint64_t offset = 0;
  std::uint64_t size = 0;
  LineState state;  ///< after it has run
  Field operand;    ///< of `set_address`

  [[nodiscard]] bool adds_row() const {
    return kind == Kind::copy || kind == Kind::special || kind == Kind::end_sequence;
  }
};

class LineTable {
 public:
  /// Reads the unit's header, and leaves `section` at the next unit.
  explicit LineTable(Reader& section) : LineTable(section.offset(), section) {}

  [[nodiscard]] bool at_end() const { return program_.at_end(); }
  /// The steps up to and including the next `end_sequence`, or to the end of the program.
  std::vector<LineStep> read_sequence();

  /// How many instructions a special opcode advances by.
  [[nodiscard]] std::uint64_t advance_of(std::uint8_t special) const {
    return (special - opcode_base) / line_range;
  }
  /// The same for DW_LNS_const_add_pc.
  [[nodiscard]] std::uint64_t constant_advance() const { return advance_of(UINT8_MAX); }

  Format format;
  std::uint64_t start = 0;  ///< of the unit
  std::uint64_t program_start = 0;
  std::uint8_t instruction_length = 0;  ///< the bytes that an advance counts in
  std::uint8_t line_range = 0;
  std::uint8_t opcode_base = 0;

 private:
  LineTable(std::uint64_t offset, Reader& section);

  void run_special(LineStep& step) const;
  void run_standard(LineStep& step);
  void run_extended(LineStep& step);

  Reader program_;
  std::int8_t line_base_ = 0;
  ByteView operand_counts_;
};

}  // namespace wavehone::formats::dwarf
