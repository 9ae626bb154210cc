#include "formats/object/descriptor.h"

#include <algorithm>
#include <bit>
#include <bitset>

#include <llvm/Support/MathExtras.h>

namespace wavehone::formats {
namespace {

namespace on = isa::on;
using enum DescriptorField::Directive;

using Dwords = std::array<std::uint32_t, sizeof(KernelDescriptor) / 4>;

constexpr std::string_view descriptor_suffix = ".kd";

constexpr unsigned rsrc1 = offsetof(KernelDescriptor, rsrc1);
constexpr unsigned rsrc2 = offsetof(KernelDescriptor, rsrc2);
constexpr unsigned rsrc3 = offsetof(KernelDescriptor, rsrc3);
/// The preload specification is the upper half of this dword.
constexpr unsigned properties = offsetof(KernelDescriptor, properties);

/// The kernel sets up manual scratch memory; the hardware sets up architected scratch.
constexpr isa::Architectures manual_scratch =
    on::gfx10 | on::gfx900 | on::gfx906 | on::gfx908 | on::gfx90a;
constexpr isa::Architectures architected_scratch = on::cdna3_up | on::gfx11_up;
/// Other targets have firmware without preloading, so their kernels open with code that loads.
constexpr isa::Architectures always_preloads = on::gfx12_5;
constexpr isa::Architectures preloads = on::cdna2_up | always_preloads;
constexpr isa::Architectures before_gfx12 = on::gfx9 | on::gfx10 | on::gfx11;

/// From "Kernel Descriptor" in LLVM's AMDGPU user guide, in the order of a listing's directives.
constexpr std::array fields = std::to_array<DescriptorField>({
    {"vgpr_blocks", rsrc1, 0, 6, on::all, none},
    {"sgpr_blocks", rsrc1, 6, 4, on::all, none},
    {"accum_blocks", rsrc3, 0, 6, on::cdna2_up, none},
    {"group_segment_fixed_size", offsetof(KernelDescriptor, lds_bytes), 0, 32},
    {"private_segment_fixed_size", offsetof(KernelDescriptor, scratch_bytes), 0, 32},
    {"kernarg_size", offsetof(KernelDescriptor, argument_bytes), 0, 32},
    {"user_sgpr_count", rsrc2, 1, 5, on::gfx9 | on::rdna},
    {"user_sgpr_count", rsrc2, 1, 6, on::gfx12_5},
    {"user_sgpr_private_segment_buffer", properties, 0, 1, manual_scratch},
    {"user_sgpr_dispatch_ptr", properties, 1, 1},
    {"user_sgpr_queue_ptr", properties, 2, 1},
    {"user_sgpr_kernarg_segment_ptr", properties, 3, 1},
    {"user_sgpr_dispatch_id", properties, 4, 1},
    {"user_sgpr_flat_scratch_init", properties, 5, 1, manual_scratch},
    {"user_sgpr_private_segment_size", properties, 6, 1},
    {"user_sgpr_kernarg_preload_length", properties, 16, 7, preloads, if_set},
    {"user_sgpr_kernarg_preload_offset", properties, 23, 9, preloads, if_set},
    {"wavefront_size32", properties, 10, 1, on::gfx10_up},
    {"uses_dynamic_stack", properties, 11, 1, on::all, if_set},
    {"system_sgpr_private_segment_wavefront_offset", rsrc2, 0, 1, manual_scratch},
    {"enable_private_segment", rsrc2, 0, 1, architected_scratch},
    {"system_sgpr_workgroup_id_x", rsrc2, 7, 1},
    {"system_sgpr_workgroup_id_y", rsrc2, 8, 1},
    {"system_sgpr_workgroup_id_z", rsrc2, 9, 1},
    {"system_sgpr_workgroup_info", rsrc2, 10, 1},
    {"system_vgpr_workitem_id", rsrc2, 11, 2},
    {"float_round_mode_32", rsrc1, 12, 2},
    {"float_round_mode_16_64", rsrc1, 14, 2},
    {"float_denorm_mode_32", rsrc1, 16, 2},
    {"float_denorm_mode_16_64", rsrc1, 18, 2},
    {"dx10_clamp", rsrc1, 21, 1, before_gfx12},
    {"round_robin_scheduling", rsrc1, 21, 1, on::gfx12},
    {"ieee_mode", rsrc1, 23, 1, before_gfx12},
    {"fp16_overflow", rsrc1, 26, 1},
    {"workgroup_processor_mode", rsrc1, 29, 1, on::rdna},
    {"memory_ordered", rsrc1, 30, 1, on::gfx10_up},
    {"forward_progress", rsrc1, 31, 1, on::gfx10_up},
    {"tg_split", rsrc3, 16, 1, on::cdna2_up},
    {"shared_vgpr_count", rsrc3, 0, 4, on::gfx10 | on::gfx11, if_set},
    {"inst_pref_size", rsrc3, 4, 6, on::gfx11},
    {"inst_pref_size", rsrc3, 4, 8, on::gfx12},
    {"named_barrier_count", rsrc3, 14, 3, on::gfx12_5, if_set},
    {"exception_fp_ieee_invalid_op", rsrc2, 24, 1, on::all, if_set},
    {"exception_fp_denorm_src", rsrc2, 25, 1, on::all, if_set},
    {"exception_fp_ieee_div_zero", rsrc2, 26, 1, on::all, if_set},
    {"exception_fp_ieee_overflow", rsrc2, 27, 1, on::all, if_set},
    {"exception_fp_ieee_underflow", rsrc2, 28, 1, on::all, if_set},
    {"exception_fp_ieee_inexact", rsrc2, 29, 1, on::all, if_set},
    {"exception_int_div_zero", rsrc2, 30, 1, on::all, if_set},
});

/// Null if the target lacks the field.
const DescriptorField* find_field(std::string_view name, const isa::Target& target) {
  for (const DescriptorField& field : fields) {
    if (field.name == name && target.is(field.targets)) return &field;
  }
  assert(std::ranges::count(fields, name, &DescriptorField::name) != 0);
  return nullptr;
}

std::optional<ElfPlace> entry_of(const ElfFile& file, ElfPlace place, std::int64_t distance) {
  if (!file.is_relocatable) {
    return file.place_of(file.sections[place.section].address + place.offset +
                         static_cast<std::uint64_t>(distance));
  }
  // The field counts from the descriptor's start, and its relocation from the field.
  constexpr std::uint64_t field = offsetof(KernelDescriptor, entry_distance);
  const auto relocations = file.relocations_at({place.section, place.offset + field});
  if (relocations.empty()) {
    return ElfPlace{place.section, place.offset + static_cast<std::uint64_t>(distance)};
  }
  std::optional<ElfPlace> entry = file.target_of(relocations.front());
  if (entry) entry->offset -= field;
  return entry;
}

}  // namespace

std::span<const DescriptorField> descriptor_fields() { return fields; }

unsigned KernelDescriptor::get(std::string_view name, const isa::Target& target) const {
  const DescriptorField* field = find_field(name, target);
  if (field == nullptr) return 0;
  const std::uint32_t dword = std::bit_cast<Dwords>(*this)[field->offset / 4];
  return dword >> field->shift & llvm::maskTrailingOnes<std::uint32_t>(field->width);
}

void KernelDescriptor::set(std::string_view name, unsigned value, const isa::Target& target) {
  const DescriptorField* field = find_field(name, target);
  if (field == nullptr) return;
  auto dwords = std::bit_cast<Dwords>(*this);
  const std::uint32_t mask = llvm::maskTrailingOnes<std::uint32_t>(field->width) << field->shift;
  dwords[field->offset / 4] = (dwords[field->offset / 4] & ~mask) | (value << field->shift & mask);
  *this = std::bit_cast<KernelDescriptor>(dwords);
}

bool KernelDescriptor::has_second_entry(const isa::Target& target) const {
  return preloaded_dwords() != 0 && !target.is(always_preloads);
}

isa::Target KernelDescriptor::with_wave_size(isa::Target target) const {
  if (target.has(isa::Feature::both_wave_sizes))
    target.wave_size = get("wavefront_size32", target) != 0 ? 32 : 64;
  return target;
}

ir::FloatMode KernelDescriptor::float_mode(const isa::Target& target) const {
  // gfx12 has dropped these two switches, and acts as if both were on.
  const auto is_on = [&](std::string_view name) {
    return !target.is(before_gfx12) || get(name, target) != 0;
  };
  // Bit 0 of a denormal mode keeps denormal sources, and bit 1 denormal results.
  const std::bitset<2> f32 = get("float_denorm_mode_32", target);
  const std::bitset<2> others = get("float_denorm_mode_16_64", target);
  return {is_on("ieee_mode"), is_on("dx10_clamp"), f32[1], others[1], f32[0], others[0]};
}

ir::Kernel KernelDescriptor::resources(const isa::Target& target) const {
  const auto blocks = [&](std::string_view name) { return get(name, target) + 1; };
  const bool is_unified = target.has(isa::Feature::unified_register_file);
  const unsigned vectors = blocks("vgpr_blocks") * isa::descriptor_granule(target);
  const unsigned vgprs = is_unified ? std::min(blocks("accum_blocks") * 4, vectors) : vectors;
  const unsigned sgprs = target.is(on::gfx9) ? blocks("sgpr_blocks") * 8 : mc::named::sgpr_count;
  return {.registers = {sgprs, vgprs, vectors - vgprs},
          .lds_bytes = lds_bytes,
          .scratch_bytes = scratch_bytes,
          .workgroups = {.spans_wgp = get("workgroup_processor_mode", target) != 0},
          .prefetch_lines = get("inst_pref_size", target)};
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
