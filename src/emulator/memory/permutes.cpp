// The LDS instructions that move data between lanes and touch no memory.
#include <bit>

#include <llvm/Support/MathExtras.h>

#include "emulator/bit_fields.h"
#include "emulator/memory/access.h"

namespace wavehone::emulator::memory {
namespace {

/// The lane that `ds_swizzle_b32` reads, counted within 32 lanes.
unsigned swizzled(unsigned lane, unsigned pattern) {
  const auto field = [&](unsigned first, unsigned count) {
    return static_cast<unsigned>(bit_field(pattern, first, count));
  };
  const unsigned mask = field(0, 5);
  if (pattern >= 0xe000) {  // the butterfly of an FFT
    const unsigned reversed = llvm::reverseBits(lane) >> (32 - 5);
    return reversed >> std::popcount(mask) | (lane & mask);
  }
  if (pattern >= 0xc000) {  // a rotation
    const unsigned moved = field(10, 1) != 0 ? lane - field(5, 5) : lane + field(5, 5);
    return ((lane & mask) | (moved & ~mask)) % 32;
  }
  if (pattern >= 0x8000) return (lane & ~3U) | field(2 * (lane % 4), 2);
  return ((lane & mask) | field(5, 5)) ^ field(10, 5);
}

void write_active(Wave& wave, Register result, const Lanes& values) {
  Lanes& lanes = wave.vector_to_write(result);
  for_each_lane(wave.exec(), [&](unsigned lane) { lanes[lane] = values[lane]; });
}

/// A lane that is not `readable` delivers 0.
template <typename SourceOf>
void gather(Wave& wave, Register result, Register data, LaneMask readable, SourceOf source_of) {
  Lanes values{};
  for_each_lane(wave.exec(), [&](unsigned lane) {
    const unsigned source = source_of(lane);
    if (has_lane(readable, source)) values[lane] = wave.vector(data)[source];
  });
  write_active(wave, result, values);
}

}  // namespace

Handler prepare_permute(const ir::Instruction& instruction, std::string_view operation,
                        const isa::Target& target) {
  const bool is_swizzle = operation == "SWIZZLE_B32";
  const bool is_forward = operation == "PERMUTE_B32";
  const bool reads_inactive = operation == "BPERMUTE_FI_B32";
  if (!is_swizzle && !is_forward && !reads_inactive && operation != "BPERMUTE_B32") return {};

  const Register result = instruction.operands[0].reg();
  const Register address = instruction.find(ir::Role::addr)->reg();
  const auto offset = static_cast<std::uint16_t>(instruction.field(ir::Role::offset));
  if (is_swizzle) {
    return [=](Wave& wave) {
      gather(wave, result, address, wave.exec(),
             [&](unsigned lane) { return (lane & 32U) | swizzled(lane % 32, offset); });
    };
  }

  // gfx10 and gfx11 permute each half of a wave64 separately.
  const unsigned reach = target.is(isa::on::gfx10 | isa::on::gfx11) ? 32 : target.wave_size;
  const auto partner = [=](const Wave& wave, unsigned lane) {
    return lane / reach * reach + (wave.vector(address)[lane] + offset) / 4 % reach;
  };
  const Register data = instruction.find(ir::Role::data0)->reg();
  if (is_forward) {
    return [=](Wave& wave) {
      Lanes values{};
      for_each_lane(wave.exec(),
                    [&](unsigned lane) { values[partner(wave, lane)] = wave.vector(data)[lane]; });
      write_active(wave, result, values);
    };
  }
  return [=](Wave& wave) {
    gather(wave, result, data, reads_inactive ? wave.all_lanes() : wave.exec(),
           [&](unsigned lane) { return partner(wave, lane); });
  };
}

}  // namespace wavehone::emulator::memory
