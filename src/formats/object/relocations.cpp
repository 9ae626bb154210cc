#include "formats/object/relocations.h"

#include <algorithm>

#include <llvm/BinaryFormat/ELF.h>

namespace wavehone::formats {

const ir::Reference* pointer_at(const ir::Module& module, ElfPlace place) {
  const auto section = std::ranges::find(module.sections, place.section, &ir::Section::index);
  if (section == module.sections.end()) return nullptr;
  const auto found =
      std::ranges::lower_bound(section->references, place.offset - 4, {}, &ir::Reference::holder);
  const bool is_here = found != section->references.end() && found->holder + 4 == place.offset;
  return is_here && found->kind == ir::Reference::Kind::relocated ? &*found : nullptr;
}

std::optional<ElfPlace> place_meant(const ElfFile& file, const ir::Module& module,
                                    const ElfRelocation& relocation) {
  using namespace llvm::ELF;
  // A descriptor's entry counts from 16 bytes before the field, and is a function's start.
  if (relocation.type == R_AMDGPU_REL64) return {};
  // A few bytes do not show in a high half, and older compilers leave them out.
  if (relocation.type == R_AMDGPU_REL32_HI || relocation.type == R_AMDGPU_GOTPCREL32_HI) return {};

  std::optional<ElfPlace> target = file.target_of(relocation);
  const ir::Reference* pointer = pointer_at(module, relocation.place);
  if (target && pointer != nullptr) target->offset -= relocation.place.offset - pointer->base;
  return target;
}

}  // namespace wavehone::formats
