// The LDS instructions.
#include <algorithm>
#include <bit>

#include "emulator/memory/access.h"
#include "emulator/memory/transpose.h"

namespace wavehone::emulator::transfers {
namespace {

using ir::Role;

/// Without a register, the address is M0's low half plus `lane_stride` for each lane.
struct Addressing {
  std::optional<Register> vector;
  std::uint32_t offset = 0;
  unsigned lane_stride = 0;
};

class LdsPlaces final : public Places {
 public:
  LdsPlaces(const Addressing& addressing, Wave& wave) : wave_(wave), offset_(addressing.offset) {
    if (addressing.vector) {
      addresses_ = wave.vector(*addressing.vector);
      return;
    }
    for (unsigned lane = 0; lane < max_lanes; ++lane)
      addresses_[lane] = (wave.m0() & 0xffffU) + lane * addressing.lane_stride;
  }

  [[nodiscard]] FloatRules atomic_rules(unsigned /*lane*/, FloatAtomic atomic) const override {
    return lds_atomic_rules(wave_, atomic);
  }

 private:
  [[nodiscard]] std::span<char> at(unsigned lane, unsigned start, unsigned size,
                                   Access access) const override {
    return lds_at(wave_, lane, addresses_[lane] + offset_ + start, size, access);
  }

  Wave& wave_;
  std::uint32_t offset_;
  Lanes addresses_{};
};

/// An instruction with two offsets, which count in steps of `stride` elements.
struct Pair {
  std::string_view name;
  Transfer::Kind kind;
  unsigned stride;
};

constexpr auto pairs = std::to_array<Pair>({
    {"READ2", Transfer::Kind::load, 1},
    {"READ2ST64", Transfer::Kind::load, 64},
    {"WRITE2", Transfer::Kind::store, 1},
    {"WRITE2ST64", Transfer::Kind::store, 64},
    {"WRXCHG2", Transfer::Kind::atomic, 1},
    {"WRXCHG2ST64", Transfer::Kind::atomic, 64},
});

Action prepare_pair(const ir::Instruction& instruction, const Pair& pair, unsigned bytes) {
  std::array<Transfer, 2> transfers;
  std::array<Addressing, 2> addressings;
  // The two offsets stand before the GDS bit.
  const std::size_t first_offset = instruction.opcode->slot_of(Role::gds).value() - 2;
  for (unsigned part = 0; part < 2; ++part) {
    Transfer& transfer = transfers.at(part);
    transfer = {.kind = pair.kind,
                .bytes = bytes,
                .atomic = find_lds_atomic("WRXCHG_B32"),
                .data = register_in(instruction, part == 0 ? Role::data0 : Role::data1)};
    if (const std::optional<Register> tuple = register_in(instruction, Role::vdst))
      transfer.result = tuple->element(part * transfer.dwords(), transfer.dwords());
    const auto steps =
        static_cast<std::uint8_t>(instruction.operands[first_offset + part].number());
    addressings.at(part) = {register_in(instruction, Role::addr), steps * pair.stride * bytes};
  }
  return [=](Wave& wave) {
    // The first result may overwrite the registers that the second half reads.
    const LdsPlaces first(addressings[0], wave);
    const LdsPlaces second(addressings[1], wave);
    const std::array results{results_of(transfers[0], first, wave),
                             results_of(transfers[1], second, wave)};
    for (unsigned part = 0; part < 2; ++part) {
      if (const std::optional<Register> tuple = transfers.at(part).result)
        write_lanes(wave, *tuple, tuple->dwords(), results.at(part));
    }
  };
}

/// `ds_append` and `ds_consume` count the active lanes, and give all of them the old count.
Action prepare_counter(Register result, const Addressing& addressing, std::string_view atomic) {
  const Transfer transfer{.kind = Transfer::Kind::atomic, .atomic = find_lds_atomic(atomic)};
  return [=](Wave& wave) {
    const LaneMask exec = wave.exec();
    if (exec == 0) return;
    const std::uint64_t found = run_atomic(transfer, LdsPlaces(addressing, wave),
                                           std::countr_zero(exec), std::popcount(exec), 0);
    Lanes& lanes = wave.vector_to_write(result);
    for_each_lane(exec, [&](unsigned lane) { lanes[lane] = static_cast<std::uint32_t>(found); });
  };
}

std::optional<Tile> tile_of(std::string_view operation) {
  if (operation == "READ_B64_TR_B16") return Tile{16, 8, 16};
  if (operation == "READ_B64_TR_B8") return Tile{8, 8, 16};
  if (operation == "READ_B64_TR_B4") return Tile{4, 8, 16};
  return {};
}

}  // namespace

Action prepare_lds(const ir::Instruction& instruction, const isa::Target& target) {
  if (instruction.field(Role::gds) != 0) return {};
  const Name name(instruction);
  const std::string_view operation = name.operation();
  if (Action permute = prepare_permute(instruction, operation, target)) return permute;
  for (const Pair& pair : pairs) {
    if (name.has(pair.name)) return prepare_pair(instruction, pair, name.has("B64") ? 8 : 4);
  }

  const Addressing addressing{register_in(instruction, Role::addr),
                              static_cast<std::uint16_t>(instruction.field(Role::offset)),
                              name.has("ADDTID") ? 4U : 0U};
  if (operation == "APPEND" || operation == "CONSUME") {
    return prepare_counter(instruction.operands[0].reg(), addressing,
                           operation == "APPEND" ? "ADD_U32" : "SUB_U32");
  }
  if (const std::optional<Tile> tile = tile_of(operation)) {
    return [addressing, tile = *tile, result = instruction.operands[0].reg()](Wave& wave) {
      load_transposed(tile, LdsPlaces(addressing, wave), result, wave);
    };
  }
  const std::optional<Transfer> transfer = transfer_of(instruction, name);
  if (!transfer) return {};
  return [addressing, transfer = *transfer](Wave& wave) {
    run(transfer, LdsPlaces(addressing, wave), wave);
  };
}

}  // namespace wavehone::emulator::transfers
