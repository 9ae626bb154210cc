#include "formats/dwarf/editor.h"

#include <algorithm>

#include <llvm/BinaryFormat/ELF.h>
#include <llvm/Support/LEB128.h>
#include <llvm/Support/MathExtras.h>

namespace wavehone::formats::dwarf {
namespace {

using namespace llvm::ELF;

/// The field's bytes with `shift` added, if the sum fits them. `first` is its first byte now.
std::optional<Bytes> encode(const Field& field, Shift shift, char first) {
  const std::uint64_t sum = field.stored + shift;
  const bool wraps = (shift < 0) != (sum < field.stored);
  const auto bits = static_cast<unsigned>(field.size * 8);
  Bytes bytes;
  switch (field.encoding) {
    case Encoding::fixed:
      if (wraps || !llvm::isUIntN(bits, sum)) return {};
      append(bytes, sum);
      break;
    case Encoding::signed_fixed:
      if (!llvm::isIntN(bits, static_cast<std::int64_t>(sum))) return {};
      append(bytes, sum);
      break;
    case Encoding::leb128:
      if (wraps || llvm::getULEB128Size(sum) > field.size) return {};
      bytes.resize(field.size);
      llvm::encodeULEB128(sum, reinterpret_cast<std::uint8_t*>(bytes.data()), field.size);
      break;
    case Encoding::low_six_bits:
      if (!llvm::isUInt<6>(sum)) return {};
      bytes.push_back(static_cast<char>(first + shift));
      break;
    case Encoding::read_only: return {};
  }
  bytes.resize(field.size);
  return bytes;
}

}  // namespace

ByteView Editor::contents(const ElfSection& section) const {
  return slice(edited_, section.file_offset, section.contents.size(), section.name);
}

std::optional<ElfPlace> Editor::place_of(const Address& address, Edge edge) const {
  if (address.section) return ElfPlace{*address.section, address.value};
  if (original_.is_relocatable) return {};

  // Where two sections touch, a start lies in the second and an end in the first.
  const std::optional<ElfPlace> after = original_.place_of(address.value);
  std::optional<ElfPlace> before = original_.place_of(address.value - 1);
  if (!before || (after && edge == Edge::start)) return after;
  ++before->offset;
  return before;
}

Shift Editor::shift_of(const Address& address, Edge edge) const {
  const std::optional<ElfPlace> place = place_of(address, edge);
  if (!place) return 0;
  const auto displacement = static_cast<Shift>(growth_.displacement_of(place->section));
  if (!moves_.contains(place->section)) return displacement;
  const AddressMap& map = moves_.at(place->section);
  const std::uint64_t offset = place->offset;
  return displacement +
         static_cast<Shift>((edge == Edge::start ? map.start(offset) : map.end(offset)) - offset);
}

RangeShift Editor::shift_of(const Address& start, const Address& end) const {
  return {shift_of(start, Edge::start), shift_of(end, start == end ? Edge::start : Edge::end)};
}

std::vector<AddressMap::Piece> Editor::moved_between(const Address& code, std::uint64_t start,
                                                     std::uint64_t end) const {
  const std::optional<ElfPlace> place = place_of(code, Edge::start);
  if (!place || !moves_.contains(place->section)) return {};
  const std::uint64_t base = code.value - place->offset;
  const std::uint64_t new_base = base + growth_.displacement_of(place->section);
  const std::span<const AddressMap::Piece> all = moves_.at(place->section).moved();
  std::vector<AddressMap::Piece> found;
  for (auto each =
           std::ranges::lower_bound(all, start - new_base, {}, &AddressMap::Piece::new_start);
       each != all.end() && each->new_start + new_base < end; ++each)
    found.push_back(
        {each->old_start + base, each->old_size, each->new_start + new_base, each->new_size});
  return found;
}

void Editor::adjust(const Field& field, Shift shift) {
  const auto [earlier, is_first] = adjusted_.try_emplace(field.place, shift);
  if (earlier->second != shift) refuse(field, "is shared by code that has moved apart");
  if (!is_first) return;
  if (field.relocation != nullptr) adjust_relocated(field, shift);
  if (field.is_relative) shift -= static_cast<Shift>(growth_.displacement_of(field.place.section));
  if (field.relocation == nullptr || !original_.is_relocatable) adjust_bytes(field, shift);
}

void Editor::adjust_offset(const Field& offset, const Address& base, Edge edge, Shift shift) {
  if (shift != 0 && offset.relocation == nullptr && !encode(offset, shift, 0)) {
    if (std::optional<ElfPlace> code = place_of(base + offset.address, edge)) {
      if (edge == Edge::end && code->offset > 0) --code->offset;
      overflows_.push_back(*code);
      return;
    }
  }
  adjust(offset, shift);
}

void Editor::refuse_overflows() {
  if (overflows_.empty()) return;
  throw ListOverflow("an offset in a list of ranges no longer fits its field",
                     std::move(overflows_));
}

Shift Editor::symbol_shift(const ElfRelocation& relocation) const {
  if (!relocation.symbol) return 0;
  const ElfSymbol& symbol = original_.symbols[*relocation.symbol];
  return static_cast<Shift>(load<Elf64_Sym>(edited_, symbol.file_offset).st_value - symbol.value);
}

void Editor::adjust_relocated(const Field& field, Shift shift) {
  const ElfRelocation& relocation = *field.relocation;
  const auto addend = static_cast<std::uint64_t>(relocation.addend);
  const Shift addend_shift = shift - symbol_shift(relocation);
  if (relocation.has_addend_field) {
    store(edited_, relocation.file_offset + offsetof(Elf64_Rela, r_addend), addend + addend_shift);
  } else if (original_.is_relocatable) {
    adjust_bytes({field.place, field.size, Encoding::signed_fixed, addend}, addend_shift);
  }
}

void Editor::adjust_bytes(const Field& field, Shift shift) {
  if (shift == 0) return;
  const std::uint64_t at = original_.sections[field.place.section].file_offset + field.place.offset;
  const std::optional<Bytes> bytes = encode(field, shift, load<char>(original_.bytes, at));
  if (!bytes) refuse(field, "no longer fits its field");
  edited_.replace(at, bytes->size(), *bytes);
}

void Editor::move_address(const Field& address, Edge edge) {
  adjust(address, shift_of(address.address, edge));
}

void Editor::move_bounds(const Field& start, const Field& end) {
  const RangeShift shift = shift_of(start.address, end.address);
  adjust(start, shift.start);
  adjust(end, shift.end);
}

void Editor::move_extent(const Field& start, const Field& length) {
  const RangeShift shift = shift_of(start.address, start.address + length.address);
  adjust(start, shift.start);
  adjust(length, shift.end - shift.start);
}

void Editor::move_unclaimed(const Field& address) {
  if (!adjusted_.contains(address.place)) move_address(address, Edge::start);
}

void Editor::move_unclaimed_relocations() {
  for (const ElfRelocation& relocation : original_.relocations) {
    const ElfSection& section = original_.sections[relocation.place.section];
    const std::optional<ElfPlace> target = original_.target_of(relocation);
    if (!is_debug_section(section) || !target) continue;
    if (!moves_.contains(target->section) && growth_.displacement_of(target->section) == 0)
      continue;
    Reader reader(original_, section);
    reader.bytes(relocation.place.offset);
    move_unclaimed(reader.fixed(relocated_bytes(relocation.type)));
  }
}

void Editor::replace(const ElfSection& section, ByteView contents, const AddressMap& offsets) {
  if (contents == this->contents(section)) return;
  if (section.is_loaded()) fail("{} is loaded, so it cannot be rebuilt", section.name);

  const auto index = static_cast<std::uint32_t>(&section - original_.sections.data());
  for (const ElfRelocation& relocation : original_.relocations) {
    if (relocation.place.section != index) continue;
    store(edited_, relocation.file_offset + offsetof(Elf64_Rel, r_offset),
          offsets.start(relocation.place.offset));
  }
  replace_section(original_, index, contents, edited_);
}

void Editor::refuse(const Field& field, std::string_view reason) const {
  fail("the value at {}+{:#x} {}", original_.sections[field.place.section].name, field.place.offset,
       reason);
}

}  // namespace wavehone::formats::dwarf
