// One dispatch of a kernel: what goes in, and what comes out.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/elf/elf_file.h"
#include "formats/object/descriptor.h"
#include "formats/object/metadata.h"
#include "isa/target.h"

namespace wavehone::emulator {

using Extent = std::array<std::uint32_t, 3>;

constexpr std::uint64_t volume(Extent extent) {
  return std::uint64_t{extent[0]} * extent[1] * extent[2];
}

/// The coordinates of the point with this number. X counts fastest.
constexpr Extent point_in(Extent extent, std::uint64_t number) {
  return {static_cast<std::uint32_t>(number % extent[0]),
          static_cast<std::uint32_t>(number / extent[0] % extent[1]),
          static_cast<std::uint32_t>(number / extent[0] / extent[1])};
}

struct Kernel {
  const formats::ElfFile* file = nullptr;
  isa::Target target;  ///< with the kernel's wave size
  formats::KernelSymbol symbol;
  std::optional<formats::KernelMetadata> metadata;
  std::optional<bool> sram_ecc;  ///< nothing for the processor's usual setting
};

struct Argument {
  enum class Kind : std::uint8_t {
    input,  ///< a buffer that the kernel may only read, or the bytes of a struct
    inout,
    alias,  ///< the buffer of an earlier argument
    value,
    null,
    lds,  ///< room for an OpenCL `local` pointer
  };

  Kind kind = Kind::null;
  std::string label;  ///< stands for it in messages
  Bytes bytes;
  std::uint32_t number = 0;  ///< of `lds`, the bytes; of `alias`, the earlier argument's index
};

struct Launch {
  Extent grid{1, 1, 1};  ///< in workgroups
  Extent block{1, 1, 1};
  std::uint32_t dynamic_lds = 0;
  std::uint64_t max_steps = 10'000'000;         ///< of each wave
  std::uint64_t traced_wave = 0;                ///< counted through all workgroups
  std::function<void(std::string_view)> trace;  ///< if set, gets the text of each step of that wave
};

struct Stop {
  std::string reason;  ///< goes on from the mnemonic: "reads 4 bytes at ..."
  formats::ElfPlace place;
  std::string mnemonic;
  Extent workgroup{};
  unsigned wave = 0;  ///< in its workgroup
  std::optional<unsigned> lane;
};

struct Outcome {
  std::optional<Stop> stop;
  std::uint64_t waves = 0;
  std::uint64_t steps = 0;
  std::vector<Bytes> buffers;  ///< by argument; empty but for `inout` ones, and after a stop
};

/// Throws `Error` if the launch or the arguments do not suit the kernel, or if the results depend
/// on padding between the arguments.
Outcome execute(const Kernel& kernel, const Launch& launch, const std::vector<Argument>& arguments);

}  // namespace wavehone::emulator
