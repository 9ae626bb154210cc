// Turns every number that depends on an address into an expression over labels.
#include <algorithm>
#include <array>
#include <optional>

#include <llvm/BinaryFormat/ELF.h>

#include "formats/disasm/annotations.h"

namespace wavehone::formats::listing {
namespace {

using namespace llvm::ELF;

struct RelocationType {
  std::uint32_t type;
  std::string_view name;
  std::string_view specifier;  ///< empty if only `.reloc` makes it wherever it stands
  bool is_distance = false;
};

constexpr std::array relocation_types{
    RelocationType{R_AMDGPU_ABS32_LO, "ABS32_LO", "@abs32@lo"},
    RelocationType{R_AMDGPU_ABS32_HI, "ABS32_HI", "@abs32@hi"},
    RelocationType{R_AMDGPU_ABS32, "ABS32"},
    RelocationType{R_AMDGPU_ABS64, "ABS64"},
    RelocationType{R_AMDGPU_RELATIVE64, "ABS64"},  // what a linker makes of that
    RelocationType{R_AMDGPU_REL16, "REL16"},
    RelocationType{R_AMDGPU_REL32, "REL32"},
    RelocationType{R_AMDGPU_REL64, "REL64", "@rel64"},
    RelocationType{R_AMDGPU_REL32_LO, "REL32_LO", "@rel32@lo", true},
    RelocationType{R_AMDGPU_REL32_HI, "REL32_HI", "@rel32@hi", true},
    RelocationType{R_AMDGPU_GOTPCREL, "GOTPCREL", "@gotpcrel", true},
    RelocationType{R_AMDGPU_GOTPCREL32_LO, "GOTPCREL32_LO", "@gotpcrel32@lo", true},
    RelocationType{R_AMDGPU_GOTPCREL32_HI, "GOTPCREL32_HI", "@gotpcrel32@hi", true},
};

/// The literal of a scalar instruction follows its first dword.
constexpr std::uint32_t literal_offset = 4;

/// A name and a number to add to it. A specifier goes between the two.
struct Sum {
  [[nodiscard]] std::string spell(std::string_view specifier) const {
    return fmt::format("{}{}{}", name, specifier, signed_term(addend));
  }

  std::string name;
  std::int64_t addend = 0;
};

Sum sum_for(Plan& plan, ElfPlace place) {
  const auto offset = static_cast<std::int64_t>(place.offset);
  const auto size = static_cast<std::int64_t>(plan.file.sections[place.section].size);
  const std::int64_t inside = std::clamp<std::int64_t>(offset, 0, size);
  place.offset = static_cast<std::uint64_t>(inside);
  return {plan.symbols.label(place), offset - inside};
}

/// What `relocation` points at, were its addend `addend`.
Sum sum_for(Plan& plan, ElfRelocation relocation, std::int64_t addend) {
  if (relocation.symbol) {
    if (const Symbol* symbol = plan.symbols.find(plan.file.symbols[*relocation.symbol])) {
      return {symbol->name, addend};
    }
  }
  relocation.addend = addend;
  const std::optional<ElfPlace> target = plan.file.target_of(relocation);
  if (!target || !plan.sections.has(target->section)) {
    fail("cannot write assembly: the relocation at {}+{:#x} points at nothing that it can name",
         plan.file.sections[relocation.place.section].name, relocation.place.offset);
  }
  return sum_for(plan, *target);
}

/// Where the `s_getpc_b64` ends whose result the relocated literal at `place` is added to.
std::optional<std::uint32_t> base_of(const ir::Module& module, ElfPlace place) {
  const auto section = std::ranges::find(module.sections, place.section, &ir::Section::index);
  if (section == module.sections.end()) return {};
  const std::uint64_t holder = place.offset - literal_offset;
  const auto found = std::ranges::lower_bound(section->references, holder, {}, &ir::Fixup::holder);
  if (found == section->references.end() || found->holder != holder) return {};
  return found->base;
}

Field field_for(Plan& plan, const ElfRelocation& relocation) {
  const auto row = std::ranges::find(relocation_types, relocation.type, &RelocationType::type);
  if (row == relocation_types.end()) {
    fail("cannot write assembly for a relocation of type {}", relocation.type);
  }
  const unsigned size = relocated_bytes(relocation.type);
  const auto base = row->is_distance ? base_of(plan.module, relocation.place) : std::nullopt;
  if (base) {
    // The addend holds the way from `s_getpc_b64` to the field, which an edit may lengthen.
    const auto way = static_cast<std::int64_t>(relocation.place.offset - *base);
    return {Field::Kind::value, size,
            fmt::format("{}-{}",
                        sum_for(plan, relocation, relocation.addend - way).spell(row->specifier),
                        plan.symbols.label({relocation.place.section, *base}))};
  }
  const std::string value = sum_for(plan, relocation, relocation.addend).spell(row->specifier);
  if (!row->specifier.empty() || size == 8) return {Field::Kind::value, size, value};
  return {Field::Kind::relocation, size, fmt::format("R_AMDGPU_{}, {}", row->name, value)};
}

/// The symbol whose address the loader puts in this slot of the global offset table.
const Symbol& owner_of_slot(Plan& plan, ElfPlace slot) {
  const auto& relocations = plan.file.relocations;
  const auto filler = std::ranges::lower_bound(relocations, slot, {}, &ElfRelocation::place);
  if (filler != relocations.end() && filler->place == slot) {
    if (filler->symbol) {
      const Symbol* symbol = plan.symbols.find(plan.file.symbols[*filler->symbol]);
      if (symbol != nullptr && filler->addend == 0) return *symbol;
    } else if (const auto target = plan.file.target_of(*filler)) {
      for (const Symbol* symbol : plan.symbols.at(*target)) {
        if (symbol->binding != STB_LOCAL) return *symbol;
      }
    }
  }
  fail("cannot write assembly: the slot at .got+{:#x} belongs to no symbol", slot.offset);
}

/// The section of a linked file that holds `address`, or else that ends there.
std::optional<ElfPlace> place_or_end(const Plan& plan, std::uint64_t address) {
  const auto is_named = [&](ElfPlace place) {
    return plan.sections.has(place.section) || plan.file.sections[place.section].name == ".got";
  };
  if (const auto place = plan.file.place_of(address); place && is_named(*place)) return place;
  if (const auto last = plan.file.place_of(address - 1); last && plan.sections.has(last->section)) {
    return ElfPlace{last->section, last->offset + 1};
  }
  return {};
}

/// The literal of the `s_addc_u32` that carries on from the addition at `reference`.
std::optional<ElfPlace> high_half(const Plan& plan, const ir::Section& section,
                                  const ir::Fixup& reference) {
  const auto function = ir::function_at(plan.module, section.index, reference.holder);
  if (!function) return {};
  const auto high = static_cast<std::uint32_t>(
      static_cast<std::uint64_t>(reference.target - reference.base) >> 32U);
  const std::vector<ir::Block>& blocks = plan.module.functions[*function].blocks;
  const std::vector<ir::Instruction>& code =
      std::prev(std::ranges::upper_bound(blocks, reference.holder, {}, &ir::Block::source_offset))
          ->instructions;
  const auto carry = std::find_if(
      std::ranges::upper_bound(code, reference.holder, {}, &ir::Instruction::source_offset),
      code.end(), [](const ir::Instruction& each) { return each.opcode->stem == "S_ADDC_U32"; });
  if (carry == code.end() || !carry->has_literal()) return {};
  const ElfPlace literal{section.index, carry->source.offset + literal_offset};
  const bool holds_it = load<std::uint32_t>(section.contents, literal.offset) == high;
  return holds_it ? std::optional(literal) : std::nullopt;
}

/// What the literal of `reference` holds beyond its distance, for another operand to take off.
std::int64_t bias_of(const ir::Section& section, const ir::Fixup& reference) {
  const std::int64_t distance = reference.target - reference.base;
  const bool is_negated = reference.kind == ir::Fixup::Kind::negated_distance;
  const auto literal = load<std::uint32_t>(section.contents, reference.holder + literal_offset);
  return static_cast<std::int32_t>(literal - (is_negated ? -distance : distance));
}

/// A distance that a linker filled in goes back to being a relocation.
void plan_far_distance(Plan& plan, const ir::Section& section, const ir::Fixup& reference,
                       ElfPlace target) {
  const bool is_slot = !plan.sections.has(target.section);
  const std::string name = is_slot ? owner_of_slot(plan, target).name : plan.symbols.label(target);
  const std::string base = plan.symbols.label({section.index, reference.base});
  const auto half = [&](std::string_view which) {
    return Field{Field::Kind::value, 4,
                 fmt::format("{}@{}@{}-{}{}", name, is_slot ? "gotpcrel32" : "rel32", which, base,
                             signed_term(bias_of(section, reference)))};
  };
  plan.fields.emplace(ElfPlace{section.index, reference.holder + literal_offset}, half("lo"));
  if (const auto high = high_half(plan, section, reference)) plan.fields.emplace(*high, half("hi"));
}

void plan_reference(Plan& plan, const ir::Section& section, const ir::Fixup& reference) {
  using enum ir::Fixup::Kind;
  const ElfPlace holder{section.index, reference.holder};
  const ElfPlace literal{section.index, reference.holder + literal_offset};
  if (reference.kind == relocated) return;
  if (plan.fields.contains(reference.kind == branch ? holder : literal)) return;

  ElfPlace target{section.index, static_cast<std::uint64_t>(reference.target)};
  if (!plan.file.is_relocatable && target.offset > section.contents.size()) {
    target = place_or_end(plan, section.address + target.offset).value_or(target);
  }
  if (target.section != section.index) {
    if (reference.kind != distance) {
      fail(
          "cannot write assembly: the instruction at {}+{:#x} leads into {} in a way that no "
          "relocation can",
          plan.file.sections[section.index].name, reference.holder,
          plan.file.sections[target.section].name);
    }
    plan_far_distance(plan, section, reference, target);
  } else if (reference.kind == branch && target.offset > section.contents.size()) {
    plan.remarks[holder] = "leads out of the section";
  } else if (reference.kind == branch) {
    plan.fields.emplace(holder, Field{Field::Kind::branch, 2, plan.symbols.label(target)});
  } else if (reference.kind == fixed_distance) {
    plan.remarks[holder] =
        fmt::format("the distance to {}, which will not follow edits", plan.symbols.label(target));
  } else {
    const Sum end = sum_for(plan, target);
    const std::string base = plan.symbols.label({section.index, reference.base});
    const std::int64_t bias = bias_of(section, reference);
    const std::string text =
        reference.kind == distance
            ? fmt::format("{}-{}{}", end.name, base, signed_term(bias + end.addend))
            : fmt::format("{}-{}{}", base, end.name, signed_term(bias - end.addend));
    plan.fields.emplace(literal, Field{Field::Kind::value, 4, text});
  }
  for (const Symbol* symbol : plan.symbols.at(target)) {
    if (symbol->binding != STB_LOCAL) plan.remarks.emplace(holder, symbol->name);
  }
}

/// A linker keeps the entry of an unwind table only if a relocation ties it to its code.
void plan_unwind_table(Plan& plan, std::uint32_t index) {
  const ElfSection& table = plan.file.sections[index];
  std::uint64_t at = 0;
  while (at + 16 <= table.contents.size()) {
    const auto length = load<std::uint32_t>(table.contents, at);
    const bool describes_code = length >= 12 && load<std::uint32_t>(table.contents, at + 4) != 0;
    const auto distance = static_cast<std::uint64_t>(load<std::int32_t>(table.contents, at + 8));
    const auto start = plan.file.place_of(table.address + at + 8 + distance);
    if (describes_code && start && plan.file.sections[start->section].is_code()) {
      const std::string first = plan.symbols.label(*start);
      const std::string end = plan.symbols.label(
          {start->section, start->offset + load<std::uint32_t>(table.contents, at + 12)});
      plan.fields.emplace(ElfPlace{index, at + 8}, Field{Field::Kind::value, 4, first + "-."});
      plan.fields.emplace(ElfPlace{index, at + 12},
                          Field{Field::Kind::value, 4, fmt::format("{}-{}", end, first)});
    }
    at += std::uint64_t{length} + 4;
  }
}

}  // namespace

void plan_fields(Plan& plan) {
  const ElfFile& file = plan.file;
  for (const ElfRelocation& relocation : file.relocations) {
    if (plan.sections.has(relocation.place.section)) {
      plan.fields.emplace(relocation.place, field_for(plan, relocation));
    } else if (file.sections[relocation.place.section].name == ".got") {
      // The linker gives out slots in the order in which symbols first appear.
      const Symbol& owner = owner_of_slot(plan, relocation.place);
      plan.declarations +=
          fmt::format("\t{} {}\n", owner.binding == STB_WEAK ? ".weak" : ".globl", owner.name);
    }
  }
  for (const ir::Section& section : plan.module.sections) {
    for (const ir::Fixup& reference : section.references) {
      plan_reference(plan, section, reference);
    }
  }
  for (const ListedSection& listed : plan.sections.listed) {
    if (!file.is_relocatable && file.sections[listed.index].name == ".eh_frame") {
      plan_unwind_table(plan, listed.index);
    }
  }
}

}  // namespace wavehone::formats::listing
