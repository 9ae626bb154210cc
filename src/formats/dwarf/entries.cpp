// Updates the DIEs of .debug_info and .debug_types, and the lists that they refer to.
#include <cstdint>
#include <optional>

#include <llvm/BinaryFormat/Dwarf.h>

#include "formats/dwarf/forms.h"
#include "formats/dwarf/lists.h"
#include "formats/dwarf/section_updates.h"
#include "formats/dwarf/units.h"

namespace wavehone::formats::dwarf {
namespace {

using namespace llvm::dwarf;

/// The constants that have bytes of their own in the entry, and so can be changed.
bool is_unsigned_constant(std::uint64_t form) {
  return form == DW_FORM_data1 || form == DW_FORM_data2 || form == DW_FORM_data4 ||
         form == DW_FORM_data8 || form == DW_FORM_udata;
}

class UnitUpdater {
 public:
  UnitUpdater(Editor& editor, const Reader& unit, const AddressMap& line_offsets)
      : editor_(editor), entries_(unit), line_offsets_(line_offsets) {}

  void run() {
    while (entries_.next()) {
      for (const Attribute& attribute : entries_.entry().attributes) move_attribute(attribute);
    }
  }

 private:
  void move_attribute(const Attribute& attribute) {
    const FormValue& value = attribute.value;
    const Role role = role_of(entries_.entry().tag, attribute.name);
    if (is_address(value.form)) {
      move_address(attribute, role);
    } else if (role == Role::start || role == Role::end) {
      move_distance(value, role == Role::start ? Edge::start : Edge::end);
    } else if (is_reference(value.form, entries_.unit().format)) {
      move_reference(attribute, role);
    } else if (role == Role::ranges) {
      entries_.reader().unsupported("a scope of form", value.form);
    } else if (value.form == DW_FORM_exprloc || (role == Role::location && value.block)) {
      move_expression(editor_, entries_.unit(), *value.block);
    }
  }

  void move_address(const Attribute& attribute, Role role) {
    const Field address = entries_.address_of(attribute.value);
    const bool is_empty_range =
        attribute.name == DW_AT_high_pc && entries_.low_pc() == address.address;
    editor_.move_address(address, role == Role::end && !is_empty_range ? Edge::end : Edge::start);
  }

  /// An address given as its distance from the entry's first.
  void move_distance(const FormValue& distance, Edge edge) {
    if (!is_unsigned_constant(distance.form))
      entries_.reader().unsupported("a pc of form", distance.form);
    const std::optional<Address> base = entries_.low_pc();
    if (!base)
      entries_.reader().unsupported("an offset without DW_AT_low_pc in tag", entries_.entry().tag);
    if (distance.field.is_null()) return;
    editor_.adjust(distance.field, editor_.shift_of(*base + distance.field.address, edge) -
                                       editor_.shift_of(*base, Edge::start));
  }

  void move_reference(const Attribute& attribute, Role role) {
    const FormValue& value = attribute.value;
    switch (role) {
      case Role::ranges: return move_list(editor_, entries_.unit(), ListKind::ranges, value);
      case Role::location: return move_list(editor_, entries_.unit(), ListKind::locations, value);
      case Role::line_table: return move_line_offset(value.field);
      case Role::macros:
        return move_macros({entries_.reader().file(), ".debug_macro", value.field.value()});
      case Role::none: return;
      default:
        // Before DWARF 4 the same forms served for constants.
        if (entries_.unit().format.version >= 4)
          entries_.reader().unsupported("a list in attribute", attribute.name);
    }
  }

  void move_line_offset(const Field& offset) {
    const std::uint64_t moved = line_offsets_.start(offset.value());
    editor_.adjust(offset, static_cast<Shift>(moved - offset.value()));
  }

  void move_macros(Reader header) {
    constexpr unsigned has_wide_offsets = 1;
    constexpr unsigned has_line_table = 2;
    read_version(header);
    const unsigned flags = header.byte();
    if ((flags & has_line_table) == 0) return;
    move_line_offset(header.fixed((flags & has_wide_offsets) != 0 ? 8 : 4));
  }

  Editor& editor_;
  DieReader entries_;
  const AddressMap& line_offsets_;
};

}  // namespace

void move_entries(Editor& editor, Reader section, const AddressMap& line_offsets) {
  while (!section.at_end()) UnitUpdater(editor, section.unit(), line_offsets).run();
}

}  // namespace wavehone::formats::dwarf
