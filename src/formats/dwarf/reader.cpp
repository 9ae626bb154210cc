#include "formats/dwarf/reader.h"

#include <llvm/BinaryFormat/Dwarf.h>
#include <llvm/BinaryFormat/ELF.h>
#include <llvm/Support/LEB128.h>
#include <llvm/Support/MathExtras.h>

namespace wavehone::formats::dwarf {
namespace {

const ElfSection& required_section(const ElfFile& file, std::string_view name) {
  const ElfSection* section = file.find_section(name);
  if (section == nullptr) fail("malformed debug data: it refers to {}, which is missing", name);
  return *section;
}

}  // namespace

Address operator+(const Address& left, const Address& right) {
  if (left.section && right.section) fail("malformed debug data: it adds two relocated addresses");
  return {left.section ? left.section : right.section, left.value + right.value};
}

Reader::Reader(const ElfFile& file, const ElfSection& section)
    : file_(&file),
      place_{static_cast<std::uint32_t>(&section - file.sections.data()), 0},
      end_(section.contents.size()) {
  if ((section.flags & llvm::ELF::SHF_COMPRESSED) != 0) fail("{} is compressed", section.name);
}

Reader::Reader(const ElfFile& file, std::string_view section_name, std::uint64_t offset)
    : Reader(file, required_section(file, section_name)) {
  bytes(offset);
}

ByteView Reader::bytes(std::uint64_t size) {
  if (size > remaining()) malformed("the data ends too soon");
  const ByteView result = rest().substr(0, size);
  place_.offset += size;
  return result;
}

std::string_view Reader::string() {
  const std::string_view text = bytes(rest().find('\0'));
  byte();
  return text;
}

Field Reader::fixed(unsigned size) {
  Field field{.place = place_, .size = size, .encoding = Encoding::fixed};
  bytes(size).copy(reinterpret_cast<char*>(&field.stored), sizeof field.stored);
  field.address.value = field.stored;
  apply_relocation(field);
  return field;
}

Field Reader::signed_fixed(unsigned size) {
  Field field = fixed(size);
  field.encoding = Encoding::signed_fixed;
  field.stored = llvm::SignExtend64(field.stored, size * 8);
  if (field.relocation == nullptr) field.address.value = field.stored;
  return field;
}

void Reader::apply_relocation(Field& field) const {
  const std::span<const ElfRelocation> here = file_->relocations_at(field.place);
  if (field.size == 0 || here.empty()) return;
  const ElfRelocation* found = here.data();
  if (relocated_bytes(found->type) != field.size) malformed("a relocation does not fit its field");
  field.relocation = found;

  if (!file_->is_relocatable) {
    // The linker has applied the relocations of unloaded sections. Others may be for the loader.
    if (section().is_loaded()) unsupported("a relocation of type", found->type);
  } else if (const auto target = file_->target_of(*found)) {
    field.address = {target->section, target->offset};
  } else {
    // An undefined symbol counts from ELF's null section, which never moves.
    field.address = {llvm::ELF::SHN_UNDEF, static_cast<std::uint64_t>(found->addend)};
  }
}

auto Reader::read_leb128(auto decode) {
  const auto* first = reinterpret_cast<const std::uint8_t*>(rest().data());
  unsigned size = 0;
  const char* error = nullptr;
  const auto value = decode(first, &size, first + remaining(), &error);
  if (error != nullptr) malformed("a number is cut short or too long");
  bytes(size);
  return value;
}

Field Reader::leb128() {
  const ElfPlace start = place_;
  const std::uint64_t value = read_leb128(llvm::decodeULEB128);
  return {start, offset() - start.offset, Encoding::leb128, value, {.value = value}};
}

std::int64_t Reader::signed_leb128() { return read_leb128(llvm::decodeSLEB128); }

std::uint8_t Reader::address_size() {
  const std::uint8_t size = byte();
  if (size != 4 && size != 8) unsupported("address size", size);
  return size;
}

Reader Reader::block(std::uint64_t size) {
  Reader inside = *this;
  bytes(size);
  inside.end_ = offset();
  return inside;
}

Reader Reader::unit() {
  const std::uint64_t length = fixed(4).value();
  const bool is_wide = length == llvm::dwarf::DW_LENGTH_DWARF64;
  Reader inside = block(is_wide ? fixed(8).value() : length);
  inside.offset_size_ = is_wide ? 8 : 4;
  return inside;
}

void Reader::malformed(std::string_view reason) const {
  fail("malformed debug data at {}+{:#x}: {}", section().name, offset(), reason);
}

void Reader::unsupported(std::string_view what, std::uint64_t code) const {
  fail("{} uses {} {:#x}, which is not supported", section().name, what, code);
}

}  // namespace wavehone::formats::dwarf
