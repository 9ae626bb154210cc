// Checks that a listing assembles back to the file that it was made from.
#include <algorithm>
#include <map>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include <llvm/BinaryFormat/ELF.h>

#include "formats/disasm/stages.h"
#include "support/text.h"

namespace wavehone::formats::disasm {
namespace {

using namespace llvm::ELF;

/// The prefix of the labels that map each new section to its original.
constexpr std::string_view marker = "wavehone.listed.section.";

class RoundTripCheck {
 public:
  RoundTripCheck(const ElfFile& original, const Sections& sections, const ElfFile& copy)
      : original_(original), sections_(sections), copy_(copy) {
    for (const ElfSymbol& symbol : copy.symbols) {
      if (!symbol.name.starts_with(marker) || !symbol.place) continue;
      if (const auto index = parse_integer(symbol.name.substr(marker.size()))) {
        original_index_[symbol.place->section] = static_cast<std::uint32_t>(*index);
      }
    }
    for (const ElfRelocation& relocation : original.relocations) {
      if (original.sections[relocation.place.section].name == ".got") slots_.push_back(&relocation);
    }
  }

  void compare_sections() const {
    for (const auto& [copy_index, index] : original_index_) {
      const ElfSection& section = original_.sections.at(index);
      if (copy_.sections[copy_index].size != section.size) {
        differ({index, std::min(section.size, copy_.sections[copy_index].size)});
      }
      Bytes made(copy_.sections[copy_index].contents);
      std::size_t kept = 0;
      for (const ElfRelocation& relocation : copy_.relocations_at({copy_index, 0}, UINT64_MAX)) {
        const ElfPlace place{index, relocation.place.offset};
        const unsigned size = relocated_bytes(relocation.type);
        if (is_in_original(relocation, place)) {
          made.replace(place.offset, size, section.contents.substr(place.offset, size));
          ++kept;
        } else if (const auto value = resolve(relocation, place)) {
          made.replace(place.offset, size, reinterpret_cast<const char*>(&*value), size);
        } else {
          differ(place);
        }
      }
      if (kept != original_.relocations_at({index, 0}, UINT64_MAX).size()) differ({index, 0});
      if (made != section.contents) {
        const auto first = std::ranges::mismatch(made, section.contents).in1;
        differ({index, static_cast<std::uint64_t>(first - made.begin())});
      }
    }
  }

  void compare_global_symbols() const {
    std::map<std::string_view, const ElfSymbol*> globals;
    for (const ElfSymbol& symbol : copy_.symbols) {
      if (symbol.binding != STB_LOCAL) globals[symbol.name] = &symbol;
    }
    for (const ElfSymbol& old : original_.symbols) {
      const bool is_left_out = old.place && !sections_.has(old.place->section);
      if (old.binding == STB_LOCAL || is_left_out) continue;
      const auto made = globals.find(old.name);
      if (made == globals.end() || !same_symbol(*made->second, old)) {
        fail("cannot write assembly that gives the same symbol {}", in_quotes(old.name));
      }
    }
  }

 private:
  [[noreturn]] void differ(ElfPlace place) const {
    fail("cannot write assembly that gives the same bytes at {}+{:#x}",
         original_.sections[place.section].name, place.offset);
  }

  /// A place in the copy, as a place in the original.
  [[nodiscard]] std::optional<ElfPlace> translate(std::optional<ElfPlace> place) const {
    if (!place || !original_index_.contains(place->section)) return {};
    return ElfPlace{original_index_.at(place->section), place->offset};
  }

  [[nodiscard]] std::optional<ElfPlace> target_of(const ElfRelocation& relocation) const {
    return translate(copy_.target_of(relocation));
  }

  [[nodiscard]] bool same_symbol(const ElfSymbol& made, const ElfSymbol& old) const {
    const bool is_undefined = !old.place && !old.is_absolute && old.value == 0;
    return translate(made.place) == old.place && (old.place || made.value == old.value) &&
           (is_undefined || made.size == old.size) && made.type == old.type &&
           made.binding == old.binding && made.visibility == old.visibility;
  }

  [[nodiscard]] bool same_target(const ElfRelocation& made, const ElfRelocation& old) const {
    if (const auto target = target_of(made)) return target == original_.target_of(old);
    return made.symbol && old.symbol && made.addend == old.addend &&
           copy_.symbols[*made.symbol].name == original_.symbols[*old.symbol].name;
  }

  [[nodiscard]] bool is_in_original(const ElfRelocation& made, ElfPlace place) const {
    const std::span<const ElfRelocation> old = original_.relocations_at(place);
    if (old.empty()) return false;
    const std::uint32_t type =
        old[0].type == R_AMDGPU_RELATIVE64 ? std::uint32_t{R_AMDGPU_ABS64} : old[0].type;
    return made.type == type && same_target(made, old[0]);
  }

  /// The slot of the global offset table that `relocation` points at, with its addend.
  [[nodiscard]] std::optional<ElfPlace> slot_of(ElfRelocation relocation) const {
    const auto addend = static_cast<std::uint64_t>(std::exchange(relocation.addend, 0));
    for (const ElfRelocation* slot : slots_) {
      if (same_target(relocation, *slot)) {
        return ElfPlace{slot->place.section, slot->place.offset + addend};
      }
    }
    return {};
  }

  /// What a linker would write at `place`.
  [[nodiscard]] std::optional<std::uint64_t> resolve(const ElfRelocation& relocation,
                                                     ElfPlace place) const {
    const std::uint32_t type = relocation.type;
    std::optional<ElfPlace> target;
    switch (type) {
      case R_AMDGPU_GOTPCREL:
      case R_AMDGPU_GOTPCREL32_LO:
      case R_AMDGPU_GOTPCREL32_HI: target = slot_of(relocation); break;
      case R_AMDGPU_REL32:
      case R_AMDGPU_REL32_LO:
      case R_AMDGPU_REL32_HI:
      case R_AMDGPU_REL64: target = target_of(relocation); break;
      default: break;
    }
    if (!target || (original_.is_relocatable && target->section != place.section)) return {};
    const auto address = [&](ElfPlace of) {
      return original_.sections[of.section].address + of.offset;
    };
    const std::uint64_t distance = address(*target) - address(place);
    return type == R_AMDGPU_REL32_HI || type == R_AMDGPU_GOTPCREL32_HI ? distance >> 32U : distance;
  }

  const ElfFile& original_;
  const Sections& sections_;
  const ElfFile& copy_;
  std::map<std::uint32_t, std::uint32_t> original_index_;  ///< of each section of the copy
  std::vector<const ElfRelocation*> slots_;
};

}  // namespace

void require_round_trip(const std::string& text, const Listing& listing) {
  std::string marked = text;
  for (const ListedSection& section : listing.sections.listed) {
    marked += fmt::format("{}\n{}{}:\n", section.directive, marker, section.index);
  }
  Bytes object;
  try {
    object = mc::assemble("listing", marked, listing.dialect.options).object;
  } catch (const Error& error) {
    fail("cannot write assembly: the assembler would refuse `{}`: {}",
         error.diagnostics().front().location.excerpt, error.what());
  }
  const ElfFile copy(object);
  const RoundTripCheck check(listing.file, listing.sections, copy);
  check.compare_sections();
  check.compare_global_symbols();
}

}  // namespace wavehone::formats::disasm
