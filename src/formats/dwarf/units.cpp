#include "formats/dwarf/units.h"

#include <algorithm>
#include <utility>

#include <llvm/BinaryFormat/Dwarf.h>

namespace wavehone::formats::dwarf {
namespace {

using namespace llvm::dwarf;

using Abbreviations = std::map<std::uint64_t, Die>;

Abbreviations read_abbreviations(Reader table) {
  Abbreviations abbreviations;
  while (const std::uint64_t code = table.leb128().value()) {
    Die entry{.tag = table.leb128().value()};
    entry.has_children = table.byte() == DW_CHILDREN_yes;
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

}  // namespace

const FormValue* Die::find(std::uint64_t name) const {
  const auto found = std::ranges::find(attributes, name, &Attribute::name);
  return found == attributes.end() ? nullptr : &found->value;
}

std::optional<std::uint64_t> Die::number(std::uint64_t name) const {
  const FormValue* value = find(name);
  return value == nullptr ? std::nullopt : std::optional(value->field.value());
}

DieReader::DieReader(const Reader& unit) : reader_(unit) {
  const UnitHeader header = read_unit_header(reader_);
  unit_.format = header.format;
  abbreviations_ = read_abbreviations({reader_.file(), ".debug_abbrev", header.abbreviations});
}

bool DieReader::next() {
  if (std::exchange(entry_.has_children, false)) ++depth_;
  while (!reader_.at_end()) {
    const std::uint64_t code = reader_.leb128().value();
    if (code == 0) {  // the end of a list of children
      depth_ -= depth_ == 0 ? 0 : 1;
      continue;
    }
    const auto abbreviation = abbreviations_.find(code);
    if (abbreviation == abbreviations_.end()) reader_.malformed("an entry has no abbreviation");
    entry_ = abbreviation->second;
    for (auto& [name, value] : entry_.attributes) {
      value = read_form(reader_, value.form, unit_.format);
    }
    if (std::exchange(is_first_, false)) read_bases();
    return true;
  }
  return false;
}

void DieReader::read_bases() {
  if (entry_.find(DW_AT_GNU_dwo_name) != nullptr) refuse_split_dwarf();
  unit_.address_table = entry_.number(DW_AT_addr_base);
  unit_.range_table = entry_.number(DW_AT_rnglists_base);
  unit_.location_table = entry_.number(DW_AT_loclists_base);
  unit_.base_address = low_pc().value_or(Address{});
}

Field DieReader::address_of(const FormValue& value) const {
  if (value.form == DW_FORM_addr) return value.field;
  return unit_.indexed_address(reader_.file(), value.field.value());
}

std::optional<Address> DieReader::low_pc() const {
  const FormValue* value = entry_.find(DW_AT_low_pc);
  if (value == nullptr || !is_address(value->form)) return {};
  return address_of(*value).address;
}

bool is_address(std::uint64_t form) {
  return form == DW_FORM_addr || form == DW_FORM_addrx ||
         (form >= DW_FORM_addrx1 && form <= DW_FORM_addrx4);
}

bool is_reference(std::uint64_t form, const Format& format) {
  if (format.version < 4) return form == DW_FORM_data4 || form == DW_FORM_data8;
  return form == DW_FORM_sec_offset || form == DW_FORM_loclistx || form == DW_FORM_rnglistx;
}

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

}  // namespace wavehone::formats::dwarf
