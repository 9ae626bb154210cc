// The emulator's entry point: launches a kernel and returns its output buffers.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "emulator/profile/counts.h"
#include "formats/elf/elf_file.h"
#include "formats/object/descriptor.h"
#include "formats/object/metadata.h"
#include "isa/target.h"

namespace wavehone::emulator {

using Dim3 = std::array<std::uint32_t, 3>;

constexpr std::uint64_t volume(Dim3 size) { return std::uint64_t{size[0]} * size[1] * size[2]; }

/// Converts a linear index to coordinates. X varies fastest.
constexpr Dim3 delinearise(Dim3 size, std::uint64_t number) {
  return {static_cast<std::uint32_t>(number % size[0]),
          static_cast<std::uint32_t>(number / size[0] % size[1]),
          static_cast<std::uint32_t>(number / size[0] / size[1])};
}

struct Kernel {
  const formats::ElfFile* file = nullptr;
  isa::Target target;  ///< with the kernel's wave size
  formats::KernelSymbol symbol;
  std::optional<formats::KernelMetadata> metadata;
  std::optional<bool> sram_ecc;  ///< nothing for the processor's usual setting
};

/// A relocation: eight bytes of a struct or buffer that receive an address in another buffer.
struct Pointer {
  std::uint64_t position = 0;  ///< in the bytes that hold the pointer
  std::uint32_t buffer = 0;    ///< the index of an `input` or `inout` argument
  std::uint64_t offset = 0;    ///< in that buffer
};

struct Argument {
  enum class Kind : std::uint8_t {
    input,  ///< a buffer that the kernel may only read, or the bytes of a struct
    inout,
    alias,  ///< a pointer into the buffer of another argument
    value,
    null,
    lds,  ///< room for an OpenCL `local` pointer
  };

  [[nodiscard]] ByteView contents() const { return borrowed.empty() ? ByteView(bytes) : borrowed; }

  Kind kind = Kind::null;
  std::string label;  ///< names the argument in messages
  Bytes bytes;
  std::uint32_t number = 0;  ///< the size for `lds`; the other argument's index for `alias`
  std::uint64_t offset = 0;  ///< of an `alias` in its buffer
  std::string name;          ///< the parameter's name or "@OFFSET"; empty if given by position
  std::vector<Pointer> pointers;
  /// False for a buffer that only aliases and pointers reach. Such buffers follow all others.
  bool is_passed = true;
  /// Stands for `bytes`, so that a large buffer needs no copy. Must outlive the launch.
  ByteView borrowed;
};

/// Linear workgroup numbers, both included.
struct WorkgroupRange {
  std::uint64_t first = 0;
  std::uint64_t last = 0;
};

struct Launch {
  [[nodiscard]] bool selects(std::uint64_t workgroup) const {
    return workgroups.empty() || std::ranges::any_of(workgroups, [&](WorkgroupRange range) {
             return range.first <= workgroup && workgroup <= range.last;
           });
  }

  Dim3 grid{1, 1, 1};  ///< in workgroups
  Dim3 block{1, 1, 1};
  std::uint32_t dynamic_lds = 0;
  bool profiles = false;
  std::vector<WorkgroupRange> workgroups;       ///< the part of the grid that runs; empty for all
  std::uint64_t max_steps = 10'000'000;         ///< of each wave
  bool detects_races = true;                    ///< also early and undefined uses: docs/races.md
  unsigned threads = 1;                         ///< that run workgroups
  std::uint64_t traced_wave = 0;                ///< counted through all workgroups
  std::function<void(std::string_view)> trace;  ///< if set, receives that wave's trace
  /// If set, is told how many of all workgroups are done. Called by one thread at a time.
  std::function<void(std::uint64_t done, std::uint64_t total)> progress;
};

/// The earlier of a race's two instructions, which ran in the same workgroup.
struct TrapCause {
  std::string action;  ///< follows the mnemonic: "writes offset 4 of LDS"
  formats::ElfPlace place;
  std::string mnemonic;
  unsigned wave = 0;
  std::optional<unsigned> lane;
};

struct Trap {
  std::string reason;  ///< follows the mnemonic: "reads 4 bytes at ..."
  formats::ElfPlace place;
  std::string mnemonic;
  Dim3 workgroup{};
  unsigned wave = 0;  ///< in its workgroup
  std::optional<unsigned> lane;
  std::optional<TrapCause> cause;
  std::string missing;  ///< with a cause: "a barrier between the two"
};

struct LaunchResult {
  std::optional<Trap> trap;
  std::uint64_t waves = 0;
  std::uint64_t steps = 0;
  std::vector<Bytes> buffers;  ///< by argument; set only for `inout`, and never after a trap
  std::vector<std::uint64_t> addresses;  ///< by argument, where the kernel saw each buffer
  Profile profile;                       ///< if the launch `profiles`, and never after a trap
};

/// Throws `Error` if the launch or the arguments do not suit the kernel, or if the results depend
/// on padding between the arguments.
LaunchResult execute(const Kernel& kernel, const Launch& launch,
                     const std::vector<Argument>& arguments);

}  // namespace wavehone::emulator
