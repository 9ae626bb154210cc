// Kernel descriptors: the 64 bytes that tell the hardware how to start a kernel.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "formats/elf/elf_file.h"
#include "ir/module.h"

namespace wavehone::formats {

struct KernelDescriptor {
  [[nodiscard]] bool is_wave32() const { return (properties >> 10U & 1U) != 0; }
  [[nodiscard]] unsigned preloaded_dwords() const { return preload & 0x7fU; }
  [[nodiscard]] isa::Target with_wave_size(isa::Target target) const;
  [[nodiscard]] ir::FloatMode float_mode(const isa::Target& target) const;
  [[nodiscard]] ir::Kernel resources(const isa::Target& target) const;
  /// The inverse of `resources`, where VGPRs and AGPRs share a file.
  void set_unified_registers(isa::RegisterCounts registers);
  /// `inst_pref_size`. It is 0 on a target that has no such field.
  [[nodiscard]] unsigned prefetch_lines(const isa::Target& target) const;
  void set_prefetch_lines(unsigned lines, const isa::Target& target);

  std::uint32_t lds_bytes;
  std::uint32_t scratch_bytes;
  std::uint32_t argument_bytes;
  std::uint32_t reserved0;
  std::int64_t entry_distance;  ///< from the descriptor's start to the code
  std::array<std::uint32_t, 5> reserved1;
  std::uint32_t rsrc3;
  std::uint32_t rsrc1;
  std::uint32_t rsrc2;
  std::uint16_t properties;
  std::uint16_t preload;
  std::uint32_t reserved2;
};
static_assert(sizeof(KernelDescriptor) == 64);

struct KernelSymbol {
  std::string_view name;  ///< without ".kd"
  ElfPlace place;         ///< of the descriptor
  ElfPlace entry;
  KernelDescriptor descriptor;
};

/// Sorted by entry. Throws `Error` for a descriptor that is cut short or points at no code.
std::vector<KernelSymbol> find_kernels(const ElfFile& file);

}  // namespace wavehone::formats
