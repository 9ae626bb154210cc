#include "formats/object/symbolize.h"

#include <algorithm>
#include <cstdlib>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <llvm/BinaryFormat/ELF.h>

#include "formats/dwarf/debug_info.h"
#include "formats/object/relocations.h"
#include "ir/encoding/layout.h"
#include "isa/constants.h"

namespace wavehone::formats {
namespace {

using namespace llvm::ELF;
using ir::Block;
using ir::Fixup;

constexpr std::string_view offset_table = ".got";

std::string with_offset(std::string_view name, std::int64_t offset) {
  return offset == 0 ? std::string(name) : fmt::format("{}{:+#x}", name, offset);
}

bool holds(const ir::Function& function, std::int64_t offset) {
  const Block& last = function.blocks.back();
  return offset >= function.blocks.front().source.offset && offset < last.source.end();
}

bool is_offset_table_use(std::uint32_t type) {
  return type == R_AMDGPU_GOTPCREL || type == R_AMDGPU_GOTPCREL32_LO ||
         type == R_AMDGPU_GOTPCREL32_HI;
}

bool is_direct_distance(std::uint32_t type) {
  return type == R_AMDGPU_REL16 || type == R_AMDGPU_REL32 || type == R_AMDGPU_REL32_LO ||
         type == R_AMDGPU_REL32_HI || type == R_AMDGPU_REL64;
}

/// A field that the linker has filled in gets the words that its relocation would have got.
class Symbolizer {
 public:
  Symbolizer(const CodeMap& map, ir::Module& module)
      : map_(map),
        file_(map.file),
        module_(module),
        names_(map.file, module, map.section, map.references) {}

  void add_reference(const Fixup& reference) {
    if (reference.kind == Fixup::Kind::relocated) return;
    if (reference.kind == Fixup::Kind::branch) {
      add_branch(reference.holder, reference.target);
      return;
    }
    const bool counts_down = reference.kind == Fixup::Kind::negated_distance;
    add_distance(reference, fmt::format("distance {} {}", counts_down ? "from" : "to",
                                        name_of_target(reference)));
  }

  void add_instruction(const ir::Instruction& instruction) {
    const std::uint32_t offset = instruction.source.offset;
    if (const ElfRelocation* relocation = map_.relocation_in(offset, instruction.size)) {
      add_relocation(*relocation, offset);
    }
    if (map_.at(offset)->is_pinned) {  // by the decoder
      const ByteView bytes = file_.sections[map_.section].contents.substr(offset, instruction.size);
      function_at(offset).symbolic.unseen[offset] = fmt::format("{:02x}", fmt::join(bytes, ""));
    }
  }

  void add_kernel(const KernelSymbol& kernel) {
    ir::Function& function = function_at(static_cast<std::uint32_t>(kernel.entry.offset));
    function.symbolic.setup += settings_of(kernel.descriptor, function.target());
  }

 private:
  ir::Function& function_at(std::uint32_t offset) {
    return module_.functions[ir::function_at(module_, map_.section, offset).value()];
  }

  void add_note(std::uint32_t holder, std::string_view text) {
    function_at(holder).symbolic.targets[holder] += text;
  }

  void add_branch(std::uint32_t holder, std::int64_t target) {
    const ir::Function& home = function_at(holder);
    const bool is_in_graph = map_.at(holder)->opcode->control != isa::Control::call &&
                             holds(home, target) && map_.at(target) != nullptr;
    if (!is_in_graph) add_note(holder, "distance to " + names_.name_of(target));
  }

  /// Whether one addition makes both halves of the address.
  [[nodiscard]] bool is_whole(const Fixup& reference) const {
    const ir::Operand& sum = map_.at(reference.holder)->operands[0];
    return sum.is_register() && sum.reg().dwords() == 2;
  }

  /// The instruction that takes the carry of the distance, if it adds just the distance's sign to
  /// the high half of the address.
  [[nodiscard]] std::optional<std::uint32_t> sign_extension_of(const Fixup& reference) const {
    constexpr std::uint32_t reach = 32;
    const ir::Instruction& low = *map_.at(reference.holder);
    if (low.opcode->name != "S_ADD_U32" || !low.operands[1].is_register()) return {};
    std::uint32_t offset = reference.holder + low.size;
    const ir::Instruction* high = map_.at(offset);
    while (high != nullptr && high->opcode->control == isa::Control::none &&
           !high->writes(mc::named::scc) && offset < reference.holder + reach) {
      high = map_.at(offset += high->size);
    }
    if (high == nullptr || high->opcode->name != "S_ADDC_U32" ||
        !high->operands[1].is(low.operands[1].reg().element(1)) ||
        !high->operands[2].is_constant() || map_.relocation_in(offset, high->size) != nullptr) {
      return {};
    }
    const auto bits = isa::delivered_bits(high->operands[2], mc::ValueType::int32);
    const std::int32_t sign = reference.target < reference.base ? -1 : 0;
    return bits && static_cast<std::int32_t>(*bits) == sign ? std::optional(offset) : std::nullopt;
  }

  /// The words hide the distance's sign, so they cover the high half too, or else state the sign.
  void add_distance(const Fixup& reference, const std::string& text) {
    add_note(reference.holder, text);
    if (is_whole(reference) && reference.kind != Fixup::Kind::relocated) return;
    if (const std::optional<std::uint32_t> high = sign_extension_of(reference)) {
      add_note(*high, "high half of the " + text);
    } else if (reference.target < reference.base) {
      add_note(reference.holder, ", backwards");
    }
  }

  void add_relocation(const ElfRelocation& relocation, std::uint32_t holder) {
    const auto reference = std::ranges::lower_bound(map_.references, holder, {}, &Fixup::holder);
    const std::optional<ElfPlace> place = file_.target_of(relocation);
    if (reference != map_.references.end() && reference->holder == holder) {
      add_relocated_distance(relocation, *reference);
    } else if (relocation.type == R_AMDGPU_REL16 && place && place->section == map_.section) {
      add_branch(holder, static_cast<std::int64_t>(place->offset));
    } else {
      add_note(holder, fmt::format("relocation {} of {}", relocation.type,
                                   name_of_target(relocation, relocation.addend)));
    }
  }

  /// An addend after `s_getpc_b64` also counts the bytes from there to its own field.
  static std::int64_t addend_meant(const ElfRelocation& relocation, const Fixup& reference) {
    return relocation.addend - static_cast<std::int64_t>(relocation.place.offset) + reference.base;
  }

  [[nodiscard]] const ElfRelocation* relocation_of(const Fixup& reference) const {
    return map_.relocation_in(reference.holder, map_.at(reference.holder)->size);
  }

  /// The field of the other half of a relocated distance, `step` references away.
  [[nodiscard]] const Fixup* other_half(const Fixup& reference, int step) const {
    const std::ptrdiff_t index = &reference - map_.references.data() + step;
    if (index < 0 || index >= std::ssize(map_.references)) return nullptr;
    const Fixup& other = map_.references[static_cast<std::size_t>(index)];
    return other.kind == Fixup::Kind::relocated && other.base == reference.base ? &other : nullptr;
  }

  void add_relocated_distance(const ElfRelocation& relocation, const Fixup& reference) {
    // Older compilers are a few bytes off in the high half, where that does not show.
    constexpr std::int64_t largest_bias = 16;
    const std::uint32_t type = relocation.type;
    const std::int64_t addend = addend_meant(relocation, reference);
    if (is_whole(reference) && (type == R_AMDGPU_REL64 || type == R_AMDGPU_GOTPCREL)) {
      add_note(reference.holder, distance_of(relocation, reference));
      return;
    }
    if (type == R_AMDGPU_REL32_LO || type == R_AMDGPU_GOTPCREL32_LO) {
      const std::string text = distance_of(relocation, reference);
      const std::optional<ElfPlace> place = file_.target_of(relocation);
      const bool has_known_sign =
          type == R_AMDGPU_REL32_LO && place && place->section == map_.section;
      if (has_known_sign && other_half(reference, 1) == nullptr) {
        add_distance(reference, text);
      } else {
        add_note(reference.holder, text);
      }
      return;
    }
    const Fixup* first = other_half(reference, -1);
    const ElfRelocation* low = first != nullptr ? relocation_of(*first) : nullptr;
    const std::uint32_t low_type =
        type == R_AMDGPU_REL32_HI ? R_AMDGPU_REL32_LO : R_AMDGPU_GOTPCREL32_LO;
    if ((type == R_AMDGPU_REL32_HI || type == R_AMDGPU_GOTPCREL32_HI) && low != nullptr &&
        low->type == low_type && low->symbol == relocation.symbol &&
        std::abs(addend_meant(*low, *first) - addend) <= largest_bias) {
      add_note(reference.holder, "high half of the " + distance_of(*low, *first));
    } else {
      add_note(reference.holder,
               fmt::format("relocation {} of {}", type, name_of_target(relocation, addend)));
    }
  }

  std::string distance_of(const ElfRelocation& relocation, const Fixup& reference) {
    const std::int64_t addend = addend_meant(relocation, reference);
    if (is_offset_table_use(relocation.type))
      return with_offset("distance to the GOT entry of " + name_of_target(relocation, 0), addend);
    const std::optional<ElfPlace> place = file_.target_of(relocation);
    if (place && place->section == map_.section && is_long_jump(reference))
      return "distance to the next jump's target";
    if (place && place->section != map_.section && file_.sections[place->section].is_code() &&
        !name_by_symbol(file_, relocation, addend)) {
      return "distance to " + name_in_other_code(*place);
    }
    return "distance to " + name_of_target(relocation, addend);
  }

  /// That section may not be lifted yet. To compare whole files is to compare these targets too.
  [[nodiscard]] std::string name_in_other_code(ElfPlace place) const {
    return fmt::format("code in {}", file_.sections[place.section].name);
  }

  std::string name_of_target(const ElfRelocation& relocation, std::int64_t addend) {
    if (auto name = name_by_symbol(file_, relocation, addend)) return std::move(*name);
    std::optional<ElfPlace> place = file_.target_of(relocation);
    if (!place) return fmt::format("{:#x}", addend);
    place->offset += static_cast<std::uint64_t>(addend - relocation.addend);
    return place->section == map_.section ? names_.name_of(static_cast<std::int64_t>(place->offset))
                                          : name_by_section(file_, *place);
  }

  std::string name_of_target(const Fixup& reference) {
    if (is_long_jump(reference)) return "the next jump's target";
    if (file_.is_relocatable || map_.contains(reference.target))
      return names_.name_of(reference.target);
    const std::uint64_t address =
        file_.sections[map_.section].address + static_cast<std::uint64_t>(reference.target);
    const std::optional<ElfPlace> place = nearest_place(file_, address);
    if (!place || place->section == map_.section) return names_.name_of(reference.target);
    const ElfSection& section = file_.sections[place->section];
    if (section.is_code()) return name_in_other_code(*place);
    const auto entry =
        std::ranges::equal_range(file_.relocations, *place, {}, &ElfRelocation::place);
    if (section.name != offset_table || entry.empty()) return name_by_section(file_, *place);
    return "the GOT entry of " + name_of_target(entry.front(), entry.front().addend);
  }

  /// Whether the next transfer of control is a jump to this target, which the graph then shows.
  [[nodiscard]] bool is_long_jump(const Fixup& reference) {
    const ir::Function& function = function_at(reference.holder);
    if (!holds(function, reference.target) || map_.at(reference.target) == nullptr ||
        block_at(function, reference.target).is_entry) {
      return false;
    }
    for (const Block& block :
         std::span(&block_at(function, reference.holder), std::to_address(function.blocks.end()))) {
      if (block.instructions.empty()) break;
      const ir::Instruction& last = block.instructions.back();
      if (last.opcode->control == isa::Control::none) continue;
      return last.opcode->control == isa::Control::indirect_jump &&
             map_.target_of(last.source.offset, last) == reference.target;
    }
    return false;
  }

  const CodeMap& map_;
  const ElfFile& file_;
  ir::Module& module_;
  CodeNames names_;
};

}  // namespace

CodeNames::CodeNames(const ElfFile& file, const ir::Module& module, std::uint32_t section,
                     std::span<const Fixup> references)
    : file_(file), module_(module), section_(section) {
  for (const Fixup& reference : references) {
    if (reference.kind != Fixup::Kind::branch) taken_addresses_.push_back(reference.target);
  }
  std::ranges::sort(taken_addresses_);
}

const std::vector<Table>& CodeNames::tables_of(const ir::Function& function) {
  const auto [entry, is_new] = tables_.try_emplace(&function);
  std::vector<Table>& tables = entry->second;
  if (!is_new) return tables;
  const ByteView code = file_.sections[section_].contents;
  for (const Block& block : function.blocks) {
    if (block.kind != Block::Kind::data) continue;
    const std::uint32_t end = block.source.end();
    const auto next_taken = [&](std::int64_t from) {
      const auto found = std::ranges::lower_bound(taken_addresses_, from);
      return found != taken_addresses_.end() && *found < end ? static_cast<std::uint32_t>(*found)
                                                             : end;
    };
    const std::uint32_t first_taken = next_taken(block.source.offset);
    std::uint32_t start = block.source.offset;
    while (start + 4 <= first_taken && is_filler(code, start)) start += 4;
    if (start == end) start = block.source.offset;
    for (std::uint32_t filler_start = block.source.offset; start < end; filler_start = start) {
      tables.push_back({filler_start, start, next_taken(start + 1)});
      start = tables.back().end;
    }
  }
  return tables;
}

std::size_t CodeNames::entry_number(const ir::Function& function, std::uint32_t offset) {
  std::vector<std::uint32_t>& entries = entries_[&function];
  if (entries.empty()) {
    for (const Block& block : function.blocks) {
      if (block.is_entry) entries.push_back(block.source.offset);
    }
  }
  return static_cast<std::size_t>(std::ranges::lower_bound(entries, offset) - entries.begin());
}

std::string CodeNames::name_of(std::int64_t offset) {
  const ElfSection& section = file_.sections[section_];
  while (const std::optional<std::size_t> index = ir::function_at(module_, section_, offset)) {
    const ir::Function& function = module_.functions[*index];
    const Block& block = block_at(function, offset);
    if (block.kind == Block::Kind::padding) {
      offset = block.source.end();
      continue;
    }
    if (block.kind == Block::Kind::data) {
      const std::vector<Table>& tables = tables_of(function);
      const auto table = std::ranges::upper_bound(
          tables, offset, {}, [](const Table& each) { return std::int64_t{each.end}; });
      return with_offset(fmt::format("table {} of {}", table - tables.begin(), function.name),
                         offset - table->start);
    }
    const std::int64_t distance = offset - function.blocks.front().source.offset;
    if (distance == 0 || !block.is_entry || block.source.offset != offset)
      return with_offset(function.name, distance);
    return fmt::format("entry {} of {}", entry_number(function, block.source.offset),
                       function.name);
  }
  if (offset < 0) return with_offset(section.name, offset);
  return with_offset(fmt::format("the end of {}", section.name),
                     offset - std::ssize(section.contents));
}

const Block& block_at(const ir::Function& function, std::int64_t offset) {
  const auto origin = [](const Block& block) { return std::int64_t{block.source.offset}; };
  return *std::prev(std::ranges::upper_bound(function.blocks, offset, {}, origin));
}

bool is_program_data(const ElfSection& section) {
  const bool holds_data = section.type == SHT_PROGBITS || section.type == SHT_NOBITS ||
                          section.type == SHT_INIT_ARRAY || section.type == SHT_FINI_ARRAY;
  return holds_data && section.is_loaded() && !section.is_code() && section.size != 0 &&
         section.name != offset_table && section.name != ".relro_padding" &&
         !is_debug_section(section);
}

std::optional<ElfPlace> nearest_place(const ElfFile& file, std::uint64_t address) {
  std::optional<ElfPlace> nearest;
  std::uint64_t least = 0;
  for (std::uint32_t index = 0; index < file.sections.size(); ++index) {
    const ElfSection& section = file.sections[index];
    if (!is_program_data(section) && !section.is_code() && section.name != offset_table) continue;
    const std::uint64_t offset = address - section.address;
    if (offset < section.size) return ElfPlace{index, offset};
    const std::uint64_t distance = std::min(0 - offset, offset - section.size);
    if (section.name == offset_table || (nearest && distance >= least)) continue;
    nearest = {index, offset};
    least = distance;
  }
  return nearest;
}

std::optional<ElfPlace> nearest_target(const ElfFile& file, const ElfRelocation& relocation) {
  if (relocation.symbol || file.is_relocatable) return file.target_of(relocation);
  return nearest_place(file, static_cast<std::uint64_t>(relocation.addend));
}

std::vector<Pointer> find_pointers(const ElfFile& file, const ir::Module& module,
                                   std::span<const KernelSymbol> kernels) {
  std::vector<Pointer> pointers;
  std::set<ElfPlace> entry_fields;
  for (const KernelSymbol& kernel : kernels) {
    entry_fields.insert(
        {kernel.place.section, kernel.place.offset + offsetof(KernelDescriptor, entry_distance)});
  }
  for (const ElfRelocation& relocation : file.relocations) {
    const ElfSection& home = file.sections[relocation.place.section];
    if (!home.is_loaded() || is_debug_section(home) || entry_fields.contains(relocation.place))
      continue;
    const auto target =
        home.is_code() ? place_meant(file, module, relocation) : nearest_target(file, relocation);
    if (target) pointers.push_back({relocation.place, *target});
  }
  for (const ir::Section& section : module.sections) {
    for (const ir::Fixup& reference : section.references) {
      if (reference.kind == ir::Fixup::Kind::relocated) continue;
      ElfPlace target{section.index, static_cast<std::uint64_t>(reference.target)};
      if (!file.is_relocatable && target.offset >= section.contents.size())
        target = nearest_place(file, section.address + target.offset).value_or(target);
      const ElfPlace holder{section.index, reference.holder};
      if (reference.kind != Fixup::Kind::branch ||
          function_at(module, holder) != function_at(module, target))
        pointers.push_back({holder, target});
    }
  }
  std::ranges::sort(pointers, {}, &Pointer::holder);
  return pointers;
}

std::string name_by_section(const ElfFile& file, ElfPlace place) {
  return with_offset(file.sections[place.section].name, static_cast<std::int64_t>(place.offset));
}

std::optional<std::string> name_by_symbol(const ElfFile& file, const ElfRelocation& relocation,
                                          std::int64_t addend) {
  if (!relocation.symbol) return {};
  const ElfSymbol& symbol = file.symbols[*relocation.symbol];
  if (symbol.is_absolute)
    return fmt::format("{:#x}", symbol.value + static_cast<std::uint64_t>(addend));
  const bool is_preemptible = symbol.binding != STB_LOCAL && symbol.visibility == STV_DEFAULT &&
                              !is_direct_distance(relocation.type);
  if (symbol.place && symbol.binding != STB_WEAK && !is_preemptible) return {};
  return with_offset(symbol.name, addend);
}

std::string settings_of(const KernelDescriptor& descriptor, const isa::Target& target) {
  KernelDescriptor fixed = descriptor;  // without the fields that follow from the code
  for (const char* field : {"vgpr_blocks", "sgpr_blocks", "accum_blocks", "inst_pref_size"})
    fixed.set(field, 0, target);
  return fmt::format(
      "group_segment_fixed_size={} private_segment_fixed_size={} kernarg_size={} "
      "compute_pgm_rsrc1={:#x} compute_pgm_rsrc2={:#x} compute_pgm_rsrc3={:#x} "
      "kernel_code_properties={:#x} kernarg_preload={:#x} reserved={:#x},{:#x},{:#x} ",
      descriptor.lds_bytes, descriptor.scratch_bytes, descriptor.argument_bytes, fixed.rsrc1,
      descriptor.rsrc2, fixed.rsrc3, descriptor.properties, descriptor.preload,
      descriptor.reserved0, fmt::join(descriptor.reserved1, ","), descriptor.reserved2);
}

void symbolize(const CodeMap& map, std::span<const KernelSymbol* const> kernels,
               ir::Module& module) {
  Symbolizer writer(map, module);
  for (const Fixup& reference : map.references) writer.add_reference(reference);
  for (const KernelSymbol* kernel : kernels) writer.add_kernel(*kernel);
  for (const ir::Function& function : functions_in(module, map.section)) {
    function.for_each_position([&](ir::Position at) {
      if (function[at].is_pinned) writer.add_instruction(function[at]);
    });
  }
}

}  // namespace wavehone::formats
