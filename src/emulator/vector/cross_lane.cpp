// Instructions that move whole values between lanes or registers.
#include <algorithm>

#include "emulator/handlers.h"
#include "emulator/operands.h"
#include "emulator/vector/decode_operands.h"

namespace wavehone::emulator::vector {
namespace {

using ir::Instruction;
using isa::Role;

Register register_of(const Instruction& instruction, Role role) {
  const ir::Operand& operand = *instruction.find(role);
  if (!operand.is_register()) fault("has a constant in a register's place");
  return operand.reg();
}

Register vector_of(const Instruction& instruction, Role role) {
  const Register named = register_of(instruction, role);
  if (!named.is_vector()) fault("has a scalar in a vector register's place");
  return named;
}

std::uint32_t uniform(const Wave& wave, const Instruction& instruction, Role role) {
  return static_cast<std::uint32_t>(
      uniform_value(wave, instruction, *instruction.opcode->slot_of(role)));
}

unsigned selected_lane(const Wave& wave, const Instruction& instruction) {
  return uniform(wave, instruction, Role::src1) % wave.lanes();
}

void read_from(Wave& wave, const Instruction& instruction, unsigned lane) {
  const Register source = gpr_indexed(wave, vector_of(instruction, Role::src0), 0);
  wave.set_scalar(instruction.operands[0].reg(), wave.vector(source)[lane]);
}

void read_lane(Wave& wave, const Instruction& instruction) {
  read_from(wave, instruction, selected_lane(wave, instruction));
}

void read_first_lane(Wave& wave, const Instruction& instruction) {
  read_from(wave, instruction, static_cast<unsigned>(std::countr_zero(wave.exec())) % max_lanes);
}

void write_lane(Wave& wave, const Instruction& instruction) {
  const Register to = gpr_indexed(wave, vector_of(instruction, Role::vdst), destination_index_bit);
  wave.vector_to_write(to)[selected_lane(wave, instruction)] =
      uniform(wave, instruction, Role::src0);
}

void refuse_indexing(const Wave& wave, Register first, Register second) {
  if (gpr_indexed(wave, first, destination_index_bit) != first ||
      gpr_indexed(wave, second, 0) != second)
    fault("swaps registers under GPR indexing, which is not modelled");
}

/// Swaps two registers or two register halves.
void swap_contents(Wave& wave, Register first, Register second) {
  refuse_indexing(wave, first, second);
  const std::uint32_t mask = first.halves == 1 ? 0xffff : ~0U;
  const unsigned first_shift = 16 * (first.first_half % 2U);
  const unsigned second_shift = 16 * (second.first_half % 2U);
  Lanes& left = wave.vector_to_write(first);
  Lanes& right = wave.vector_to_write(second);
  for_each_lane(wave.exec(), [&](unsigned lane) {
    const std::uint32_t difference =
        (left[lane] >> first_shift ^ right[lane] >> second_shift) & mask;
    left[lane] ^= difference << first_shift;
    right[lane] ^= difference << second_shift;
  });
}

void swap_named(Wave& wave, const Instruction& instruction) {
  swap_contents(wave, vector_of(instruction, Role::vdst), vector_of(instruction, Role::src0));
}

void swap_relative(Wave& wave, const Instruction& instruction) {
  swap_contents(
      wave, offset_register(wave, vector_of(instruction, Role::vdst), wave.m0() >> 16U & 0x3ffU),
      offset_register(wave, vector_of(instruction, Role::src0), wave.m0() & 0x3ffU));
}

void gather(Wave& wave, Register to, const Lanes& values, const DppPattern& dpp) {
  const LaneMask valid = dpp.valid_lanes(wave.exec());
  Lanes& result = wave.vector_to_write(to);
  for_each_lane(dpp.written_lanes(wave.exec()), [&](unsigned lane) {
    result[lane] = has_lane(valid, lane) ? values[dpp.from[lane]] : 0;
  });
}

/// Each lane selects a lane of its own row of 16 or, with `other_row`, of the neighbouring row.
template <unsigned other_row>
void permute_rows(Wave& wave, const Instruction& instruction) {
  // OP_SEL holds FI and BOUND_CTRL.
  DppPattern dpp{
      .reads_zero = (instruction.field(Role::src1_modifiers) & modifier::op_sel) != 0,
      .fetches_inactive = (instruction.field(Role::src0_modifiers) & modifier::op_sel) != 0};
  const bool is_uniform = instruction.find(Role::src2) != nullptr;
  for (unsigned lane = 0; lane < wave.lanes(); ++lane) {
    const std::uint32_t position =
        is_uniform
            ? uniform(wave, instruction, lane % 16 < 8 ? Role::src1 : Role::src2) >> 4 * (lane % 8)
            : wave.vector(vector_of(instruction, Role::src1))[lane];
    dpp.from[lane] = static_cast<std::uint8_t>(((lane & ~15U) ^ other_row) | (position & 15U));
  }
  const Lanes values = wave.vector(vector_of(instruction, Role::src0));
  gather(wave, vector_of(instruction, Role::vdst), values, dpp);
}

void permute_halves(Wave& wave, const Instruction& instruction) {
  if (wave.lanes() == 32) return;
  const Lanes values = wave.vector(vector_of(instruction, Role::src0));
  Lanes& result = wave.vector_to_write(vector_of(instruction, Role::vdst));
  for_each_lane(wave.exec(), [&](unsigned lane) { result[lane] = values[lane ^ 32U]; });
}

/// Swaps the destination's lanes whose index has the bit `distance` set with the source's lanes
/// whose index has that bit clear.
template <unsigned distance>
void swap_rows(Wave& wave, const Instruction& instruction) {
  const Register first = vector_of(instruction, Role::vdst);
  const Register second = vector_of(instruction, Role::src0);
  refuse_indexing(wave, first, second);
  const Lanes first_values = wave.vector(first);
  const Lanes second_values = wave.vector(second);
  DppPattern dpp{.enabled = 0,
                 .reads_zero = instruction.field(Role::bound_ctrl) != 0,
                 .fetches_inactive = instruction.field(Role::fetch_inactive) != 0 ||
                                     wave.target().is(isa::on::gfx12_5)};
  for (unsigned lane = 0; lane < max_lanes; ++lane) {
    dpp.from[lane] = static_cast<std::uint8_t>(lane ^ distance);
    if ((lane & distance) != 0) dpp.enabled |= LaneMask{1} << lane;
  }
  gather(wave, first, second_values, dpp);
  dpp.enabled = ~dpp.enabled;
  gather(wave, second, first_values, dpp);
}

// Within groups of `width` lanes: the lane that `lane` reads.
unsigned broadcast(unsigned lane, unsigned index, unsigned width) {
  return lane - lane % width + index % width;
}
unsigned shifted_up(unsigned lane, unsigned distance, unsigned width) {
  return distance <= lane % width ? lane - distance : lane;
}
unsigned shifted_down(unsigned lane, unsigned distance, unsigned width) {
  return distance < width - lane % width ? lane + distance : lane;
}
unsigned butterfly(unsigned lane, unsigned mask, unsigned width) {
  return (lane ^ mask) < lane - lane % width + width ? lane ^ mask : lane;
}

template <unsigned (*source_of)(unsigned, unsigned, unsigned)>
void permute_groups(Wave& wave, const Instruction& instruction) {
  const std::uint32_t selector = uniform(wave, instruction, Role::src1);
  const std::uint32_t width = uniform(wave, instruction, Role::src2);
  if (!std::has_single_bit(width) || width > wave.lanes())
    fault("has groups of {} lanes, which is undefined", width);
  DppPattern dpp{.fetches_inactive = true};
  for (unsigned lane = 0; lane < wave.lanes(); ++lane)
    dpp.from[lane] = static_cast<std::uint8_t>(source_of(lane, selector, width));
  const Lanes values = wave.vector(vector_of(instruction, Role::src0));
  gather(wave, vector_of(instruction, Role::vdst), values, dpp);
}

/// Exceptions and timing are not modelled, so these have nothing to change.
void do_nothing(Wave& /*wave*/, const Instruction& /*instruction*/) {}

struct CrossLaneOp {
  std::string_view name;
  void (*run)(Wave&, const Instruction&);
};

constexpr std::array cross_lane_ops = std::to_array<CrossLaneOp>({
    {"READLANE_B32", read_lane},
    {"READFIRSTLANE_B32", read_first_lane},
    {"WRITELANE_B32", write_lane},
    {"SWAP_B16", swap_named},
    {"SWAP_B32", swap_named},
    {"SWAPREL_B32", swap_relative},
    {"PERMLANE16_B32", permute_rows<0>},
    {"PERMLANE16_VAR_B32", permute_rows<0>},
    {"PERMLANEX16_B32", permute_rows<16>},
    {"PERMLANEX16_VAR_B32", permute_rows<16>},
    {"PERMLANE64_B32", permute_halves},
    {"PERMLANE16_SWAP_B32", swap_rows<16>},
    {"PERMLANE32_SWAP_B32", swap_rows<32>},
    {"PERMLANE_BCAST_B32", permute_groups<broadcast>},
    {"PERMLANE_UP_B32", permute_groups<shifted_up>},
    {"PERMLANE_DOWN_B32", permute_groups<shifted_down>},
    {"PERMLANE_XOR_B32", permute_groups<butterfly>},
    {"NOP", do_nothing},
    {"PIPEFLUSH", do_nothing},
    {"CLREXCP", do_nothing},
});

}  // namespace

Handler prepare_cross_lane(const Instruction& instruction, std::string_view name) {
  const auto found = std::ranges::find(cross_lane_ops, name, &CrossLaneOp::name);
  if (found == cross_lane_ops.end()) return {};
  return [instruction, run = found->run](Wave& wave) { run(wave, instruction); };
}

}  // namespace wavehone::emulator::vector
