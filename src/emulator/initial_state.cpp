#include "emulator/initial_state.h"

namespace wavehone::emulator {
namespace {

namespace named = mc::named;
namespace on = isa::on;
using formats::KernelDescriptor;

/// The hardware sets FLAT_SCRATCH, and passes no wave offset.
constexpr isa::Architectures architected_scratch = on::cdna3_up | on::gfx11_up;
/// The workgroup's id comes in trap temporaries.
constexpr isa::Architectures architected_ids = on::gfx12;
/// The SGPR that describes the workgroup also holds the wave's index.
constexpr isa::Architectures numbered_waves = on::cdna3_up | on::gfx11 | on::gfx10_3;
/// v0 holds all three work-item ids, 10 bits each.
constexpr isa::Architectures packed_ids = on::cdna2_up | on::gfx11_up;

constexpr std::uint32_t bits(std::uint32_t word, unsigned first, unsigned count = 1) {
  return word >> first & ((1U << count) - 1);
}

/// Fills SGPRs one after the other.
class ScalarWriter {
 public:
  ScalarWriter(Wave& wave, unsigned first) : wave_(wave), next_(first) {}

  void add(std::uint64_t value, unsigned dwords = 1) {
    if (next_ + dwords > named::sgpr_count) fail("the descriptor asks for too many user SGPRs");
    wave_.set_scalar(Register::of(Bank::sgpr, next_, dwords), value);
    next_ += dwords;
  }

  /// Preloads the dword at `offset` in the kernarg segment.
  void preload(std::uint64_t kernarg, std::uint32_t offset) {
    add(load<std::uint32_t>(wave_.memory.rest_from(kernarg), offset, "a preloaded argument"));
    if (wave_.memory.missing_argument(kernarg + offset, 4))
      wave_.set_missing_argument(Register::of(Bank::sgpr, next_ - 1), offset);
  }

 private:
  Wave& wave_;
  unsigned next_;
};

/// A buffer descriptor that interleaves the lanes' dwords.
void add_scratch_descriptor(ScalarWriter& out, const Wave& wave) {
  constexpr std::uint64_t swizzle = std::uint64_t{1} << 63U;
  constexpr std::uint32_t select_xyzw = 0xfac;
  constexpr std::uint32_t add_lane = 1U << 23U;
  constexpr std::uint32_t gfx9_dword_elements = 1U << 19U;
  // The format 32_UINT, the resource level, and no range check.
  constexpr std::uint32_t gfx10_fields = 20U << 12U | 1U << 24U | 2U << 28U;
  const std::uint32_t index_stride = (wave.lanes() == 64 ? 3U : 2U) << 21U;
  out.add(wave.scratch_address | swizzle, 2);
  out.add(std::uint64_t{wave.scratch_bytes} * wave.lanes());
  out.add(select_xyzw | add_lane | index_stride |
          (wave.target().is(on::gfx9) ? gfx9_dword_elements : gfx10_fields));
}

void set_user_scalars(Wave& wave, const KernelDescriptor& descriptor, const Dispatch& dispatch) {
  ScalarWriter out(wave, 0);
  const auto asks = [&](unsigned bit) { return bits(descriptor.properties, bit) != 0; };
  if (asks(0)) add_scratch_descriptor(out, wave);
  if (asks(1)) out.add(dispatch.packet, 2);
  if (asks(2)) out.add(dispatch.queue, 2);
  if (asks(3)) out.add(dispatch.kernarg, 2);
  if (asks(4)) out.add(0, 2);  // the dispatch's id
  if (asks(5)) out.add(wave.scratch_address, 2);
  if (asks(6)) out.add(wave.scratch_bytes);
  const std::uint32_t first = bits(descriptor.preload, 7, 9);
  for (unsigned index = 0; index < descriptor.preloaded_dwords(); ++index)
    out.preload(dispatch.kernarg, 4 * (first + index));
}

void set_system_scalars(Wave& wave, const KernelDescriptor& descriptor, const Launch& launch) {
  const Dim3& id = wave.group.id;
  ScalarWriter out(wave, bits(descriptor.rsrc2, 1, wave.target().is(on::gfx12_5) ? 6 : 5));
  if (wave.target().is(architected_scratch))
    wave.set_scalar(named::flat_scratch, wave.scratch_address);
  if (wave.target().is(architected_ids)) {
    wave.set_scalar(named::ttmp.element(7), id[2] << 16U | (id[1] & 0xffffU));
    constexpr std::uint32_t has_y_and_z = 1U << 30U;
    wave.set_scalar(named::ttmp.element(8), has_y_and_z | wave.index << 25U);
    wave.set_scalar(named::ttmp.element(9), id[0]);
  } else {
    for (unsigned axis = 0; axis < 3; ++axis) {
      if (bits(descriptor.rsrc2, 7 + axis) != 0) out.add(id[axis]);
    }
  }
  if (bits(descriptor.rsrc2, 10) != 0) {
    const std::uint64_t waves = align_up(volume(launch.block), wave.lanes()) / wave.lanes();
    const std::uint32_t index = wave.target().is(numbered_waves) ? wave.index << 20U : 0;
    const bool marks_first = wave.index == 0 && !wave.target().is(architected_ids);
    out.add((marks_first ? 1U << 31U : 0) | index | waves);
  }
  // The scratch wave offset is 0, because each wave has its own scratch base.
  if (bits(descriptor.rsrc2, 0) != 0 && !wave.target().is(architected_scratch)) out.add(0);
}

void set_work_items(Wave& wave, const KernelDescriptor& descriptor, const Launch& launch) {
  const std::uint64_t first = std::uint64_t{wave.index} * wave.lanes();
  const std::uint64_t lanes = std::min<std::uint64_t>(volume(launch.block) - first, wave.lanes());
  wave.set_scalar(named::exec, ~LaneMask{0} >> (max_lanes - lanes));
  const unsigned axes = std::min(bits(descriptor.rsrc2, 11, 2) + 1, 3U);
  const bool is_packed = wave.target().is(packed_ids);
  for_each_lane(wave.exec(), [&](unsigned lane) {
    const Dim3 id = delinearise(launch.block, first + lane);
    std::uint32_t packed = 0;
    for (unsigned axis = 0; axis < axes; ++axis) {
      packed |= id[axis] << (10 * axis);
      wave.vector_to_write(Register::of(Bank::vgpr, is_packed ? 0 : axis))[lane] =
          is_packed ? packed : id[axis];
    }
  });
}

std::uint32_t initial_mode(const KernelDescriptor& descriptor, const isa::Target& target) {
  const std::uint32_t rounding_and_denormals = bits(descriptor.rsrc1, 12, 8);
  const std::uint32_t clamp_and_ieee = bits(descriptor.rsrc1, 21) | bits(descriptor.rsrc1, 23)
                                                                        << 1U;
  return rounding_and_denormals | (target.is(on::gfx12) ? 0 : clamp_and_ieee << 8U) |
         bits(descriptor.rsrc1, 26) << 23U;
}

/// gfx906 is sold with and without ECC, and CDNA runs with it unless that is turned off.
bool has_sram_ecc(const Kernel& kernel) {
  constexpr isa::Architectures usually_on = on::cdna | on::gfx12_5;
  return kernel.target.is(usually_on | on::gfx906) &&
         kernel.sram_ecc.value_or(kernel.target.is(usually_on));
}

}  // namespace

VectorAllocation allocation_of(const Kernel& kernel) {
  const KernelDescriptor& descriptor = kernel.symbol.descriptor;
  const bool shares_file = kernel.target.is(on::cdna2_up);
  unsigned granule = shares_file || kernel.target.wave_size == 32 ? 8 : 4;
  if (kernel.target.is(on::gfx12_5)) granule = 16;
  const unsigned total = (bits(descriptor.rsrc1, 0, 6) + 1) * granule;
  return {total, shares_file ? (bits(descriptor.rsrc3, 0, 6) + 1) * 4 : total};
}

unsigned entry_offset(const Kernel& kernel) {
  // Firmware that preloads arguments skips the code that would load them. gfx1250's firmware always
  // preloads, so its kernels have no such code.
  const bool preloads = kernel.symbol.descriptor.preloaded_dwords() != 0;
  return preloads && !kernel.target.is(on::gfx12_5) ? 256 : 0;
}

void set_initial_registers(Wave& wave, const Kernel& kernel, const Launch& launch,
                           const Dispatch& dispatch) {
  const KernelDescriptor& descriptor = kernel.symbol.descriptor;
  set_user_scalars(wave, descriptor, dispatch);
  set_system_scalars(wave, descriptor, launch);
  set_work_items(wave, descriptor, launch);
  wave.set_scalar(named::mode, initial_mode(descriptor, kernel.target));
  wave.has_sram_ecc = has_sram_ecc(kernel);
}

}  // namespace wavehone::emulator
