#include "formats/object/descriptor.h"

#include <algorithm>

namespace wavehone::formats {
namespace {

constexpr std::string_view descriptor_suffix = ".kd";

/// Where `rsrc3` holds `inst_pref_size`.
constexpr unsigned prefetch_shift = 4;
std::uint32_t prefetch_mask(const isa::Target& target) {
  if (target.is(isa::on::gfx11)) return 0x3fU << prefetch_shift;
  return target.is(isa::on::gfx11_up) ? 0xffU << prefetch_shift : 0;
}

std::optional<ElfPlace> entry_of(const ElfFile& file, ElfPlace place, std::int64_t distance) {
  if (!file.is_relocatable) {
    return file.place_of(file.sections[place.section].address + place.offset +
                         static_cast<std::uint64_t>(distance));
  }
  // The field counts from the descriptor's start, and its relocation from the field.
  constexpr std::uint64_t field = offsetof(KernelDescriptor, entry_distance);
  const auto relocations = std::ranges::equal_range(
      file.relocations, ElfPlace{place.section, place.offset + field}, {}, &ElfRelocation::place);
  if (relocations.empty()) {
    return ElfPlace{place.section, place.offset + static_cast<std::uint64_t>(distance)};
  }
  std::optional<ElfPlace> entry = file.target_of(relocations.front());
  if (entry) entry->offset -= field;
  return entry;
}

}  // namespace

isa::Target KernelDescriptor::with_wave_size(isa::Target target) const {
  if (target.has(isa::Feature::wave32)) target.wave_size = is_wave32() ? 32 : 64;
  return target;
}

ir::FloatMode KernelDescriptor::float_mode(const isa::Target& target) const {
  const auto bit = [&](unsigned index) { return (rsrc1 >> index & 1U) != 0; };
  // gfx12 has dropped the two switches, and acts as if both were on.
  const bool is_fixed = target.is(isa::Architecture::gfx12_0);
  return {is_fixed || bit(23), is_fixed || bit(21), bit(17), bit(19), bit(16), bit(18)};
}

ir::Kernel KernelDescriptor::resources(const isa::Target& target) const {
  const bool is_unified = target.has(isa::Feature::unified_register_file);
  const unsigned vectors = ((rsrc1 & 0x3fU) + 1) * isa::descriptor_granule(target);
  const unsigned vgprs = is_unified ? std::min(((rsrc3 & 0x3fU) + 1) * 4, vectors) : vectors;
  const unsigned sgprs =
      target.is(isa::on::gfx9) ? ((rsrc1 >> 6U & 0xfU) + 1) * 8 : mc::named::sgpr_count;
  return {.registers = {sgprs, vgprs, vectors - vgprs},
          .lds_bytes = lds_bytes,
          .scratch_bytes = scratch_bytes,
          .workgroups = {.spans_wgp = target.is(isa::on::gfx10_up) && (rsrc1 >> 29U & 1U) != 0},
          .prefetch_lines = prefetch_lines(target)};
}

unsigned KernelDescriptor::prefetch_lines(const isa::Target& target) const {
  return (rsrc3 & prefetch_mask(target)) >> prefetch_shift;
}

void KernelDescriptor::set_prefetch_lines(unsigned lines, const isa::Target& target) {
  rsrc3 = (rsrc3 & ~prefetch_mask(target)) | (lines << prefetch_shift & prefetch_mask(target));
}

void KernelDescriptor::set_unified_registers(isa::RegisterCounts registers) {
  rsrc1 = (rsrc1 & ~0x3fU) | ((registers.vgprs + registers.agprs) / 8 - 1);
  rsrc3 = (rsrc3 & ~0x3fU) | (registers.vgprs / 4 - 1);
}

std::vector<KernelSymbol> find_kernels(const ElfFile& file) {
  std::vector<KernelSymbol> kernels;
  for (const ElfSymbol& symbol : file.symbols) {
    if (!symbol.place || !symbol.name.ends_with(descriptor_suffix)) continue;
    const std::string_view name =
        symbol.name.substr(0, symbol.name.size() - descriptor_suffix.size());
    const auto descriptor = load<KernelDescriptor>(file.sections[symbol.place->section].contents,
                                                   symbol.place->offset, "a kernel descriptor");
    const std::optional<ElfPlace> entry = entry_of(file, *symbol.place, descriptor.entry_distance);
    if (!entry && file.is_relocatable) continue;  // its code is in another file
    if (!entry || entry->offset > file.sections[entry->section].size) {
      fail("the descriptor of the kernel '{}' points at no code", name);
    }
    kernels.push_back({name, *symbol.place, *entry, descriptor});
  }
  const auto key = [](const KernelSymbol& kernel) { return std::pair(kernel.entry, kernel.name); };
  std::ranges::sort(kernels, {}, key);
  kernels.erase(std::ranges::unique(kernels, {}, key).begin(), kernels.end());
  return kernels;
}

}  // namespace wavehone::formats
