#include "formats/dwarf/lists.h"

#include <llvm/BinaryFormat/Dwarf.h>
#include <llvm/Support/MathExtras.h>

namespace wavehone::formats::dwarf {
namespace {

using namespace llvm::dwarf;

using Kind = ListEntry::Kind;

/// Element `index` of the table that a DWARF 5 unit has at `base` in a section.
Field table_element(const ElfFile& file, std::string_view section_name,
                    std::optional<std::uint64_t> base, std::uint64_t index, unsigned size) {
  if (!base) fail("malformed debug data: a unit indexes {} but has no base there", section_name);
  Reader table(file, section_name, *base);
  if (index >= table.remaining() / size) table.malformed("an index is out of range");
  table.bytes(index * size);
  return table.fixed(size);
}

class ListReader {
 public:
  ListReader(const Unit& unit, ListKind kind, const Reader& list)
      : unit_(unit), kind_(kind), list_(list), base_(unit.base_address) {}

  std::vector<ListEntry> read() {
    std::vector<ListEntry> entries;
    const bool is_tagged = unit_.format.version >= 5;
    while (std::optional<ListEntry> entry = is_tagged ? read_tagged_entry() : read_pair()) {
      if (entry->kind == Kind::base_address) {
        base_ = entry->first.address;
      } else if (kind_ == ListKind::locations) {
        entry->expression = list_.block((is_tagged ? list_.leb128() : list_.fixed(2)).value());
      }
      entries.push_back(*entry);
    }
    return entries;
  }

 private:
  /// Before DWARF 5 a list is pairs of addresses, and two zeros end it.
  std::optional<ListEntry> read_pair() {
    const Address base_marker{.value = llvm::maxUIntN(unit_.format.address_size * 8)};
    const Field start = address();
    const Field end = address();
    if (start.is_null() && end.is_null()) return {};
    if (start.address == base_marker) return ListEntry{Kind::base_address, end};
    return ListEntry{Kind::untagged_offsets, start, end, base_};
  }

  /// In DWARF 5 each entry begins with its kind. Range lists have the entries of location lists,
  /// numbered without the default location.
  std::optional<ListEntry> read_tagged_entry() {
    const unsigned tag = list_.byte();
    switch (kind_ == ListKind::ranges && tag >= DW_RLE_base_address ? tag + 1 : tag) {
      case DW_LLE_end_of_list: return {};
      case DW_LLE_base_address: return ListEntry{Kind::base_address, address()};
      case DW_LLE_base_addressx: return ListEntry{Kind::base_address, indexed_address()};
      case DW_LLE_default_location: return ListEntry{Kind::default_location};
      case DW_LLE_offset_pair:
        return ListEntry{Kind::offsets, list_.leb128(), list_.leb128(), base_};
      case DW_LLE_start_end: return ListEntry{Kind::bounds, address(), address()};
      case DW_LLE_startx_endx: return ListEntry{Kind::bounds, indexed_address(), indexed_address()};
      case DW_LLE_start_length: return ListEntry{Kind::extent, address(), list_.leb128()};
      case DW_LLE_startx_length: return ListEntry{Kind::extent, indexed_address(), list_.leb128()};
      default: list_.malformed("a list has an entry of an unknown kind");
    }
  }

  Field address() { return list_.fixed(unit_.format.address_size); }
  Field indexed_address() { return unit_.indexed_address(list_.file(), list_.leb128().value()); }

  const Unit& unit_;
  ListKind kind_;
  Reader list_;
  Address base_;
};

void move_offsets(Editor& editor, const ListEntry& entry) {
  const Shift base = editor.shift_of(entry.base, Edge::start);
  const RangeShift range = editor.shift_of(entry.start(), entry.end());
  RangeShift shift{range.start - base, range.end - base};
  if (entry.kind == Kind::untagged_offsets && entry.first.value() + shift.start == 0 &&
      entry.second.value() + shift.end == 0) {
    // The range has become empty at the base. Any other empty range lets the list go on.
    shift = {shift.start + 1, shift.end + 1};
  }
  editor.adjust_offset(entry.first, entry.base, Edge::start, shift.start);
  editor.adjust_offset(entry.second, entry.base, Edge::end, shift.end);
}

Reader find_list(const ElfFile& file, const Unit& unit, ListKind kind, const FormValue& reference) {
  const bool is_ranges = kind == ListKind::ranges;
  const std::uint64_t value = reference.field.value();
  if (unit.format.version < 5) return {file, is_ranges ? ".debug_ranges" : ".debug_loc", value};

  const std::string_view section = is_ranges ? ".debug_rnglists" : ".debug_loclists";
  if (reference.form == DW_FORM_sec_offset) return {file, section, value};
  const std::optional<std::uint64_t> table = is_ranges ? unit.range_table : unit.location_table;
  const Field distance = table_element(file, section, table, value, unit.format.offset_size);
  return {file, section, *table + distance.value()};
}

}  // namespace

Field Unit::indexed_address(const ElfFile& file, std::uint64_t index) const {
  return table_element(file, ".debug_addr", address_table, index, format.address_size);
}

std::vector<ListEntry> read_list(const ElfFile& file, const Unit& unit, ListKind kind,
                                 const FormValue& reference) {
  return ListReader(unit, kind, find_list(file, unit, kind, reference)).read();
}

void move_list(Editor& editor, const Unit& unit, ListKind kind, const FormValue& reference) {
  for (const ListEntry& entry : read_list(editor.original(), unit, kind, reference)) {
    switch (entry.kind) {
      case Kind::base_address: editor.move_address(entry.first, Edge::start); break;
      case Kind::offsets:
      case Kind::untagged_offsets: move_offsets(editor, entry); break;
      case Kind::bounds: editor.move_bounds(entry.first, entry.second); break;
      case Kind::extent: editor.move_extent(entry.first, entry.second); break;
      case Kind::default_location: break;
    }
    if (entry.expression) move_expression(editor, unit, *entry.expression);
  }
}

void move_expression(Editor& editor, const Unit& unit, Reader expression) {
  if (expression.at_end() || expression.byte() != DW_OP_addr) return;
  editor.move_address(expression.fixed(unit.format.address_size), Edge::start);
}

}  // namespace wavehone::formats::dwarf
