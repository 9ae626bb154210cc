#include "formats/disasm/dialect.h"

#include <array>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <llvm/BinaryFormat/ELF.h>

#include "formats/object/header.h"

namespace wavehone::formats::disasm {
namespace {

using namespace llvm::ELF;

/// A feature that the ELF header records. Only an HSA header can say "any".
struct Setting {
  std::string_view name;
  std::uint32_t on;
  std::uint32_t off;
  std::uint32_t on_outside_hsa;
};

// In the order of a target's name.
constexpr std::array settings{
    Setting{"sramecc", EF_AMDGPU_FEATURE_SRAMECC_ON_V4, EF_AMDGPU_FEATURE_SRAMECC_OFF_V4,
            EF_AMDGPU_FEATURE_SRAMECC_V3},
    Setting{"xnack", EF_AMDGPU_FEATURE_XNACK_ON_V4, EF_AMDGPU_FEATURE_XNACK_OFF_V4,
            EF_AMDGPU_FEATURE_XNACK_V3},
};

std::string triple_of(const ElfFile& file) {
  switch (file.os_abi) {
    case ELFOSABI_AMDGPU_HSA: return "amdgcn-amd-amdhsa";
    case ELFOSABI_AMDGPU_PAL: return "amdgcn-amd-amdpal";
    case ELFOSABI_AMDGPU_MESA3D: return "amdgcn-mesa-mesa3d";
    case ELFOSABI_NONE: return "amdgcn";
    default: fail("cannot write assembly for the OS ABI {}", file.os_abi);
  }
}

unsigned version_of(const ElfFile& file) {
  const unsigned version = file.abi_version + 2U;
  if (version < 4 || version > 6) {
    fail("cannot write assembly for code object version {}; the assembler takes 4 to 6", version);
  }
  return version;
}

}  // namespace

Dialect::Dialect(const ElfFile& file)
    : target(target_of(file)),
      is_hsa(file.os_abi == ELFOSABI_AMDGPU_HSA),
      options{.processor = {.cpu = std::string(target.chip->name)}, .triple = triple_of(file)} {
  std::vector<std::string> features;
  if (is_hsa) {
    std::string name = fmt::format("{}--{}", options.triple, target.chip->name);
    for (const Setting& setting : settings) {
      const std::uint32_t value = file.flags & (setting.on | setting.off);
      if (value != setting.on && value != setting.off) continue;
      const char sign = value == setting.on ? '+' : '-';
      name += fmt::format(":{}{}", setting.name, sign);
      features.push_back(fmt::format("{}{}", sign, setting.name));
    }
    preamble = fmt::format("\t.amdgcn_target \"{}\"\n\t.amdhsa_code_object_version {}\n", name,
                           version_of(file));
  } else {
    const std::uint32_t by_default = ElfFile(mc::assemble("listing", "", options).object).flags;
    for (const Setting& setting : settings) {
      if ((by_default & ~file.flags & setting.on_outside_hsa) != 0) {
        features.push_back(fmt::format("-{}", setting.name));
      }
    }
  }
  if (target.has(isa::Feature::wave32) && target.wave_size == 64) {
    features.emplace_back("+wavefrontsize64");
  }
  // Instructions are printed with register halves, such as v0.l.
  if (target.has(isa::Feature::true16)) features.emplace_back("+real-true16");
  options.processor.features = fmt::format("{}", fmt::join(features, ","));
}

std::optional<Bytes> Dialect::try_assemble(std::string_view text) const {
  try {
    return mc::assemble("listing", preamble + std::string(text), options).object;
  } catch (const Error&) {
    return {};
  }
}

std::string Dialect::flags() const {
  const std::string& features = options.processor.features;
  return fmt::format("-triple={} -mcpu={}{}{}", options.triple, options.processor.cpu,
                     features.empty() ? "" : " -mattr=", features);
}

}  // namespace wavehone::formats::disasm
