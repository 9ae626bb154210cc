// Compares what a loader sees of two code objects.
#include <algorithm>
#include <set>

#include <fmt/core.h>
#include <llvm/BinaryFormat/ELF.h>

#include "formats/compare/differences.h"
#include "formats/object/header.h"
#include "ir/encoding/layout.h"
#include "support/text.h"

namespace wavehone::formats {
namespace {

using namespace llvm::ELF;

Properties target_properties(const ObjectView& object) {
  const ElfFile& file = object.file;
  Properties properties{{"the processor", processor_of(file)},
                        {"the ELF header's field for target features (xnack, sramecc)",
                         fmt::format("{:#x}", file.flags & ~std::uint32_t{EF_AMDGPU_MACH})}};
  if (!object.kernels.empty()) {
    properties["the OS ABI"] = std::to_string(file.os_abi);
    properties["the code object version"] = std::to_string(file.abi_version + 2);
  }
  return properties;
}

Properties kernel_properties(ObjectView& object) {
  Properties properties;
  for (const KernelSymbol& kernel : object.kernels) {
    const ir::Function* function = object.function_at(kernel.entry);
    std::string& settings = properties[fmt::format("the descriptor of '{}'", kernel.name)];
    settings += settings_of(kernel.descriptor,
                            (function != nullptr ? function->target() : target_of(object.file)));
    // The prover checks a function's registers only against the descriptor with its name.
    if (function == nullptr || function->name != kernel.name)
      settings += fmt::format("{:#x} {:#x}", kernel.descriptor.rsrc1, kernel.descriptor.rsrc3);
    properties[fmt::format("the entry of '{}'", kernel.name)] += object.name_of(kernel.entry);
  }
  return properties;
}

/// The hardware ignores the low bits of these addresses.
Properties alignment_properties(const ObjectView& object) {
  constexpr std::uint64_t entry_alignment = 256;
  const auto is_aligned = [&](ElfPlace place, std::uint64_t alignment) {
    const ElfSection& section = object.file.sections[place.section];
    return (section.address + place.offset) % alignment == 0 && section.alignment >= alignment;
  };
  Properties properties;
  for (const KernelSymbol& kernel : object.kernels) {
    if (is_aligned(kernel.entry, entry_alignment))
      properties[fmt::format("the alignment of the kernel '{}'", kernel.name)];
    if (is_aligned(kernel.place, sizeof(KernelDescriptor)))
      properties[fmt::format("the alignment of the descriptor of '{}'", kernel.name)];
  }
  return properties;
}

Properties flag_properties(const ObjectView& object, std::uint64_t compared_flags) {
  Properties properties;
  const auto add = [&](std::string_view subject, std::uint32_t section) {
    properties[fmt::format("the sh_flags of the section {}", subject)] =
        fmt::format("{:#x}", object.file.sections[section].flags & compared_flags);
  };
  for (const ir::Function& function : object.module.functions)
    add(fmt::format("of '{}'", object.function_name(function)), function.section);
  for (const KernelSymbol& kernel : object.kernels)
    add(fmt::format("of '{}.kd'", kernel.name), kernel.place.section);
  for (std::uint32_t index = 0; index < object.file.sections.size(); ++index) {
    const ElfSection& section = object.file.sections[index];
    if (is_program_data(section) || section.type == SHT_NOTE)
      add(object.section_name(index), index);
  }
  return properties;
}

/// The hardware prefetches instructions past the last, and faults on an unmapped page. These are
/// the bytes that LLVM allows for on CDNA and gfx10, and the manuals from gfx11 on.
unsigned prefetch_padding(const isa::Target& target) {
  if (target.is(isa::on::gfx9)) return target.has(isa::Feature::unified_register_file) ? 1024 : 0;
  return target.is(isa::on::gfx10) ? 192 : 256;
}

Properties padding_properties(const ObjectView& object) {
  Properties properties;
  for (const ir::Section& section : object.module.sections) {
    std::uint32_t end = 0;
    unsigned needed = 0;
    for (const ir::Function& function : functions_in(object.module, section.index)) {
      needed = prefetch_padding(function.target());
      for (const ir::Block& block : function.blocks) {
        if (block.kind == ir::Block::Kind::code) end = block.source.end();
      }
    }
    if (end != 0 && needed != 0 && section.contents.size() - end >= needed)
      properties[fmt::format("the {} bytes of padding after the last instruction", needed)];
  }
  return properties;
}

/// LLVM states a function's registers in absolute symbols, such as `f.num_vgpr`.
bool counts_registers(const ElfSymbol& symbol) {
  return symbol.is_absolute &&
         has_word("num_vgpr num_agpr numbered_sgpr uses_vcc max_num_vgpr max_num_agpr max_num_sgpr",
                  symbol.name.substr(symbol.name.rfind('.') + 1));
}

std::string definition_of(ObjectView& object, const ElfSymbol& symbol, bool is_descriptor) {
  if (is_descriptor) return "a descriptor";
  if (!symbol.place) {
    return symbol.is_absolute || symbol.size != 0
               ? fmt::format("{:#x} of size {}", symbol.value, symbol.size)
               : "undefined";
  }
  const std::string place = object.name_of(*symbol.place);
  // Any other symbol in code is as large as its instructions.
  const bool is_data =
      symbol.type == STT_OBJECT || !object.file.sections[symbol.place->section].is_code();
  return is_data ? fmt::format("{} of size {}", place, symbol.size) : place;
}

Properties symbol_properties(ObjectView& object, const ElfFile& other) {
  const ElfFile& file = object.file;
  const bool is_for_linker = file.is_relocatable && other.is_relocatable;
  const bool has_dynamic_table = std::ranges::any_of(file.symbols, &ElfSymbol::is_dynamic);
  std::set<ElfPlace> descriptors;
  for (const KernelSymbol& kernel : object.kernels) descriptors.insert(kernel.place);

  Properties properties;
  for (const ElfSymbol& symbol : file.symbols) {
    const bool is_hidden = symbol.visibility == STV_HIDDEN || symbol.visibility == STV_INTERNAL;
    const bool is_defined = symbol.place || symbol.is_absolute;
    if (symbol.binding == STB_LOCAL || symbol.is_dynamic != has_dynamic_table ||
        (is_hidden && !is_for_linker) || counts_registers(symbol) ||
        (!is_defined && file.is_relocatable != other.is_relocatable)) {
      continue;
    }
    const bool is_descriptor =
        symbol.place && symbol.name.ends_with(".kd") && descriptors.contains(*symbol.place);
    properties[fmt::format("the symbol '{}'", symbol.name)] = fmt::format(
        "{} (type {}, binding {}, visibility {})", definition_of(object, symbol, is_descriptor),
        symbol.type, symbol.binding, symbol.visibility);
  }
  return properties;
}

}  // namespace

Difference different_target(ObjectView& first, ObjectView& second) {
  return first_difference(target_properties(first), target_properties(second), Required::none);
}

Difference different_kernels(ObjectView& first, ObjectView& second) {
  if (auto found = first_difference(kernel_properties(first), kernel_properties(second)))
    return found;
  return first_difference(alignment_properties(first), alignment_properties(second),
                          Required::all_of_first);
}

Difference different_sections(ObjectView& first, ObjectView& second) {
  // A linker acts on the other flags, and then drops them.
  constexpr std::uint64_t lasting = SHF_ALLOC | SHF_WRITE | SHF_EXECINSTR | SHF_TLS | SHF_EXCLUDE;
  const std::uint64_t flags =
      first.file.is_relocatable && second.file.is_relocatable ? ~std::uint64_t{0} : lasting;
  if (auto found = first_difference(flag_properties(first, flags), flag_properties(second, flags),
                                    Required::none))
    return found;
  return first_difference(padding_properties(first), padding_properties(second),
                          Required::all_of_first);
}

Difference different_symbols(ObjectView& first, ObjectView& second) {
  return first_difference(symbol_properties(first, second.file),
                          symbol_properties(second, first.file));
}

}  // namespace wavehone::formats
