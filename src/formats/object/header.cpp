#include "formats/object/header.h"

#include <array>

#include <llvm/BinaryFormat/ELF.h>

#include "formats/object/descriptor.h"

namespace wavehone::formats {
namespace {

using namespace llvm::ELF;

/// Processors that we know only well enough to refuse them by name.
constexpr std::array other_processors = std::to_array<std::pair<unsigned, std::string_view>>({
    {EF_AMDGPU_MACH_AMDGCN_GFX600, "gfx600"},   {EF_AMDGPU_MACH_AMDGCN_GFX601, "gfx601"},
    {EF_AMDGPU_MACH_AMDGCN_GFX602, "gfx602"},   {EF_AMDGPU_MACH_AMDGCN_GFX700, "gfx700"},
    {EF_AMDGPU_MACH_AMDGCN_GFX701, "gfx701"},   {EF_AMDGPU_MACH_AMDGCN_GFX702, "gfx702"},
    {EF_AMDGPU_MACH_AMDGCN_GFX703, "gfx703"},   {EF_AMDGPU_MACH_AMDGCN_GFX704, "gfx704"},
    {EF_AMDGPU_MACH_AMDGCN_GFX705, "gfx705"},   {EF_AMDGPU_MACH_AMDGCN_GFX801, "gfx801"},
    {EF_AMDGPU_MACH_AMDGCN_GFX802, "gfx802"},   {EF_AMDGPU_MACH_AMDGCN_GFX803, "gfx803"},
    {EF_AMDGPU_MACH_AMDGCN_GFX805, "gfx805"},   {EF_AMDGPU_MACH_AMDGCN_GFX810, "gfx810"},
    {EF_AMDGPU_MACH_AMDGCN_GFX902, "gfx902"},   {EF_AMDGPU_MACH_AMDGCN_GFX904, "gfx904"},
    {EF_AMDGPU_MACH_AMDGCN_GFX909, "gfx909"},   {EF_AMDGPU_MACH_AMDGCN_GFX90C, "gfx90c"},
    {EF_AMDGPU_MACH_AMDGCN_GFX1251, "gfx1251"},
});

}  // namespace

std::string processor_of(const ElfFile& file) {
  const unsigned machine = file.flags & EF_AMDGPU_MACH;
  for (const isa::Chip& chip : isa::chips()) {
    if (chip.elf_machine == machine) return std::string(chip.name);
  }
  for (const auto& [number, name] : other_processors) {
    if (number == machine) return std::string(name);
  }
  return fmt::format("processor {:#x}", machine);
}

isa::Target target_of(const ElfFile& file) {
  isa::Target target = isa::Target::of(isa::require_chip(processor_of(file)));
  if (file.os_abi == ELFOSABI_AMDGPU_HSA) {
    if (file.abi_version < ELFABIVERSION_AMDGPU_HSA_V4 ||
        file.abi_version > ELFABIVERSION_AMDGPU_HSA_V6) {
      fail("code object version {} is not supported; 4, 5 and 6 are", file.abi_version + 2);
    }
    const unsigned xnack = file.flags & EF_AMDGPU_FEATURE_XNACK_V4;
    if (xnack == EF_AMDGPU_FEATURE_XNACK_ON_V4) target.xnack = isa::Xnack::on;
    if (xnack == EF_AMDGPU_FEATURE_XNACK_OFF_V4) target.xnack = isa::Xnack::off;
  }
  const std::vector<KernelSymbol> kernels = find_kernels(file);
  return kernels.empty() ? target : kernels.front().descriptor.with_wave_size(target);
}

}  // namespace wavehone::formats
