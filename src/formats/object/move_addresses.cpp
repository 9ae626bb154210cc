#include "formats/object/move_addresses.h"

#include <algorithm>
#include <cstddef>
#include <set>
#include <utility>

#include <llvm/BinaryFormat/ELF.h>

#include "formats/object/descriptor.h"
#include "formats/object/relocations.h"

namespace wavehone::formats {
namespace {

using namespace llvm::ELF;
using ir::Fixup;

constexpr std::uint64_t entry_field = offsetof(KernelDescriptor, entry_distance);

/// Shifts are new minus old, modulo 2^64.
class AddressMover {
 public:
  AddressMover(const ElfFile& file, const ir::Module& module, const SectionMoves& moves,
               const Growth& growth, Bytes& bytes)
      : file_(file), module_(module), moves_(moves), growth_(growth), bytes_(bytes) {}

  void run() {
    for (const ElfSymbol& symbol : file_.symbols) move(symbol);
    for (const KernelSymbol& kernel : find_kernels(file_)) move(kernel);
    for (const ElfRelocation& relocation : file_.relocations) move(relocation);
    for (const ir::Section& section : module_.sections) {
      for (const Fixup& fixup : section.references) move_outside_target(fixup, section);
    }
    const std::uint64_t entry = load<Elf64_Ehdr>(file_.bytes, 0).e_entry;
    if (!file_.is_relocatable)
      store(bytes_, offsetof(Elf64_Ehdr, e_entry), entry + shift_of_address(entry));
  }

 private:
  /// A place past the end of its section moves with the end.
  [[nodiscard]] std::uint64_t shift_within_section(ElfPlace place) const {
    const auto found = moves_.find(place.section);
    if (found == moves_.end() || static_cast<std::int64_t>(place.offset) < 0) return 0;
    return found->second.start(place.offset) - place.offset;
  }

  [[nodiscard]] std::uint64_t shift(ElfPlace place) const {
    return growth_.displacement_of(place.section) + shift_within_section(place);
  }

  /// In a linked file. A compiler may fold an index into an address, which then lies in no section.
  [[nodiscard]] std::uint64_t shift_of_address(std::uint64_t address) const {
    if (const std::optional<ElfPlace> place = file_.place_of(address)) return shift(*place);
    return static_cast<std::int64_t>(address) < 0 ? 0 : growth_.displacement_at(address);
  }

  [[nodiscard]] std::uint64_t file_offset_of(ElfPlace place, std::uint64_t size) const {
    const ElfSection& section = file_.sections[place.section];
    slice(section.contents, place.offset, size, "a relocated field");
    return section.file_offset + place.offset;
  }

  /// Gives a field of `size` bytes its input's value plus `change`.
  void add_to_field(ElfPlace place, unsigned size, std::uint64_t change) {
    if (change == 0) return;
    const std::uint64_t at = file_offset_of(place, size);
    Bytes field(file_.bytes.substr(at, size));
    field.resize(sizeof change);
    store(field, 0, load<std::uint64_t>(field, 0) + change);
    bytes_.replace(at, size, field, 0, size);
  }

  void move(const ElfSymbol& symbol) {
    if (!symbol.place) return;
    auto entry = load<Elf64_Sym>(bytes_, symbol.file_offset);
    entry.st_value += shift(*symbol.place);
    const auto [section, start] = *symbol.place;
    const std::uint64_t size = file_.sections[section].size;
    if (moves_.contains(section) && symbol.size != 0 && start <= size &&
        symbol.size <= size - start) {
      const AddressMap& moves = moves_.at(section);
      entry.st_size =
          std::max(moves.end(start + symbol.size), moves.start(start)) - moves.start(start);
    }
    store(bytes_, symbol.file_offset, entry);
  }

  void move(const KernelSymbol& kernel) {
    const ElfPlace field{kernel.place.section, kernel.place.offset + entry_field};
    entry_fields_.insert(field);
    if (file_.is_relocatable && !file_.relocations_at(field).empty()) return;
    add_to_field(field, sizeof kernel.descriptor.entry_distance,
                 shift(kernel.entry) - shift(kernel.place));
  }

  /// The place that the relocation stands for. Its addend may also make up for the distance of its
  /// field from a descriptor's start, or from an `s_getpc_b64`.
  [[nodiscard]] std::optional<ElfPlace> target_meant(const ElfRelocation& relocation) const {
    std::optional<ElfPlace> target = file_.target_of(relocation);
    if (!target) return {};
    if (entry_fields_.contains(relocation.place))
      return ElfPlace{target->section, target->offset - entry_field};
    const Fixup* pointer = pointer_at(module_, relocation.place);
    if (pointer == nullptr) return target;
    // Older compilers are a few bytes off in the high half, so it follows the low half.
    if (&relocation != file_.relocations.data()) {
      const ElfRelocation& low = *std::prev(&relocation);
      const Fixup* other = pointer_at(module_, low.place);
      if (other != nullptr && other + 1 == pointer && other->base == pointer->base &&
          low.symbol == relocation.symbol)
        return target_meant(low);
    }
    target->offset -= relocation.place.offset - pointer->base;
    return target;
  }

  [[nodiscard]] std::uint64_t shift_of_symbol(const ElfRelocation& relocation) const {
    const std::optional<ElfPlace> place =
        relocation.symbol ? file_.symbols[*relocation.symbol].place : std::nullopt;
    return place ? shift(*place) : 0;
  }

  /// What must be added to the relocation's addend for it to mean the same place.
  [[nodiscard]] std::uint64_t addend_change(const ElfRelocation& relocation) const {
    if (relocation.type == R_AMDGPU_RELATIVE64 && !file_.is_relocatable)
      return shift_of_address(static_cast<std::uint64_t>(relocation.addend));
    std::uint64_t change = 0;
    if (const Fixup* pointer = pointer_at(module_, relocation.place))
      change = shift(relocation.place) - shift({relocation.place.section, pointer->base - 4});
    if (const std::optional<ElfPlace> target = target_meant(relocation))
      change += shift(*target) - shift_of_symbol(relocation);
    return change;
  }

  void move(const ElfRelocation& relocation) {
    auto entry = load<Elf64_Rel>(bytes_, relocation.file_offset);
    entry.r_offset += shift(relocation.place);
    store(bytes_, relocation.file_offset, entry);
    if (is_debug_section(file_.sections[relocation.place.section])) return;

    const std::uint64_t change = addend_change(relocation);
    if (!relocation.has_addend_field)
      return add_to_field(relocation.place, relocated_bytes(relocation.type), change);
    store(bytes_, relocation.file_offset + offsetof(Elf64_Rela, r_addend),
          static_cast<std::uint64_t>(relocation.addend) + change);
    if (!file_.is_relocatable && !entry_fields_.contains(relocation.place))
      resolve_again(relocation, change);
  }

  /// With `--emit-relocs`, a linker keeps the relocations that it has resolved, and no loader
  /// applies them again. Code keeps its order, so a high half stays as it is.
  void resolve_again(const ElfRelocation& relocation, std::uint64_t addend_change) {
    const std::uint32_t type = relocation.type;
    std::uint64_t change = addend_change - shift(relocation.place);
    if (type == R_AMDGPU_GOTPCREL || type == R_AMDGPU_GOTPCREL32_LO) {
      const ElfSection* table = file_.find_section(".got");
      change += table != nullptr ? shift_of_address(table->address) : 0;
    } else if (type == R_AMDGPU_REL32 || type == R_AMDGPU_REL32_LO || type == R_AMDGPU_REL64 ||
               type == R_AMDGPU_REL16) {
      change += shift_of_symbol(relocation);
    } else {
      return;
    }
    if (type == R_AMDGPU_REL16) {
      const std::int64_t dwords = static_cast<std::int64_t>(change) / 4;
      const auto old = load<std::int16_t>(file_.bytes, file_offset_of(relocation.place, 2));
      if (!std::in_range<std::int16_t>(old + dwords))
        fail("a branch would no longer reach its target");
      change = static_cast<std::uint64_t>(dwords);
    }
    add_to_field(relocation.place, relocated_bytes(type), change);
  }

  /// The layout takes a target outside the section to keep its distance from the section's start,
  /// and one at the very end to move with the end.
  void move_outside_target(const Fixup& fixup, const ir::Section& section) {
    const auto size = std::ssize(section.contents);
    if (fixup.kind == Fixup::Kind::branch || fixup.kind == Fixup::Kind::relocated ||
        (fixup.target >= 0 && fixup.target < size))
      return;
    const ElfPlace target{section.index, static_cast<std::uint64_t>(fixup.target)};
    const std::uint64_t address = section.address + target.offset;
    if (fixup.target == size && (file_.is_relocatable || !file_.place_of(address))) return;
    std::uint64_t change = file_.is_relocatable ? shift(target) : shift_of_address(address);
    change -= fixup.target == size ? shift(target) : growth_.displacement_of(section.index);
    if (change != 0 && fixup.kind == Fixup::Kind::fixed_distance)
      fail("a distance from s_getpc_b64 is an inline constant, which would have to change");
    add_to_field({section.index, fixup.holder + 4}, fixup.holder_size - 4,
                 fixup.kind == Fixup::Kind::negated_distance ? 0 - change : change);
  }

  const ElfFile& file_;
  const ir::Module& module_;
  const SectionMoves& moves_;
  const Growth& growth_;
  Bytes& bytes_;
  std::set<ElfPlace> entry_fields_;
};

}  // namespace

void move_addresses(const ElfFile& file, const ir::Module& module, const SectionMoves& moves,
                    const Growth& growth, Bytes& bytes) {
  AddressMover(file, module, moves, growth, bytes).run();
}

}  // namespace wavehone::formats
