// Writes kernel descriptors as `.amdhsa_kernel` blocks, or as data where no block says the same.
#include <array>
#include <cstddef>
#include <optional>

#include <llvm/BinaryFormat/ELF.h>

#include "formats/disasm/annotations.h"
#include "formats/object/descriptor.h"

namespace wavehone::formats::listing {
namespace {

using namespace llvm::ELF;
namespace on = isa::on;

constexpr unsigned entry = offsetof(KernelDescriptor, entry_distance);
constexpr unsigned rsrc1 = offsetof(KernelDescriptor, rsrc1);
constexpr unsigned rsrc2 = offsetof(KernelDescriptor, rsrc2);
constexpr unsigned rsrc3 = offsetof(KernelDescriptor, rsrc3);
/// The preload specification is the upper half of this dword.
constexpr unsigned properties = offsetof(KernelDescriptor, properties);

/// The kernel sets up its scratch memory on the first, and the hardware does on the second.
constexpr isa::Architectures manual_scratch =
    on::gfx10 | on::gfx900 | on::gfx906 | on::gfx908 | on::gfx90a;
constexpr isa::Architectures architected_scratch = on::cdna3_up | on::gfx11_up;
constexpr isa::Architectures before_gfx12 = on::gfx9 | on::gfx10 | on::gfx11;

/// A directive whose value is some bits of a dword.
struct Directive {
  std::string_view name;
  unsigned dword;
  unsigned shift;
  unsigned width;
  isa::Architectures targets = on::all;
  bool only_if_set = false;  ///< it is 0 by default, and rarely anything else
};

constexpr std::array directives = std::to_array<Directive>({
    {"group_segment_fixed_size", offsetof(KernelDescriptor, lds_bytes), 0, 32},
    {"private_segment_fixed_size", offsetof(KernelDescriptor, scratch_bytes), 0, 32},
    {"kernarg_size", offsetof(KernelDescriptor, argument_bytes), 0, 32},
    {"user_sgpr_count", rsrc2, 1, 5},
    {"user_sgpr_private_segment_buffer", properties, 0, 1, manual_scratch},
    {"user_sgpr_dispatch_ptr", properties, 1, 1},
    {"user_sgpr_queue_ptr", properties, 2, 1},
    {"user_sgpr_kernarg_segment_ptr", properties, 3, 1},
    {"user_sgpr_dispatch_id", properties, 4, 1},
    {"user_sgpr_flat_scratch_init", properties, 5, 1, manual_scratch},
    {"user_sgpr_private_segment_size", properties, 6, 1},
    {"user_sgpr_kernarg_preload_length", properties, 16, 7, on::cdna2_up, true},
    {"user_sgpr_kernarg_preload_offset", properties, 23, 9, on::cdna2_up, true},
    {"wavefront_size32", properties, 10, 1, on::gfx10_up},
    {"uses_dynamic_stack", properties, 11, 1, on::all, true},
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
    {"round_robin_scheduling", rsrc1, 21, 1, on::gfx12_0},
    {"ieee_mode", rsrc1, 23, 1, before_gfx12},
    {"fp16_overflow", rsrc1, 26, 1},
    {"workgroup_processor_mode", rsrc1, 29, 1, on::gfx10_up},
    {"memory_ordered", rsrc1, 30, 1, on::gfx10_up},
    {"forward_progress", rsrc1, 31, 1, on::gfx10_up},
    {"tg_split", rsrc3, 16, 1, on::cdna2_up},
    {"shared_vgpr_count", rsrc3, 0, 4, on::gfx10 | on::gfx11, true},
    {"inst_pref_size", rsrc3, 4, 6, on::gfx11},
    {"inst_pref_size", rsrc3, 4, 8, on::gfx12_0},
    {"exception_fp_ieee_invalid_op", rsrc2, 24, 1, on::all, true},
    {"exception_fp_denorm_src", rsrc2, 25, 1, on::all, true},
    {"exception_fp_ieee_div_zero", rsrc2, 26, 1, on::all, true},
    {"exception_fp_ieee_overflow", rsrc2, 27, 1, on::all, true},
    {"exception_fp_ieee_underflow", rsrc2, 28, 1, on::all, true},
    {"exception_fp_ieee_inexact", rsrc2, 29, 1, on::all, true},
    {"exception_int_div_zero", rsrc2, 30, 1, on::all, true},
});

std::string line(std::string_view name, std::uint64_t value) {
  return fmt::format("\t\t.amdhsa_{} {}\n", name, value);
}

/// A descriptor counts registers in blocks. These are the highest numbers that give its counts.
std::string register_lines(const KernelDescriptor& descriptor, const isa::Target& target) {
  const bool is_unified = target.has(isa::Feature::unified_register_file);
  const unsigned vgpr_block = is_unified || descriptor.is_wave32() ? 8 : 4;
  std::string text = line("next_free_vgpr", ((descriptor.rsrc1 & 0x3fU) + 1) * vgpr_block);
  if (is_unified) text += line("accum_offset", ((descriptor.rsrc3 & 0x3fU) + 1) * 4);
  if (target.is(on::gfx10_up)) return text + line("next_free_sgpr", 106);  // it always has all

  // The assembler adds VCC, the XNACK mask and the flat scratch base.
  constexpr unsigned reserved = 6;
  constexpr unsigned addressable = 102;
  const unsigned sgprs = ((descriptor.rsrc1 >> 6U & 0xfU) + 1) * 8;
  return text + line("next_free_sgpr", std::min(sgprs - reserved, addressable));
}

std::string block_for(std::string_view name, const KernelDescriptor& descriptor, ByteView bytes,
                      const isa::Target& target) {
  std::string text = fmt::format("\t.amdhsa_kernel {}\n", name);
  text += register_lines(descriptor, target);
  for (const Directive& row : directives) {
    const std::uint64_t dword = load<std::uint32_t>(bytes, row.dword);
    const std::uint64_t value = dword >> row.shift & ((std::uint64_t{1} << row.width) - 1);
    if (target.is(row.targets) && (value != 0 || !row.only_if_set)) text += line(row.name, value);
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

Symbol* symbol_named(Plan& plan, ElfPlace place, std::string_view name) {
  for (Symbol* symbol : plan.symbols.at(place)) {
    if (symbol->entry->name == name) return symbol;
  }
  return nullptr;
}

/// A block copies the kernel's binding and visibility, then protects a kernel that has none.
bool block_makes_symbols(const Symbol& code, const Symbol& data) {
  const std::uint8_t visibility =
      data.visibility == STV_DEFAULT ? std::uint8_t{STV_PROTECTED} : data.visibility;
  // Each has kept its name, so that the one still follows from the other.
  const bool is_pair = data.name.size() == code.name.size() + 3;
  return is_pair && code.binding == data.binding && code.visibility == visibility &&
         data.entry->type == STT_OBJECT && data.entry->size == sizeof(KernelDescriptor);
}

/// Whether anything points into the descriptor, or any field but its entry is an address.
bool is_split(const Plan& plan, ElfPlace place) {
  const ElfPlace end{place.section, place.offset + sizeof(KernelDescriptor)};
  for (auto field = plan.fields.lower_bound(place); field != plan.fields.lower_bound(end);
       ++field) {
    if (field->first.offset != place.offset + entry) return true;
  }
  return plan.symbols.splits(place, sizeof(KernelDescriptor));
}

bool plan_block(Plan& plan, const KernelSymbol& kernel) {
  Symbol* code = symbol_named(plan, kernel.entry, kernel.name);
  Symbol* data = symbol_named(plan, kernel.place, fmt::format("{}.kd", kernel.name));
  if (!plan.dialect.is_hsa || code == nullptr || data == nullptr) return false;
  if (!block_makes_symbols(*code, *data) || is_split(plan, kernel.place)) return false;
  // In a code section, the block might come before the kernel's symbol has its attributes.
  const ElfSection& section = plan.file.sections[kernel.place.section];
  if (section.is_code()) return false;

  const ByteView bytes = slice(section.contents, kernel.place.offset, sizeof(KernelDescriptor));
  std::string block = block_for(code->name, kernel.descriptor, bytes, plan.dialect.target);
  if (!assembles_to(plan.dialect, block, bytes)) return false;

  code->visibility = data->visibility;
  data->is_implied = true;
  plan.pieces[kernel.place] = {bytes.size(), std::move(block)};
  return true;
}

void plan_data(Plan& plan, const KernelSymbol& kernel) {
  const auto at = [&](unsigned offset) {
    return ElfPlace{kernel.place.section, kernel.place.offset + offset};
  };
  plan.headings[kernel.place] +=
      "; No .amdhsa_kernel block gives this descriptor and its symbol.\n";
  if (!plan.fields.contains(at(entry))) {
    plan.fields[at(entry)] = {
        Field::Kind::value, 8,
        fmt::format("{}-{}", plan.symbols.label(kernel.entry), plan.symbols.label(kernel.place))};
  }
  constexpr std::array parts = std::to_array<std::pair<unsigned, std::string_view>>({
      {offsetof(KernelDescriptor, lds_bytes), "group_segment_fixed_size"},
      {offsetof(KernelDescriptor, scratch_bytes), "private_segment_fixed_size"},
      {offsetof(KernelDescriptor, argument_bytes), "kernarg_size"},
      {offsetof(KernelDescriptor, reserved0), "reserved"},
      {entry, "kernel_code_entry_byte_offset"},
      {offsetof(KernelDescriptor, reserved1), "reserved"},
      {rsrc3, "compute_pgm_rsrc3"},
      {rsrc1, "compute_pgm_rsrc1"},
      {rsrc2, "compute_pgm_rsrc2"},
      {properties, "kernel_code_properties, kernarg_preload"},
      {offsetof(KernelDescriptor, reserved2), "reserved"},
  });
  for (const auto& [offset, name] : parts) plan.remarks[at(offset)] = name;
}

}  // namespace

void plan_descriptors(Plan& plan) {
  constexpr std::uint64_t entry_alignment = 256;
  for (const KernelSymbol& kernel : find_kernels(plan.file)) {
    if (!plan.sections.has(kernel.place.section)) continue;
    plan.alignments[kernel.place] = sizeof(KernelDescriptor);
    plan.alignments[kernel.entry] = entry_alignment;
    if (kernel.descriptor.preloaded_dwords() != 0) {
      const ElfPlace second{kernel.entry.section, kernel.entry.offset + entry_alignment};
      plan.alignments[second] = entry_alignment;
      plan.headings[second] += "; The entry with preloaded arguments: 256 bytes after the first.\n";
    }
    if (!plan_block(plan, kernel)) plan_data(plan, kernel);
  }
}

}  // namespace wavehone::formats::listing
