// The addresses of global, scratch and flat instructions.
#include <algorithm>

#include "emulator/bit_fields.h"
#include "emulator/memory/access.h"
#include "emulator/memory/async_copy.h"
#include "emulator/memory/transpose.h"

namespace wavehone::emulator::memory {
namespace {

using ir::Role;
namespace on = isa::on;

enum class Segment : std::uint8_t {
  global,
  scratch,
  lds,
  shared_scratch,  ///< gfx1250: the address names a wave and a lane too
  by_aperture,
};

/// An address is the sum of the two registers, the offset, and `lane_stride` times the lane.
struct Addressing {
  Segment segment = Segment::global;
  std::optional<Register> scalar;
  std::optional<Register> vector;
  std::int64_t offset = 0;
  unsigned lane_stride = 0;
  /// On gfx1250 a single VGPR is a signed offset, in units of this many bytes. Otherwise 0.
  std::int64_t vector_unit = 0;
};

/// The dwords of all lanes are interleaved, so that a spill is one coalesced access.
Place scratch_at(Wave& wave, unsigned lane, std::uint32_t offset, unsigned size, Access access) {
  if (std::uint64_t{offset} + size > wave.scratch_bytes) {
    fault_in_lane(lane, "{} {} bytes at offset {} of scratch, which has {} bytes for each lane",
                  access == Access::read ? "reads" : "writes", size, offset, wave.scratch_bytes);
  }
  const std::uint64_t dword = std::uint64_t{offset / 4} * wave.lanes() + lane;
  return memory_at(wave, lane, wave.scratch_address + 4 * dword + offset % 4,
                   std::min(size, 4 - offset % 4), access);
}

/// The lane's number, from bits 52 to 56, goes between the dword's number and the byte's.
Place shared_scratch_at(Wave& wave, unsigned lane, std::uint64_t flat, unsigned size,
                        Access access) {
  const std::uint64_t address =
      bit_field(flat, 2, 50) << 7U | bit_field(flat, 52, 5) << 2U | flat % 4;
  return memory_at(wave, lane, address, std::min<unsigned>(size, 4 - flat % 4), access);
}

class FlatAddresses final : public LaneAddresses {
 public:
  FlatAddresses(const Addressing& addressing, Wave& wave)
      : LaneAddresses(wave),
        addressing_(addressing),
        base_(addressing.scalar ? wave.scalar(*addressing.scalar) : 0) {
    if (!addressing.vector) return;
    low_ = &wave.vector(*addressing.vector);
    if (addressing.vector->dwords() > 1) high_ = &wave.vector(*addressing.vector, 1);
  }

  [[nodiscard]] FloatRules atomic_rules(unsigned lane, FloatAtomic atomic) const override {
    if (segment_of(lane) != Segment::lds) return global_atomic_rules(wave_, atomic);
    return wave_.target().is(on::gfx11_up) ? FloatRules{} : lds_atomic_rules(wave_, atomic);
  }

  /// An address in an aperture lies in no buffer, so that such an access is left to `at`.
  bool linearise(unsigned /*size*/, LinearAddresses& linear) const override {
    if (addressing_.segment == Segment::scratch) return false;
    for (unsigned lane = 0; lane < max_lanes; ++lane) linear.addresses[lane] = address_of(lane);
    return true;
  }

 private:
  [[nodiscard]] std::uint64_t address_of(unsigned lane) const {
    std::uint64_t own =
        std::uint64_t{high_dword(lane)} << 32U | (low_ != nullptr ? (*low_)[lane] : 0);
    if (addressing_.vector_unit != 0) own = signed_field(own, 32) * addressing_.vector_unit;
    return base_ + own + addressing_.offset + std::uint64_t{lane} * addressing_.lane_stride;
  }

  [[nodiscard]] std::uint32_t high_dword(unsigned lane) const {
    return high_ != nullptr ? (*high_)[lane] : 0;
  }

  /// gfx1250 looks for an aperture in the whole sum, and earlier targets in the VGPRs alone.
  [[nodiscard]] Segment segment_of(unsigned lane) const {
    if (addressing_.segment != Segment::by_aperture) return addressing_.segment;
    if (wave_.target().is(on::gfx12_5)) {
      const std::uint64_t address = address_of(lane);
      if (address >> 32U == Memory::shared_aperture) return Segment::lds;
      const bool is_scratch = (address ^ Memory::shared_scratch_aperture) >> 57U == 0;
      return is_scratch ? Segment::shared_scratch : Segment::global;
    }
    if (high_dword(lane) == Memory::shared_aperture) return Segment::lds;
    return high_dword(lane) == Memory::private_aperture ? Segment::scratch : Segment::global;
  }

  [[nodiscard]] Place at(unsigned lane, unsigned start, unsigned size,
                         Access access) const override {
    const std::uint64_t address = address_of(lane) + start;
    const auto low = static_cast<std::uint32_t>(address);
    switch (segment_of(lane)) {
      case Segment::lds: return lds_at(wave_, lane, low, size, access);
      case Segment::scratch: return scratch_at(wave_, lane, low, size, access);
      case Segment::shared_scratch: return shared_scratch_at(wave_, lane, address, size, access);
      default: return memory_at(wave_, lane, address, size, access);
    }
  }

  const Addressing& addressing_;
  std::uint64_t base_;
  const Lanes* low_ = nullptr;
  const Lanes* high_ = nullptr;
};

Addressing addressing_of(const ir::Instruction& instruction, const OpcodeName& name, unsigned bytes,
                         const isa::Target& target) {
  Segment segment = name.has("SCRATCH") ? Segment::scratch : Segment::global;
  if (name.has("FLAT")) segment = Segment::by_aperture;
  unsigned offset_bits = target.is(on::gfx10) ? 12 : 13;
  if (target.is(on::gfx12)) offset_bits = 24;
  const auto field = static_cast<std::uint64_t>(instruction.field(Role::offset));
  // Before gfx12, a flat instruction ignores the sign bit.
  const bool is_signed = segment != Segment::by_aperture || target.is(on::gfx12);
  Addressing addressing{
      segment, register_in(instruction, Role::saddr), register_in(instruction, Role::vaddr),
      signed_field(is_signed ? field : field & low_ones(offset_bits - 1), offset_bits),
      name.has("ADDTID") ? 4U : 0U};
  if (target.is(on::gfx12_5) && addressing.vector && addressing.vector->dwords() == 1)
    addressing.vector_unit = scales_offset(instruction) ? bytes : 1;
  return addressing;
}

}  // namespace

Handler prepare_flat(const ir::Instruction& instruction, const isa::Target& target) {
  const OpcodeName name(instruction);
  if (name.has("TR") && target.wave_size == 32) {
    const Tile tile = name.has("B128") ? wmma_tile_of_halves : wmma_tile_of_bytes;
    const Addressing addressing = addressing_of(instruction, name, tile.bytes, target);
    return [addressing, tile, result = instruction.operands[0].reg()](Wave& wave) {
      load_transposed(tile, FlatAddresses(addressing, wave), result, wave);
    };
  }
  std::optional<MemoryOp> op = decode_memory_op(instruction, name);
  if (!op) return {};
  const Addressing addressing = addressing_of(instruction, name, op->bytes, target);
  op->lds_offset = static_cast<unsigned>(addressing.offset);
  if (name.has("ASYNC")) {
    const Register in_lds = op->data ? *op->data : instruction.find(Role::vdst)->reg();
    return [addressing, op = *op, in_lds](Wave& wave) {
      copy_lanes(op, FlatAddresses(addressing, wave), in_lds, wave);
    };
  }
  return [addressing, op = *op](Wave& wave) { run(op, FlatAddresses(addressing, wave), wave); };
}

}  // namespace wavehone::emulator::memory
