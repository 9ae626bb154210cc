// Writes kernel descriptors as `.amdhsa_kernel` blocks, or as data where no block says the same.
#include <array>
#include <cstddef>
#include <optional>

#include <llvm/BinaryFormat/ELF.h>

#include "formats/disasm/stages.h"
#include "formats/object/descriptor.h"

namespace wavehone::formats::disasm {
namespace {

using namespace llvm::ELF;
namespace on = isa::on;

constexpr unsigned entry = offsetof(KernelDescriptor, entry_distance);

std::string line(std::string_view name, std::uint64_t value) {
  return fmt::format("\t\t.amdhsa_{} {}\n", name, value);
}

/// A descriptor counts registers in blocks. The listing states the highest counts that fit.
std::string register_lines(const KernelDescriptor& descriptor, const isa::Target& target) {
  const auto blocks = [&](std::string_view field) { return descriptor.get(field, target) + 1; };
  const bool is_unified = target.has(isa::Feature::unified_register_file);
  const unsigned vgpr_block = isa::descriptor_granule(descriptor.with_wave_size(target));
  std::string text = line("next_free_vgpr", blocks("vgpr_blocks") * vgpr_block);
  if (is_unified) text += line("accum_offset", blocks("accum_blocks") * 4);
  if (target.is(on::gfx10_up)) return text + line("next_free_sgpr", 106);  // it always has all

  // The assembler adds VCC, the XNACK mask and the flat scratch base.
  constexpr unsigned reserved = 6;
  constexpr unsigned addressable = 102;
  const unsigned sgprs = blocks("sgpr_blocks") * 8;
  return text + line("next_free_sgpr", std::min(sgprs - reserved, addressable));
}

std::string block_for(std::string_view name, const KernelDescriptor& descriptor,
                      const isa::Target& target) {
  std::string text = fmt::format("\t.amdhsa_kernel {}\n", name);
  text += register_lines(descriptor, target);
  for (const DescriptorField& row : descriptor_fields()) {
    if (!target.is(row.targets) || row.directive == DescriptorField::Directive::none) continue;
    const unsigned value = descriptor.get(row.name, target);
    if (value != 0 || row.directive == DescriptorField::Directive::always)
      text += line(row.name, value);
  }
  return text + "\t.end_amdhsa_kernel\n";
}

bool assembles_to(const Dialect& dialect, const std::string& block, ByteView bytes) {
  const std::optional<Bytes> object = dialect.try_assemble(".rodata\n" + block);
  if (!object) return false;
  const ElfFile made(*object);
  const ByteView result = made.find_section(".rodata")->contents;
  return result.size() == bytes.size() && result.starts_with(bytes.substr(0, entry)) &&
         result.ends_with(bytes.substr(entry + 8));
}

Symbol* symbol_named(Listing& listing, ElfPlace place, std::string_view name) {
  for (Symbol* symbol : listing.symbols.at(place)) {
    if (symbol->entry->name == name) return symbol;
  }
  return nullptr;
}

/// A block copies the kernel's binding and visibility, then protects a kernel that has none.
bool block_makes_symbols(const Symbol& code, const Symbol& data) {
  const std::uint8_t visibility =
      data.visibility == STV_DEFAULT ? std::uint8_t{STV_PROTECTED} : data.visibility;
  // Neither symbol was renamed, so the descriptor's name is still the kernel's plus ".kd".
  const bool is_pair = data.name.size() == code.name.size() + 3;
  return is_pair && code.binding == data.binding && code.visibility == visibility &&
         data.entry->type == STT_OBJECT && data.entry->size == sizeof(KernelDescriptor);
}

/// Whether anything points into the descriptor, or any field but its entry is an address.
bool is_split(const Listing& listing, ElfPlace place) {
  const ElfPlace end{place.section, place.offset + sizeof(KernelDescriptor)};
  for (auto field = listing.fields.lower_bound(place); field != listing.fields.lower_bound(end);
       ++field) {
    if (field->first.offset != place.offset + entry) return true;
  }
  return listing.symbols.splits(place, sizeof(KernelDescriptor));
}

bool annotate_as_block(Listing& listing, const KernelSymbol& kernel) {
  Symbol* code = symbol_named(listing, kernel.entry, kernel.name);
  Symbol* data = symbol_named(listing, kernel.place, fmt::format("{}.kd", kernel.name));
  if (!listing.dialect.is_hsa || code == nullptr || data == nullptr) return false;
  if (!block_makes_symbols(*code, *data) || is_split(listing, kernel.place)) return false;
  // In a code section, the block might come before the kernel's symbol has its attributes.
  const ElfSection& section = listing.file.sections[kernel.place.section];
  if (section.is_code()) return false;

  const ByteView bytes = slice(section.contents, kernel.place.offset, sizeof(KernelDescriptor));
  std::string block = block_for(code->name, kernel.descriptor, listing.dialect.target);
  if (!assembles_to(listing.dialect, block, bytes)) return false;

  code->visibility = data->visibility;
  data->is_implied = true;
  listing.blocks[kernel.place] = {bytes.size(), std::move(block)};
  return true;
}

void annotate_as_data(Listing& listing, const KernelSymbol& kernel) {
  const auto at = [&](unsigned offset) {
    return ElfPlace{kernel.place.section, kernel.place.offset + offset};
  };
  listing.headings[kernel.place] +=
      "; No .amdhsa_kernel block gives this descriptor and its symbol.\n";
  if (!listing.fields.contains(at(entry))) {
    listing.fields[at(entry)] = {SymbolicField::Kind::value, 8,
                                 fmt::format("{}-{}", listing.symbols.label(kernel.entry),
                                             listing.symbols.label(kernel.place))};
  }
  constexpr std::array parts = std::to_array<std::pair<unsigned, std::string_view>>({
      {offsetof(KernelDescriptor, lds_bytes), "group_segment_fixed_size"},
      {offsetof(KernelDescriptor, scratch_bytes), "private_segment_fixed_size"},
      {offsetof(KernelDescriptor, argument_bytes), "kernarg_size"},
      {offsetof(KernelDescriptor, reserved0), "reserved"},
      {entry, "kernel_code_entry_byte_offset"},
      {offsetof(KernelDescriptor, reserved1), "reserved"},
      {offsetof(KernelDescriptor, rsrc3), "compute_pgm_rsrc3"},
      {offsetof(KernelDescriptor, rsrc1), "compute_pgm_rsrc1"},
      {offsetof(KernelDescriptor, rsrc2), "compute_pgm_rsrc2"},
      {offsetof(KernelDescriptor, properties), "kernel_code_properties, kernarg_preload"},
      {offsetof(KernelDescriptor, reserved2), "reserved"},
  });
  for (const auto& [offset, name] : parts) listing.comments[at(offset)] = name;
}

}  // namespace

void annotate_descriptors(Listing& listing) {
  constexpr std::uint64_t entry_alignment = 256;
  for (const KernelSymbol& kernel : find_kernels(listing.file)) {
    if (!listing.sections.has(kernel.place.section)) continue;
    listing.alignments[kernel.place] = sizeof(KernelDescriptor);
    listing.alignments[kernel.entry] = entry_alignment;
    if (kernel.descriptor.has_second_entry(listing.dialect.target)) {
      const ElfPlace second{kernel.entry.section, kernel.entry.offset + entry_alignment};
      listing.alignments[second] = entry_alignment;
      listing.headings[second] +=
          "; The entry with preloaded arguments: 256 bytes after the first.\n";
    }
    if (!annotate_as_block(listing, kernel)) annotate_as_data(listing, kernel);
  }
}

}  // namespace wavehone::formats::disasm
