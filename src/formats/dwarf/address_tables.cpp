// The two plain tables of addresses: .debug_addr and .debug_aranges.
#include "formats/dwarf/forms.h"
#include "formats/dwarf/section_updates.h"

namespace wavehone::formats::dwarf {
namespace {

unsigned read_address_size(Reader& unit) {
  const unsigned size = unit.address_size();
  const std::uint8_t selector_size = unit.byte();
  if (selector_size != 0) unit.unsupported("segment selectors of size", selector_size);
  return size;
}

}  // namespace

void move_address_pool(Editor& editor, Reader section) {
  while (!section.at_end()) {
    Reader unit = section.unit();
    read_version(unit);
    const unsigned size = read_address_size(unit);
    while (!unit.at_end()) editor.move_unclaimed(unit.fixed(size));
  }
}

void move_address_ranges(Editor& editor, Reader section) {
  while (!section.at_end()) {
    const std::uint64_t unit_start = section.offset();
    Reader unit = section.unit();
    read_version(unit);
    unit.section_offset();  // of the unit in .debug_info
    const unsigned size = read_address_size(unit);
    const std::uint64_t header_size = unit.offset() - unit_start;
    unit.bytes(align_up(header_size, 2 * size) - header_size);
    while (!unit.at_end()) {
      const Field start = unit.fixed(size);
      const Field length = unit.fixed(size);
      if (!start.is_null() || !length.is_null()) editor.move_extent(start, length);
    }
  }
}

}  // namespace wavehone::formats::dwarf
