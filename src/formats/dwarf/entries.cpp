#include "formats/dwarf/entries.h"

#include <algorithm>
#include <map>
#include <vector>

#include <llvm/BinaryFormat/Dwarf.h>

#include "formats/dwarf/forms.h"
#include "formats/dwarf/lists.h"

namespace wavehone::formats::dwarf {
namespace {

using namespace llvm::dwarf;

struct Attribute {
  std::uint64_t name;
  FormValue value;
};

/// An abbreviation is an entry whose attributes have forms but no values yet.
struct Entry {
  std::uint64_t tag = 0;
  std::vector<Attribute> attributes;

  [[nodiscard]] const FormValue* find(std::uint64_t name) const {
    const auto found = std::ranges::find(attributes, name, &Attribute::name);
    return found == attributes.end() ? nullptr : &found->value;
  }

  [[nodiscard]] std::optional<std::uint64_t> number(std::uint64_t name) const {
    const FormValue* value = find(name);
    return value == nullptr ? std::nullopt : std::optional(value->field.value());
  }
};

using Abbreviations = std::map<std::uint64_t, Entry>;

Abbreviations read_abbreviations(Reader table) {
  Abbreviations abbreviations;
  while (const std::uint64_t code = table.leb128().value()) {
    Entry entry{.tag = table.leb128().value()};
    table.byte();  // whether it has children
    while (true) {
      const std::uint64_t name = table.leb128().value();
      const std::uint64_t form = table.leb128().value();
      if (name == 0 && form == 0) break;
      if (form == DW_FORM_implicit_const) table.signed_leb128();
      entry.attributes.push_back({name, {form}});
    }
    abbreviations.emplace(code, std::move(entry));
  }
  return abbreviations;
}

[[noreturn]] void refuse_split_dwarf() {
  fail("the debug data is split, and the part in its .dwo file cannot be updated");
}

struct UnitHeader {
  Format format;
  std::uint64_t abbreviations = 0;
};

UnitHeader read_unit_header(Reader& unit) {
  UnitHeader header{read_version(unit)};
  std::uint8_t type = unit.section().name == ".debug_types" ? DW_UT_type : DW_UT_compile;
  if (header.format.version >= 5) {
    type = unit.byte();
    header.format.address_size = unit.address_size();
    header.abbreviations = unit.section_offset().value();
  } else {
    header.abbreviations = unit.section_offset().value();
    header.format.address_size = unit.address_size();
  }
  switch (type) {
    case DW_UT_compile:
    case DW_UT_partial: break;
    case DW_UT_type: unit.bytes(8 + unit.offset_size()); break;  // the type's signature and entry
    case DW_UT_skeleton: refuse_split_dwarf();
    default: unit.unsupported("unit type", type);
  }
  return header;
}

bool is_address(std::uint64_t form) {
  return form == DW_FORM_addr || form == DW_FORM_addrx ||
         (form >= DW_FORM_addrx1 && form <= DW_FORM_addrx4);
}

/// The constants that have bytes of their own in the entry, and so can be changed.
bool is_unsigned_constant(std::uint64_t form) {
  return form == DW_FORM_data1 || form == DW_FORM_data2 || form == DW_FORM_data4 ||
         form == DW_FORM_data8 || form == DW_FORM_udata;
}

/// Whether the value points into another section, given an attribute that can.
bool is_reference(std::uint64_t form, const Format& format) {
  if (format.version < 4) return form == DW_FORM_data4 || form == DW_FORM_data8;
  return form == DW_FORM_sec_offset || form == DW_FORM_loclistx || form == DW_FORM_rnglistx;
}

/// What an attribute's value has to do with code.
enum class Role : std::uint8_t {
  unknown,
  none,
  start,
  end,
  ranges,
  location,
  line_table,
  macros,
};

Role role_of(std::uint64_t tag, std::uint64_t attribute) {
  switch (attribute) {
    // A call returns to the end of the call instruction, whatever has been put after it.
    case DW_AT_low_pc: return tag == DW_TAG_GNU_call_site ? Role::end : Role::start;
    case DW_AT_call_return_pc:
    case DW_AT_high_pc: return Role::end;
    case DW_AT_entry_pc:
    case DW_AT_call_pc: return Role::start;
    case DW_AT_ranges:
    case DW_AT_start_scope: return Role::ranges;
    case DW_AT_location:
    case DW_AT_frame_base:
    case DW_AT_return_addr:
    case DW_AT_static_link:
    case DW_AT_segment:
    case DW_AT_string_length:
    case DW_AT_use_location:
    case DW_AT_data_member_location:
    case DW_AT_vtable_elem_location: return Role::location;
    case DW_AT_stmt_list:
    case DW_AT_LLVM_stmt_sequence: return Role::line_table;
    case DW_AT_macros:
    case DW_AT_GNU_macros: return Role::macros;
    case DW_AT_macro_info:
    case DW_AT_addr_base:
    case DW_AT_rnglists_base:
    case DW_AT_loclists_base:
    case DW_AT_str_offsets_base: return Role::none;
    default: return Role::unknown;
  }
}

class UnitMover {
 public:
  UnitMover(Editor& editor, const Reader& unit, const AddressMap& line_offsets)
      : editor_(editor), reader_(unit), line_offsets_(line_offsets) {}

  void run() {
    const UnitHeader header = read_unit_header(reader_);
    unit_.format = header.format;
    abbreviations_ = read_abbreviations({reader_.file(), ".debug_abbrev", header.abbreviations});
    for (bool is_first = true; !reader_.at_end(); is_first = false) {
      read_entry();
      if (is_first) read_bases();
      for (const Attribute& attribute : entry_.attributes) move_attribute(attribute);
    }
  }

 private:
  void read_entry() {
    entry_.attributes.clear();
    const std::uint64_t code = reader_.leb128().value();
    if (code == 0) return;  // the end of a list of children
    const auto abbreviation = abbreviations_.find(code);
    if (abbreviation == abbreviations_.end()) reader_.malformed("an entry has no abbreviation");
    entry_ = abbreviation->second;
    for (auto& [name, value] : entry_.attributes) {
      value = read_form(reader_, value.form, unit_.format);
    }
  }

  void read_bases() {
    if (entry_.find(DW_AT_GNU_dwo_name) != nullptr) refuse_split_dwarf();
    unit_.address_table = entry_.number(DW_AT_addr_base);
    unit_.range_table = entry_.number(DW_AT_rnglists_base);
    unit_.location_table = entry_.number(DW_AT_loclists_base);
    unit_.base_address = low_pc().value_or(Address{});
  }

  void move_attribute(const Attribute& attribute) {
    const FormValue& value = attribute.value;
    const Role role = role_of(entry_.tag, attribute.name);
    if (is_address(value.form)) {
      move_address(attribute, role);
    } else if (role == Role::start || role == Role::end) {
      move_distance(value, role == Role::start ? Edge::start : Edge::end);
    } else if (is_reference(value.form, unit_.format)) {
      move_reference(attribute, role);
    } else if (role == Role::ranges) {
      reader_.unsupported("a scope of form", value.form);
    } else if (value.form == DW_FORM_exprloc || (role == Role::location && value.block)) {
      move_expression(editor_, unit_, *value.block);
    }
  }

  void move_address(const Attribute& attribute, Role role) {
    const Field address = address_of(attribute.value);
    const bool is_empty_range = attribute.name == DW_AT_high_pc && low_pc() == address.address;
    editor_.move_address(address, role == Role::end && !is_empty_range ? Edge::end : Edge::start);
  }

  /// An address given as its distance from the entry's first.
  void move_distance(const FormValue& distance, Edge edge) {
    if (!is_unsigned_constant(distance.form)) reader_.unsupported("a pc of form", distance.form);
    const std::optional<Address> base = low_pc();
    if (!base) reader_.unsupported("an offset without DW_AT_low_pc in tag", entry_.tag);
    if (distance.field.is_null()) return;
    editor_.adjust(distance.field, editor_.shift_of(*base + distance.field.address, edge) -
                                       editor_.shift_of(*base, Edge::start));
  }

  void move_reference(const Attribute& attribute, Role role) {
    const FormValue& value = attribute.value;
    switch (role) {
      case Role::ranges: return move_list(editor_, unit_, ListKind::ranges, value);
      case Role::location: return move_list(editor_, unit_, ListKind::locations, value);
      case Role::line_table: return move_line_offset(value.field);
      case Role::macros: return move_macros({reader_.file(), ".debug_macro", value.field.value()});
      case Role::none: return;
      default:
        // Before DWARF 4 the same forms served for constants.
        if (unit_.format.version >= 4) reader_.unsupported("a list in attribute", attribute.name);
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

  [[nodiscard]] Field address_of(const FormValue& value) const {
    if (value.form == DW_FORM_addr) return value.field;
    return unit_.indexed_address(reader_.file(), value.field.value());
  }

  [[nodiscard]] std::optional<Address> low_pc() const {
    const FormValue* value = entry_.find(DW_AT_low_pc);
    if (value == nullptr || !is_address(value->form)) return {};
    return address_of(*value).address;
  }

  Editor& editor_;
  Reader reader_;
  const AddressMap& line_offsets_;
  Unit unit_;
  Abbreviations abbreviations_;
  Entry entry_;
};

}  // namespace

void move_entries(Editor& editor, Reader section, const AddressMap& line_offsets) {
  while (!section.at_end()) UnitMover(editor, section.unit(), line_offsets).run();
}

}  // namespace wavehone::formats::dwarf
