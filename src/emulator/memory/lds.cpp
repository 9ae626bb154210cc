// The LDS instructions.
#include <algorithm>
#include <bit>

#include "emulator/memory/access.h"
#include "emulator/memory/transpose.h"
#include "emulator/memory/whole_wave.h"

namespace wavehone::emulator::memory {
namespace {

using ir::Role;

/// Without a register, the address is M0's low bits plus `lane_stride` for each lane.
struct Addressing {
  std::optional<Register> vector;
  std::uint32_t offset = 0;
  unsigned lane_stride = 0;
};

class LdsAddresses final : public LaneAddresses {
 public:
  LdsAddresses(const Addressing& addressing, Wave& wave)
      : LaneAddresses(wave), offset_(addressing.offset) {
    if (addressing.vector) {
      addresses_ = wave.vector(*addressing.vector);
      return;
    }
    const std::uint32_t base =
        wave.m0() & (wave.target().is(isa::on::gfx12_5) ? 0xfffffU : 0xffffU);
    for (unsigned lane = 0; lane < max_lanes; ++lane)
      addresses_[lane] = base + lane * addressing.lane_stride;
  }

  [[nodiscard]] FloatRules atomic_rules(unsigned /*lane*/, FloatAtomic atomic) const override {
    return lds_atomic_rules(wave_, atomic);
  }

  bool linearise(unsigned /*size*/, LinearAddresses& linear) const override {
    linear.is_lds = true;
    for (unsigned lane = 0; lane < max_lanes; ++lane)
      linear.addresses[lane] = addresses_[lane] + offset_;
    return true;
  }

 private:
  [[nodiscard]] Place at(unsigned lane, unsigned start, unsigned size,
                         Access access) const override {
    return lds_at(wave_, lane, addresses_[lane] + offset_ + start, size, access);
  }

  std::uint32_t offset_;
  Lanes addresses_{};
};

/// An instruction with two offsets, which count in steps of `stride` elements.
struct TwoAddressOp {
  std::string_view name;
  MemoryOp::Kind kind;
  unsigned stride;
};

constexpr auto two_address_ops = std::to_array<TwoAddressOp>({
    {"READ2", MemoryOp::Kind::load, 1},
    {"READ2ST64", MemoryOp::Kind::load, 64},
    {"WRITE2", MemoryOp::Kind::store, 1},
    {"WRITE2ST64", MemoryOp::Kind::store, 64},
    {"WRXCHG2", MemoryOp::Kind::atomic, 1},
    {"WRXCHG2ST64", MemoryOp::Kind::atomic, 64},
});

Handler prepare_two_address(const ir::Instruction& instruction, const TwoAddressOp& pair,
                            unsigned bytes) {
  std::array<MemoryOp, 2> ops;
  std::array<Addressing, 2> addressings;
  // The two offsets stand before the GDS bit.
  const std::size_t first_offset = instruction.opcode->slot_of(Role::gds).value() - 2;
  for (unsigned part = 0; part < 2; ++part) {
    MemoryOp& op = ops.at(part);
    op = {.kind = pair.kind,
          .bytes = bytes,
          .atomic = find_lds_atomic("WRXCHG_B32"),
          .data = register_in(instruction, part == 0 ? Role::data0 : Role::data1)};
    if (const std::optional<Register> tuple = register_in(instruction, Role::vdst))
      op.result = tuple->element(part * op.dwords(), op.dwords());
    const auto steps =
        static_cast<std::uint8_t>(instruction.operands[first_offset + part].number());
    addressings.at(part) = {register_in(instruction, Role::addr), steps * pair.stride * bytes};
  }
  return [=](Wave& wave) {
    // The first result may overwrite the registers that the second half reads.
    const LdsAddresses first(addressings[0], wave);
    const LdsAddresses second(addressings[1], wave);
    std::array whole{WaveAccess(ops[0], first, wave), WaveAccess(ops[1], second, wave)};
    if (whole[0].is_resolved() && whole[1].is_resolved()) {
      for (WaveAccess& each : whole) each.run();
      return;
    }
    const std::array results{results_of(ops[0], first, wave), results_of(ops[1], second, wave)};
    for (unsigned part = 0; part < 2; ++part) {
      if (const std::optional<Register> tuple = ops.at(part).result)
        write_lanes(wave, *tuple, tuple->dwords(), results.at(part));
    }
  };
}

/// `ds_append` and `ds_consume` add or subtract the number of active lanes, and return the old
/// value in every active lane.
Handler prepare_counter(Register result, const Addressing& addressing, std::string_view atomic) {
  const MemoryOp op{.kind = MemoryOp::Kind::atomic, .atomic = find_lds_atomic(atomic)};
  return [=](Wave& wave) {
    const LaneMask exec = wave.exec();
    if (exec == 0) return;
    const std::uint64_t found = run_atomic(op, LdsAddresses(addressing, wave),
                                           std::countr_zero(exec), std::popcount(exec), 0);
    Lanes& lanes = wave.vector_to_write(result);
    for_each_lane(exec, [&](unsigned lane) { lanes[lane] = static_cast<std::uint32_t>(found); });
  };
}

std::optional<Tile> tile_of(std::string_view operation) {
  if (operation == "READ_B64_TR_B16") return Tile{16, 8, 16};
  if (operation == "READ_B64_TR_B8") return Tile{8, 8, 16};
  if (operation == "READ_B64_TR_B4") return Tile{4, 8, 16};
  if (operation == "LOAD_TR16_B128") return wmma_tile_of_halves;
  if (operation == "LOAD_TR8_B64") return wmma_tile_of_bytes;
  return {};
}

}  // namespace

Handler prepare_lds(const ir::Instruction& instruction, const isa::Target& target) {
  if (instruction.field(Role::gds) != 0) return {};
  const OpcodeName name(instruction);
  const std::string_view operation = name.operation();
  if (Handler permute = prepare_permute(instruction, operation, target)) return permute;
  for (const TwoAddressOp& pair : two_address_ops) {
    if (name.has(pair.name)) return prepare_two_address(instruction, pair, name.has("B64") ? 8 : 4);
  }

  const Addressing addressing{register_in(instruction, Role::addr),
                              static_cast<std::uint16_t>(instruction.field(Role::offset)),
                              name.has("ADDTID") ? 4U : 0U};
  if (operation == "APPEND" || operation == "CONSUME") {
    // LLVM passes the counter's address in M0, which gfx1250's manual does not add.
    if (target.is(isa::on::gfx12_5)) return {};
    return prepare_counter(instruction.operands[0].reg(), addressing,
                           operation == "APPEND" ? "ADD_U32" : "SUB_U32");
  }
  if (const std::optional<Tile> tile = tile_of(operation)) {
    return [addressing, tile = *tile, result = instruction.operands[0].reg()](Wave& wave) {
      load_transposed(tile, LdsAddresses(addressing, wave), result, wave);
    };
  }
  const std::optional<MemoryOp> op = decode_memory_op(instruction, name);
  if (!op) return {};
  return [addressing, op = *op](Wave& wave) { run(op, LdsAddresses(addressing, wave), wave); };
}

}  // namespace wavehone::emulator::memory
