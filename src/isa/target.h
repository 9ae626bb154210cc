// The processors that we know, and how they differ.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "mc/instr_desc.h"
#include "support/enum_set.h"

namespace wavehone::isa {

/// Processors of one architecture follow the same rules.
enum class Architecture : std::uint8_t {
  gfx900,
  gfx906,
  gfx908,
  gfx90a,
  gfx942,
  gfx950,
  gfx10_1,
  gfx10_3,
  gfx11_0,
  gfx11_5,
  gfx12_0,
  gfx12_5,
};
using Architectures = EnumSet<Architecture>;

/// Sets of architectures, for table rows.
namespace on {
using enum Architecture;
inline constexpr Architectures cdna3_up{gfx942, gfx950};
inline constexpr Architectures cdna2_up = cdna3_up | gfx90a;
inline constexpr Architectures cdna = cdna2_up | gfx908;
inline constexpr Architectures gfx9 = cdna | gfx900 | gfx906;
inline constexpr Architectures gfx10{gfx10_1, gfx10_3};
inline constexpr Architectures gfx11{gfx11_0, gfx11_5};
inline constexpr Architectures gfx12{gfx12_0, gfx12_5};
inline constexpr Architectures gfx11_up = gfx11 | gfx12;
/// gfx12.5 is CDNA5. It has neither wave64 nor the instructions for graphics.
inline constexpr Architectures rdna3_up = gfx11 | gfx12_0;
inline constexpr Architectures rdna = gfx10 | rdna3_up;
inline constexpr Architectures gfx10_up = gfx10 | gfx11_up;
inline constexpr Architectures all = gfx9 | gfx10_up;
}  // namespace on

enum class Feature : std::uint8_t {
  wave32,                 ///< runs waves of 32 lanes, and does so by default
  both_wave_sizes,        ///< also runs waves of 64 lanes
  vop3_literal,           ///< a VOP3 instruction may have a literal
  wide_constant_bus,      ///< an instruction may read two scalar values, not one
  true16,                 ///< 16-bit instructions name register halves
  unified_register_file,  ///< VGPRs and AGPRs share one file, split at `accum_offset`
  code_end,               ///< `s_code_end` pads the code
  counted_wait_states,    ///< most hazards are cleared by a number of instructions
  vgpr_indexing,          ///< has `s_set_gpr_idx_on`
  allocated_vcc,          ///< VCC takes two of the SGPRs that the descriptor asks for
  fetch_windows,          ///< 8-byte instructions issue slower off an 8-byte boundary
  branch_offset_bug,      ///< a branch with the offset 0x3f goes wrong
  mask_write_hazard,      ///< in wave64, has a hazard that a VALU instruction with a literal ends
  shift_overread,         ///< a 64-bit shift reads the register after its amount too
  dpp_scalar_src1,        ///< src1 of a VOP3 DPP instruction need not be a VGPR
  delay_hints,            ///< has `s_delay_alu`
  wave32_dual_issue,      ///< pairs operations in VOPD words, by the rules of RDNA3 and RDNA4
  long_literals,          ///< a short encoding may have a literal of 64 bits
  vgpr_msbs,              ///< has 1,024 VGPRs; MODE holds the two high bits of their numbers
  packed_scalar_splat,    ///< packed f32 instructions read one SGPR for both halves
  wide_bfloat_constants,  ///< an inline constant reaches a BF16 source as an f32
};

/// How many VGPRs, or AGPRs, an operand's field can name.
inline constexpr unsigned vector_bank_size = 256;

/// One SIMD's vector registers, counted for the processor's default wave size.
struct RegisterFile {
  unsigned total;
  unsigned granule;
  unsigned max_waves;
};

struct Chip {
  std::string_view name;
  Architecture architecture;
  RegisterFile registers;
  std::uint8_t elf_machine;  ///< its number in a code object's flags
  /// Of a generic target: the other architectures on which its code runs. `architecture` has the
  /// instructions and the resources that they all share.
  Architectures also_runs_on;
};

std::span<const Chip> chips();
const Chip* find_chip(std::string_view name);

/// As `find_chip`, but throws an `Error` that lists what we support.
const Chip& require_chip(std::string_view name);

/// A processor with its settings, such as "gfx90a:sramecc+:xnack-".
struct TargetId {
  static TargetId parse(std::string_view text);

  std::string processor;
  std::string features;  ///< as `--mattr` takes them
};

enum class Xnack : std::uint8_t { any, off, on };

struct Target {
  /// With the chip's default wave size, then changed by `features` as `--mattr` gives them.
  static Target of(const Chip& chip, std::string_view features = {});

  [[nodiscard]] bool is(Architectures set) const { return set.has(chip->architecture); }
  /// Whether the code may run on one of `set`, and so must avoid its hazards.
  [[nodiscard]] bool may_run_on(Architectures set) const {
    return is(set) || set.has(chip->also_runs_on);
  }
  [[nodiscard]] bool has(Feature feature) const;
  /// How many VGPRs a wave can name.
  [[nodiscard]] unsigned addressable_vgprs() const;

  /// LLVM's encoding families, the most specific first.
  [[nodiscard]] std::vector<mc::Family> families() const;

  /// The part of VCC or EXEC that holds a bit for each lane.
  [[nodiscard]] mc::Register lane_mask(mc::Register pair) const {
    return wave_size == 32 ? pair.element(0) : pair;
  }

  const Chip* chip = nullptr;
  unsigned wave_size = 64;
  Xnack xnack = Xnack::any;

  friend auto operator<=>(const Target&, const Target&) = default;
};

struct RegisterCounts {
  unsigned sgprs = 0;
  unsigned vgprs = 0;
  unsigned agprs = 0;
};

/// Where the banks share a file: the VGPRs, and the AGPRs from the next multiple of 4.
unsigned unified_count(RegisterCounts used);

/// How many vector registers a descriptor must ask for, before rounding.
unsigned vector_total(const Target& target, RegisterCounts used);

/// How many waves with these registers fit on one SIMD.
unsigned occupancy(const Target& target, RegisterCounts used);

}  // namespace wavehone::isa
