#include "formats/dwarf/forms.h"

#include <llvm/BinaryFormat/Dwarf.h>

namespace wavehone::formats::dwarf {
namespace {

using namespace llvm::dwarf;

FormValue read_fixed_form(Reader& reader, std::uint64_t form, const Format& format) {
  const FormParams sizes{format.version, format.address_size,
                         format.offset_size == 8 ? DWARF64 : DWARF32};
  const auto size =
      form <= UINT16_MAX ? getFixedFormByteSize(static_cast<Form>(form), sizes) : std::nullopt;
  if (!size) reader.unsupported("form", form);
  return {form, reader.fixed(*size)};
}

}  // namespace

Format read_version(Reader& unit) {
  const auto version = static_cast<std::uint16_t>(unit.fixed(2).value());
  if (version < 2 || version > 5) unit.unsupported("version", version);
  return {.version = version, .offset_size = unit.offset_size()};
}

FormValue read_form(Reader& reader, std::uint64_t form, const Format& format) {
  while (form == DW_FORM_indirect) form = reader.leb128().value();
  const auto block = [&](std::uint64_t size) { return FormValue{form, {}, reader.block(size)}; };
  switch (form) {
    case DW_FORM_block1: return block(reader.byte());
    case DW_FORM_block2: return block(reader.fixed(2).value());
    case DW_FORM_block4: return block(reader.fixed(4).value());
    case DW_FORM_block:
    case DW_FORM_exprloc: return block(reader.leb128().value());
    case DW_FORM_string: return block(Reader(reader).string().size() + 1);
    case DW_FORM_sdata: reader.signed_leb128(); return {form};
    case DW_FORM_udata:
    case DW_FORM_ref_udata:
    case DW_FORM_strx:
    case DW_FORM_addrx:
    case DW_FORM_loclistx:
    case DW_FORM_rnglistx:
    case DW_FORM_GNU_addr_index:
    case DW_FORM_GNU_str_index: return {form, reader.leb128()};
    default: return read_fixed_form(reader, form, format);
  }
}

}  // namespace wavehone::formats::dwarf
