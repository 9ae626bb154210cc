#include "formats/object/loader.h"

#include <algorithm>

#include <llvm/BinaryFormat/ELF.h>

namespace wavehone::formats {
namespace {

using namespace llvm::ELF;

constexpr std::uint64_t largest_image = std::uint64_t{1} << 31U;
/// Padding, because a scalar load may be wider than the constant that it reads.
constexpr std::uint64_t widest_load = 64;

}  // namespace

Image::Image(const ElfFile& file, std::uint64_t base)
    : file_(file), base_(base), offsets_(file.sections.size()) {
  add_sections(false);
  first_writable_ = size_ + widest_load;
  add_sections(true);
  size_ += widest_load;
}

void Image::add_sections(bool writable) {
  for (std::size_t index = 0; index < offsets_.size(); ++index) {
    const ElfSection& section = file_.sections[index];
    if (!section.is_loaded() || ((section.flags & SHF_WRITE) != 0) != writable) continue;
    const std::uint64_t alignment = std::clamp<std::uint64_t>(section.alignment, 4, largest_image);
    const std::uint64_t offset =
        file_.is_relocatable ? align_up(size_, alignment) : section.address;
    if (offset > largest_image || section.size > largest_image - offset)
      fail("the section '{}' lies beyond the 2 GiB that can be loaded", section.name);
    offsets_[index] = offset;
    size_ = std::max(size_, offset + section.size);
    if (writable) first_writable_ = std::min(first_writable_, offset);
  }
}

std::uint64_t Image::address_of(ElfPlace place) const {
  return base_ + offsets_[place.section] + place.offset;
}

std::optional<ElfPlace> Image::code_at(std::uint64_t address) const {
  for (std::uint32_t index = 0; index < offsets_.size(); ++index) {
    const ElfSection& section = file_.sections[index];
    const std::uint64_t offset = address - address_of({index, 0});
    if (section.is_loaded() && section.is_code() && offset < section.size)
      return ElfPlace{index, offset};
  }
  return {};
}

std::uint64_t Image::symbol_value(const ElfRelocation& relocation) const {
  if (!relocation.symbol) return 0;
  const ElfSymbol& symbol = file_.symbols[*relocation.symbol];
  if (symbol.place) return address_of(*symbol.place);
  if (symbol.is_absolute) return symbol.value;
  if (symbol.binding == STB_WEAK) return 0;
  fail("'{}' is not defined; link the file with the one that defines it", symbol.name);
}

std::uint64_t Image::relocated_value(const ElfRelocation& relocation, Bytes& image) const {
  const auto addend = static_cast<std::uint64_t>(relocation.addend);
  const std::uint64_t symbol = symbol_value(relocation);
  const std::uint64_t here = address_of(relocation.place);
  // Each use of the global offset table gets an entry of its own, at the image's end.
  const auto distance_to_entry = [&] {
    image.resize(align_up(image.size(), sizeof symbol));
    append(image, symbol);
    return base_ + image.size() - sizeof symbol + addend - here;
  };
  switch (relocation.type) {
    case R_AMDGPU_ABS32:
    case R_AMDGPU_ABS32_LO:
    case R_AMDGPU_ABS64: return symbol + addend;
    case R_AMDGPU_ABS32_HI: return (symbol + addend) >> 32U;
    case R_AMDGPU_REL32:
    case R_AMDGPU_REL32_LO:
    case R_AMDGPU_REL64: return symbol + addend - here;
    case R_AMDGPU_REL32_HI: return (symbol + addend - here) >> 32U;
    case R_AMDGPU_REL16: return (symbol + addend - here - 4) / 4;
    case R_AMDGPU_RELATIVE64: return base_ + addend;
    case R_AMDGPU_GOTPCREL:
    case R_AMDGPU_GOTPCREL32_LO: return distance_to_entry();
    // Code takes the two halves of one distance from two relocations. Their entries differ, but
    // an image is too small for that to show in the high half.
    case R_AMDGPU_GOTPCREL32_HI: return distance_to_entry() >> 32U;
    default: fail("relocations of type {} are not supported", relocation.type);
  }
}

Bytes Image::contents() const {
  Bytes image(size_, '\0');
  for (std::size_t index = 0; index < offsets_.size(); ++index) {
    const ElfSection& section = file_.sections[index];
    if (section.is_loaded())
      image.replace(offsets_[index], section.contents.size(), section.contents);
  }
  for (const ElfRelocation& relocation : file_.relocations) {
    const ElfSection& section = file_.sections[relocation.place.section];
    if (!section.is_loaded()) continue;
    const unsigned size = relocated_bytes(relocation.type);
    slice(section.contents, relocation.place.offset, size, "a relocated field");
    Bytes field;
    append(field, relocated_value(relocation, image));
    image.replace(address_of(relocation.place) - base_, size, field, 0, size);
  }
  return image;
}

}  // namespace wavehone::formats
