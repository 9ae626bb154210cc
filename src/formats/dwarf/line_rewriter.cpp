// Encodes the line programs of .debug_line again, with the new distances between instructions.
#include <algorithm>
#include <array>
#include <span>

#include <llvm/BinaryFormat/Dwarf.h>
#include <llvm/Support/LEB128.h>
#include <llvm/Support/raw_ostream.h>

#include "formats/dwarf/line_table.h"
#include "formats/dwarf/section_updates.h"

namespace wavehone::formats::dwarf {
namespace {

using namespace llvm::dwarf;
using Kind = LineStep::Kind;

Bytes encode_advance(const LineTable& table, std::uint64_t advance) {
  if (advance == 0) return {};
  if (advance == table.constant_advance()) return {DW_LNS_const_add_pc};
  std::array<std::uint8_t, 11> bytes{DW_LNS_advance_pc};
  const unsigned size = llvm::encodeULEB128(advance, &bytes[1]);
  return {bytes.begin(), bytes.begin() + 1 + size};
}

/// Changes the line as `opcode` does, and the address by `advance`.
Bytes encode_special(const LineTable& table, std::uint8_t opcode, std::uint64_t advance) {
  const std::uint64_t stationary = opcode - (table.advance_of(opcode) * table.line_range);
  const std::uint64_t reach = (UINT8_MAX - stationary) / table.line_range;
  std::uint64_t ahead = 0;  // what an instruction of its own has to cover
  if (advance > reach) {
    ahead = advance <= table.constant_advance() + reach ? table.constant_advance() : advance;
  }
  const std::uint64_t special = stationary + ((advance - ahead) * table.line_range);
  return encode_advance(table, ahead) + static_cast<char>(special);
}

std::uint64_t advance_between(const LineTable& table, std::uint64_t from, std::uint64_t to) {
  if (to < from) fail("the rows of the line table at {:#x} would be out of order", table.start);
  if ((to - from) % table.instruction_length != 0) {
    fail("the line table at {:#x} counts in steps of {} bytes, and cannot advance by {}",
         table.start, table.instruction_length, to - from);
  }
  return (to - from) / table.instruction_length;
}

/// Sets those of the file, line and column registers that differ.
Bytes encode_position(const LineState& from, const LineState& to) {
  Bytes bytes;
  llvm::raw_string_ostream stream(bytes);
  if (to.file != from.file) llvm::encodeULEB128(to.file, stream << char{DW_LNS_set_file});
  if (to.column != from.column) llvm::encodeULEB128(to.column, stream << char{DW_LNS_set_column});
  if (to.line != from.line) {
    llvm::encodeSLEB128(static_cast<std::int64_t>(to.line - from.line),
                        stream << char{DW_LNS_advance_line});
  }
  return bytes;
}

/// The row that covers `address`, or one of line 0.
LineState row_at(std::span<const LineState> rows, std::uint64_t address) {
  const auto next = std::ranges::upper_bound(
      rows, address, {}, [](const LineState& row) { return row.address.value; });
  return next == rows.begin() || next == rows.end() ? LineState{.line = 0} : *std::prev(next);
}

class Rewriter {
 public:
  Rewriter(Editor& editor, const ElfSection& section) : editor_(editor), section_(section) {}

  RewrittenLines run() && {
    for (Reader reader(editor_.original(), section_); !reader.at_end();) {
      LineTable table(reader);
      rewrite_table(table);
    }
    return std::move(result_);
  }

 private:
  void rewrite_table(LineTable& table) {
    const std::uint64_t start = result_.contents.size();
    const ByteView header = bytes_of(table.start, table.program_start - table.start);
    emit(table.start, header.size(), header);
    while (!table.at_end()) rewrite_sequence(table, table.read_sequence());

    // A length does not count itself, nor the four bytes that announce a 64-bit one.
    const std::uint64_t size = result_.contents.size() - start;
    if (table.format.offset_size == 8) {
      store(result_.contents, start + 4, size - 12);
    } else {
      store(result_.contents, start, static_cast<std::uint32_t>(size - 4));
    }
  }

  void rewrite_sequence(const LineTable& table, std::span<const LineStep> steps) {
    const auto first_row = std::ranges::find_if(steps, &LineStep::adds_row);
    const Address end = steps.back().state.address;
    const bool has_end = steps.back().kind == Kind::end_sequence && first_row->state.address != end;

    const auto edge_at = [&](const Address& address) {
      return has_end && address == end ? Edge::end : Edge::start;
    };
    const auto new_address = [&](const Address& address) {
      return address.value + editor_.shift_of(address, edge_at(address));
    };
    std::vector<LineState> rows;
    for (const LineStep& step : steps) {
      if (step.adds_row()) rows.push_back(step.state);
    }
    std::size_t next_row = 0;
    std::uint64_t reached = 0;  // the address register of the new program
    for (const LineStep& step : steps) {
      const Address& address = step.state.address;
      if (step.kind == Kind::set_address) editor_.move_address(step.operand, edge_at(address));

      std::uint64_t advance = 0;
      if (step.adds_row() || step.kind == Kind::set_address) {
        const std::uint64_t moved = new_address(address);
        if (step.adds_row()) advance = advance_between(table, reached, moved);
        reached = moved;
      }
      emit(step.offset, step.size, encode(table, step, advance));
      if (!step.adds_row() || ++next_row == rows.size()) continue;
      const std::uint64_t limit = new_address(rows[next_row].address);
      reached = add_rows_of_moved(table, rows, step.state, {reached, limit});
    }
  }

  /// Instructions that have moved into the new address range of `host` get rows of their own, and
  /// `host` resumes after them. Returns the address of the last row.
  std::uint64_t add_rows_of_moved(const LineTable& table, const std::vector<LineState>& rows,
                                  const LineState& host,
                                  std::pair<std::uint64_t, std::uint64_t> range) {
    std::uint64_t reached = range.first;
    LineState current = host;
    const auto add_row = [&](std::uint64_t at, const LineState& row) {
      const Bytes change = encode_position(std::exchange(current, row), row);
      if (change.empty()) return;
      result_.contents += change;
      result_.contents +=
          encode_advance(table, advance_between(table, std::exchange(reached, at), at));
      result_.contents += char{DW_LNS_copy};
    };
    const std::vector<AddressMap::Piece> moved =
        editor_.moved_between(host.address, range.first, range.second);
    for (const AddressMap::Piece& each : moved) {
      add_row(each.new_start, row_at(rows, each.old_start));
      const std::uint64_t end = each.new_start + each.new_size;
      if (end < (&each == &moved.back() ? range.second : std::next(&each)->new_start))
        add_row(end, host);
    }
    result_.contents += encode_position(current, host);
    return reached;
  }

  [[nodiscard]] Bytes encode(const LineTable& table, const LineStep& step,
                             std::uint64_t advance) const {
    switch (step.kind) {
      case Kind::advance: return {};  // the next row makes up for it
      case Kind::special: return encode_special(table, step.opcode, advance);
      default: return encode_advance(table, advance).append(bytes_of(step.offset, step.size));
    }
  }

  [[nodiscard]] ByteView bytes_of(std::uint64_t offset, std::uint64_t size) const {
    return editor_.contents(section_).substr(offset, size);
  }

  void emit(std::uint64_t old_offset, std::uint64_t old_size, ByteView bytes) {
    result_.offsets.add({old_offset, old_size, result_.contents.size(), bytes.size()});
    result_.contents += bytes;
  }

  Editor& editor_;
  const ElfSection& section_;
  RewrittenLines result_;
};

}  // namespace

RewrittenLines rewrite_lines(Editor& editor, const ElfSection& section) {
  return Rewriter(editor, section).run();
}

}  // namespace wavehone::formats::dwarf
