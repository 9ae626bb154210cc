// Turns every number that depends on an address into an expression over labels.
#include <algorithm>
#include <array>
#include <optional>
#include <ranges>

#include <llvm/BinaryFormat/ELF.h>

#include "formats/disasm/stages.h"
#include "formats/object/relocations.h"

namespace wavehone::formats::disasm {
namespace {

using namespace llvm::ELF;

struct RelocationType {
  std::uint32_t type;
  std::string_view name;
  std::string_view specifier;  ///< empty if only `.reloc` can produce the type
  bool is_distance = false;
};

constexpr std::array relocation_types{
    RelocationType{R_AMDGPU_ABS32_LO, "ABS32_LO", "@abs32@lo"},
    RelocationType{R_AMDGPU_ABS32_HI, "ABS32_HI", "@abs32@hi"},
    RelocationType{R_AMDGPU_ABS32, "ABS32"},
    RelocationType{R_AMDGPU_ABS64, "ABS64"},
    RelocationType{R_AMDGPU_RELATIVE64, "ABS64"},  // the linked form of ABS64
    RelocationType{R_AMDGPU_REL16, "REL16"},
    RelocationType{R_AMDGPU_REL32, "REL32"},
    RelocationType{R_AMDGPU_REL64, "REL64", "@rel64", true},
    RelocationType{R_AMDGPU_REL32_LO, "REL32_LO", "@rel32@lo", true},
    RelocationType{R_AMDGPU_REL32_HI, "REL32_HI", "@rel32@hi", true},
    RelocationType{R_AMDGPU_GOTPCREL, "GOTPCREL", "@gotpcrel", true},
    RelocationType{R_AMDGPU_GOTPCREL32_LO, "GOTPCREL32_LO", "@gotpcrel32@lo", true},
    RelocationType{R_AMDGPU_GOTPCREL32_HI, "GOTPCREL32_HI", "@gotpcrel32@hi", true},
};

/// The literal of a scalar instruction follows its first dword.
constexpr std::uint32_t literal_offset = 4;
unsigned literal_size(const ir::Fixup& fixup) { return fixup.holder_size - literal_offset; }

/// A name and a number to add to it. A specifier goes between the two.
struct SymbolOffset {
  [[nodiscard]] std::string spell(std::string_view specifier) const {
    return fmt::format("{}{}{}", name, specifier, signed_term(addend));
  }

  std::string name;
  std::int64_t addend = 0;
};

SymbolOffset symbol_offset(Listing& listing, ElfPlace place) {
  const auto offset = static_cast<std::int64_t>(place.offset);
  const auto size = static_cast<std::int64_t>(listing.file.sections[place.section].size);
  const std::int64_t inside = std::clamp<std::int64_t>(offset, 0, size);
  place.offset = static_cast<std::uint64_t>(inside);
  return {listing.symbols.label(place), offset - inside};
}

/// The target of `relocation`, with `addend` in place of its own addend.
SymbolOffset symbol_offset(Listing& listing, ElfRelocation relocation, std::int64_t addend) {
  if (relocation.symbol) {
    if (const Symbol* symbol = listing.symbols.find(listing.file.symbols[*relocation.symbol])) {
      return {symbol->name, addend};
    }
  }
  relocation.addend = addend;
  const std::optional<ElfPlace> target = listing.file.target_of(relocation);
  if (!target || !listing.sections.has(target->section)) {
    fail("cannot write assembly: the relocation at {}+{:#x} points at nothing that it can name",
         listing.file.sections[relocation.place.section].name, relocation.place.offset);
  }
  return symbol_offset(listing, *target);
}

SymbolicField field_for(Listing& listing, const ElfRelocation& relocation) {
  const auto row = std::ranges::find(relocation_types, relocation.type, &RelocationType::type);
  if (row == relocation_types.end()) {
    fail("cannot write assembly for a relocation of type {}", relocation.type);
  }
  const unsigned size = relocated_bytes(relocation.type);
  if (const ir::Fixup* pointer =
          row->is_distance ? pointer_at(listing.module, relocation.place) : nullptr) {
    // The addend includes the distance from `s_getpc_b64` to the field, which an edit may change.
    const auto pc_distance = static_cast<std::int64_t>(relocation.place.offset - pointer->base);
    return {SymbolicField::Kind::value, size,
            fmt::format("{}-{}",
                        symbol_offset(listing, relocation, relocation.addend - pc_distance)
                            .spell(row->specifier),
                        listing.symbols.label({relocation.place.section, pointer->base}))};
  }
  const std::string value =
      symbol_offset(listing, relocation, relocation.addend).spell(row->specifier);
  if (!row->specifier.empty() || size == 8) return {SymbolicField::Kind::value, size, value};
  return {SymbolicField::Kind::relocation, size, fmt::format("R_AMDGPU_{}, {}", row->name, value)};
}

/// The symbol whose address the loader puts in this slot of the global offset table.
const Symbol& owner_of_slot(Listing& listing, ElfPlace slot) {
  for (const ElfRelocation& filler : listing.file.relocations_at(slot) | std::views::take(1)) {
    if (filler.symbol) {
      const Symbol* symbol = listing.symbols.find(listing.file.symbols[*filler.symbol]);
      if (symbol != nullptr && filler.addend == 0) return *symbol;
    } else if (const auto target = listing.file.target_of(filler)) {
      for (const Symbol* symbol : listing.symbols.at(*target)) {
        if (symbol->binding != STB_LOCAL) return *symbol;
      }
    }
  }
  fail("cannot write assembly: the slot at .got+{:#x} belongs to no symbol", slot.offset);
}

/// The section of a linked file that holds `address`, or else that ends there.
std::optional<ElfPlace> place_or_end(const Listing& listing, std::uint64_t address) {
  const auto is_named = [&](ElfPlace place) {
    return listing.sections.has(place.section) ||
           listing.file.sections[place.section].name == ".got";
  };
  if (const auto place = listing.file.place_of(address); place && is_named(*place)) return place;
  if (const auto last = listing.file.place_of(address - 1);
      last && listing.sections.has(last->section)) {
    return ElfPlace{last->section, last->offset + 1};
  }
  return {};
}

/// The literal of the `s_addc_u32` that takes the carry of the addition at `fixup`.
std::optional<ElfPlace> high_half(const Listing& listing, const ir::Section& section,
                                  const ir::Fixup& fixup) {
  const auto function = ir::function_at(listing.module, section.index, fixup.holder);
  if (!function) return {};
  const auto high =
      static_cast<std::uint32_t>(static_cast<std::uint64_t>(fixup.target - fixup.base) >> 32U);
  const std::vector<ir::Block>& blocks = listing.module.functions[*function].blocks;
  const std::vector<ir::Instruction>& code =
      std::prev(std::ranges::upper_bound(blocks, fixup.holder, {}, &ir::Block::source_offset))
          ->instructions;
  const auto carry = std::find_if(
      std::ranges::upper_bound(code, fixup.holder, {}, &ir::Instruction::source_offset), code.end(),
      [](const ir::Instruction& each) { return each.opcode->stem == "S_ADDC_U32"; });
  if (carry == code.end() || !carry->has_literal()) return {};
  const ElfPlace literal{section.index, carry->source.offset + literal_offset};
  const bool holds_it = load<std::uint32_t>(section.contents, literal.offset) == high;
  return holds_it ? std::optional(literal) : std::nullopt;
}

/// The constant that the literal adds to the PC-relative offset, which another operand subtracts.
std::int64_t bias_of(const ir::Section& section, const ir::Fixup& fixup) {
  const std::int64_t distance = fixup.target - fixup.base;
  const bool is_negated = fixup.kind == ir::Fixup::Kind::negated_distance;
  const auto literal = load<std::uint32_t>(section.contents, fixup.holder + literal_offset);
  return static_cast<std::int32_t>(literal - (is_negated ? -distance : distance));
}

/// Turns a PC-relative offset that a linker resolved back into a relocation.
void annotate_cross_section_fixup(Listing& listing, const ir::Section& section,
                                  const ir::Fixup& fixup, ElfPlace target) {
  const bool is_slot = !listing.sections.has(target.section);
  const std::string name =
      is_slot ? owner_of_slot(listing, target).name : listing.symbols.label(target);
  const std::string base = listing.symbols.label({section.index, fixup.base});
  const ElfPlace literal{section.index, fixup.holder + literal_offset};
  if (literal_size(fixup) == 8) {
    listing.fields.emplace(
        literal,
        SymbolicField{SymbolicField::Kind::value, is_slot ? 4U : 8U,
                      fmt::format("{}@{}-{}", name, is_slot ? "gotpcrel" : "rel64", base)});
    return;
  }
  const auto half = [&](std::string_view which) {
    return SymbolicField{SymbolicField::Kind::value, 4,
                         fmt::format("{}@{}@{}-{}{}", name, is_slot ? "gotpcrel32" : "rel32", which,
                                     base, signed_term(bias_of(section, fixup)))};
  };
  listing.fields.emplace(literal, half("lo"));
  if (const auto high = high_half(listing, section, fixup))
    listing.fields.emplace(*high, half("hi"));
}

void annotate_fixup(Listing& listing, const ir::Section& section, const ir::Fixup& fixup) {
  using enum ir::Fixup::Kind;
  const ElfPlace instruction{section.index, fixup.holder};
  const ElfPlace literal{section.index, fixup.holder + literal_offset};
  if (fixup.kind == relocated) return;
  if (listing.fields.contains(fixup.kind == branch && !fixup.is_literal() ? instruction : literal))
    return;

  ElfPlace target{section.index, static_cast<std::uint64_t>(fixup.target)};
  if (!listing.file.is_relocatable && target.offset > section.contents.size()) {
    target = place_or_end(listing, section.address + target.offset).value_or(target);
  }
  if (target.section != section.index) {
    if (fixup.kind != distance) {
      fail(
          "cannot write assembly: the instruction at {}+{:#x} leads into {} in a way that no "
          "relocation can",
          listing.file.sections[section.index].name, fixup.holder,
          listing.file.sections[target.section].name);
    }
    annotate_cross_section_fixup(listing, section, fixup, target);
  } else if (fixup.kind == branch && target.offset > section.contents.size()) {
    listing.comments[instruction] = "leads out of the section";
  } else if (fixup.kind == branch && !fixup.is_literal()) {
    listing.fields.emplace(
        instruction, SymbolicField{SymbolicField::Kind::branch, 2, listing.symbols.label(target)});
  } else if (fixup.kind == fixed_distance) {
    listing.comments[instruction] = fmt::format("the distance to {}, which will not follow edits",
                                                listing.symbols.label(target));
  } else {
    const SymbolOffset end = symbol_offset(listing, target);
    const std::string base = listing.symbols.label({section.index, fixup.base});
    const std::int64_t bias = bias_of(section, fixup);
    const std::string text =
        fixup.kind != negated_distance
            ? fmt::format("{}-{}{}", end.name, base, signed_term(bias + end.addend))
            : fmt::format("{}-{}{}", base, end.name, signed_term(bias - end.addend));
    listing.fields.emplace(literal,
                           SymbolicField{SymbolicField::Kind::value, literal_size(fixup), text});
  }
  for (const Symbol* symbol : listing.symbols.at(target)) {
    if (symbol->binding != STB_LOCAL) listing.comments.emplace(instruction, symbol->name);
  }
}

/// A linker keeps the entry of an unwind table only if a relocation ties it to its code.
void annotate_unwind_table(Listing& listing, std::uint32_t index) {
  const ElfSection& table = listing.file.sections[index];
  std::uint64_t at = 0;
  while (at + 16 <= table.contents.size()) {
    const auto length = load<std::uint32_t>(table.contents, at);
    const bool describes_code = length >= 12 && load<std::uint32_t>(table.contents, at + 4) != 0;
    const auto distance = static_cast<std::uint64_t>(load<std::int32_t>(table.contents, at + 8));
    const auto start = listing.file.place_of(table.address + at + 8 + distance);
    if (describes_code && start && listing.file.sections[start->section].is_code()) {
      const std::string first = listing.symbols.label(*start);
      const std::string end = listing.symbols.label(
          {start->section, start->offset + load<std::uint32_t>(table.contents, at + 12)});
      listing.fields.emplace(ElfPlace{index, at + 8},
                             SymbolicField{SymbolicField::Kind::value, 4, first + "-."});
      listing.fields.emplace(
          ElfPlace{index, at + 12},
          SymbolicField{SymbolicField::Kind::value, 4, fmt::format("{}-{}", end, first)});
    }
    at += std::uint64_t{length} + 4;
  }
}

}  // namespace

void annotate_fields(Listing& listing) {
  const ElfFile& file = listing.file;
  for (const ElfRelocation& relocation : file.relocations) {
    if (listing.sections.has(relocation.place.section)) {
      listing.fields.emplace(relocation.place, field_for(listing, relocation));
    } else if (file.sections[relocation.place.section].name == ".got") {
      // The linker gives out slots in the order in which symbols first appear.
      const Symbol& owner = owner_of_slot(listing, relocation.place);
      listing.declarations +=
          fmt::format("\t{} {}\n", owner.binding == STB_WEAK ? ".weak" : ".globl", owner.name);
    }
  }
  for (const ir::Section& section : listing.module.sections) {
    for (const ir::Fixup& fixup : section.references) {
      annotate_fixup(listing, section, fixup);
    }
  }
  for (const ListedSection& listed : listing.sections.listed) {
    if (!file.is_relocatable && file.sections[listed.index].name == ".eh_frame") {
      annotate_unwind_table(listing, listed.index);
    }
  }
}

}  // namespace wavehone::formats::disasm
