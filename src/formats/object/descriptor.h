// Kernel descriptors: the 64 bytes that tell the hardware how to start a kernel.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "formats/elf/elf_file.h"
#include "ir/module.h"

namespace wavehone::formats {

/// A bit field in a dword of the descriptor.
struct DescriptorField {
  /// When a listing writes `.amdhsa_<name>`. A count of register blocks has no such directive.
  enum class Directive : std::uint8_t { always, if_set, none };

  std::string_view name;
  unsigned offset;
  unsigned shift;
  unsigned width;
  isa::Architectures targets = isa::on::all;
  Directive directive = Directive::always;
};

std::span<const DescriptorField> descriptor_fields();

struct KernelDescriptor {
  /// By a name in `descriptor_fields`. A field that the target lacks reads as 0 and ignores writes.
  [[nodiscard]] unsigned get(std::string_view name, const isa::Target& target) const;
  void set(std::string_view name, unsigned value, const isa::Target& target);

  [[nodiscard]] unsigned preloaded_dwords() const { return preload & 0x7fU; }
  /// Whether firmware that preloads the arguments starts the kernel 256 bytes after its symbol.
  [[nodiscard]] bool has_second_entry(const isa::Target& target) const;
  [[nodiscard]] isa::Target with_wave_size(isa::Target target) const;
  [[nodiscard]] ir::FloatMode float_mode(const isa::Target& target) const;
  [[nodiscard]] ir::Kernel resources(const isa::Target& target) const;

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
