#include "formats/object/relocations.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <span>

#include <llvm/BinaryFormat/ELF.h>

#include "formats/dwarf/debug_info.h"
#include "formats/object/descriptor.h"
#include "ir/encoding/codec.h"

namespace wavehone::formats {
namespace {

using namespace llvm::ELF;

/// The indices of the last symbols at or before `place`.
std::span<const std::size_t> symbols_before(const ElfFile& file, ElfPlace place) {
  const auto offset = [&](std::size_t index) { return file.symbols[index].place->offset; };
  const std::span<const std::size_t> all = file.symbols_in(place.section);
  const auto end = std::ranges::upper_bound(all, place.offset, {}, offset);
  if (end == all.begin()) return {};
  return {std::ranges::lower_bound(all, offset(*std::prev(end)), {}, offset), end};
}

/// The end of the data at `place`: that of its symbol, or else the start of the next one.
std::uint64_t end_of_object(const ElfFile& file, ElfPlace place) {
  if (file.sections[place.section].name == ".got") return place.offset + sizeof(Elf64_Addr);
  for (const std::size_t index : symbols_before(file, place)) {
    const std::uint64_t end = file.symbols[index].place->offset + file.symbols[index].size;
    if (end > place.offset) return end;
  }
  const auto offset = [&](std::size_t index) { return file.symbols[index].place->offset; };
  const std::span<const std::size_t> all = file.symbols_in(place.section);
  const auto next = std::ranges::upper_bound(all, place.offset, {}, offset);
  return next != all.end() ? offset(*next) : file.sections[place.section].size;
}

bool is_kernel_entry(const ElfFile& file, const ElfRelocation& relocation) {
  const ElfPlace start{relocation.place.section,
                       relocation.place.offset - offsetof(KernelDescriptor, entry_distance)};
  return std::ranges::any_of(symbols_before(file, start), [&](std::size_t index) {
    return file.symbols[index].place == start && file.symbols[index].name.ends_with(".kd");
  });
}

/// How far the field lies behind the end of the `s_getpc_b64` that it is added to.
std::optional<std::uint64_t> distance_from_pc(const ElfFile& file, ElfPlace field,
                                              const isa::InstructionSet& set) {
  constexpr std::uint64_t longest = 128;
  const ByteView code = file.sections[field.section].contents;
  if (field.offset > code.size()) return {};
  ir::Decoder decoder(set);
  for (std::uint64_t bytes = 4; bytes <= longest && bytes + 4 <= field.offset; bytes += 4) {
    const ir::Instruction* found = decoder.decode(code.substr(field.offset - bytes - 4, 4));
    if (found != nullptr && found->opcode->control == isa::Control::read_pc) return bytes;
  }
  return {};
}

}  // namespace

const ir::Fixup* pointer_at(const ir::Module& module, ElfPlace place) {
  const auto section =
      std::ranges::lower_bound(module.sections, place.section, {}, &ir::Section::index);
  if (section == module.sections.end() || section->index != place.section) return nullptr;
  const auto found =
      std::ranges::lower_bound(section->references, place.offset - 4, {}, &ir::Fixup::holder);
  const bool is_here = found != section->references.end() && found->holder + 4 == place.offset;
  return is_here && found->kind == ir::Fixup::Kind::relocated ? &*found : nullptr;
}

std::optional<ElfPlace> place_meant(const ElfFile& file, const ir::Module& module,
                                    const ElfRelocation& relocation) {
  // A descriptor's entry counts from 16 bytes before the field, and is a function's start.
  if (relocation.type == R_AMDGPU_REL64 && pointer_at(module, relocation.place) == nullptr)
    return {};
  // A few bytes do not show in a high half, and older compilers leave them out.
  if (relocation.type == R_AMDGPU_REL32_HI || relocation.type == R_AMDGPU_GOTPCREL32_HI) return {};

  std::optional<ElfPlace> target = file.target_of(relocation);
  const ir::Fixup* pointer = pointer_at(module, relocation.place);
  if (target && pointer != nullptr) target->offset -= relocation.place.offset - pointer->base;
  return target;
}

bool is_got_relative(const ElfRelocation& relocation) {
  return relocation.type == R_AMDGPU_GOTPCREL || relocation.type == R_AMDGPU_GOTPCREL32_LO ||
         relocation.type == R_AMDGPU_GOTPCREL32_HI;
}

std::optional<ElfPlace> address_taken(const ElfFile& file, const ElfRelocation& relocation,
                                      const isa::InstructionSet& set) {
  const ElfSection& home = file.sections[relocation.place.section];
  std::optional<ElfPlace> target = file.target_of(relocation);
  if (!target || !file.sections[target->section].is_code() || !home.is_loaded() ||
      is_debug_section(home) || is_kernel_entry(file, relocation) ||
      relocation.type == R_AMDGPU_REL32_HI || relocation.type == R_AMDGPU_ABS32_HI) {
    return {};
  }
  if (is_got_relative(relocation) && relocation.symbol)
    return file.symbols[*relocation.symbol].place;
  if (home.is_code() && (relocation.type == R_AMDGPU_REL32_LO ||
                         relocation.type == R_AMDGPU_REL32 || relocation.type == R_AMDGPU_REL64))
    target->offset -= distance_from_pc(file, relocation.place, set).value_or(0);
  return target;
}

bool is_table_of_code(const ElfFile& file, ElfPlace place) {
  constexpr std::uint64_t entry_bytes = 8;
  constexpr std::uint64_t max_entries = 64;  // the rest of a longer table is taken to be alike
  if (place.offset >= file.sections[place.section].size) return false;
  const std::uint64_t end =
      std::min(end_of_object(file, place), place.offset + max_entries * entry_bytes);
  auto entry = std::ranges::lower_bound(file.relocations, place, {}, &ElfRelocation::place);
  for (; place.offset < end; place.offset += entry_bytes, ++entry) {
    if (entry == file.relocations.end() || entry->place != place) return false;
    const std::optional<ElfPlace> target = file.target_of(*entry);
    if (!target || !file.sections[target->section].is_code()) return false;
  }
  return true;
}

bool is_function_start(const ElfFile& file, ElfPlace place) {
  return std::ranges::any_of(symbols_before(file, place), [&](std::size_t index) {
    return file.symbols[index].place == place && file.symbols[index].type == STT_FUNC;
  });
}

}  // namespace wavehone::formats
