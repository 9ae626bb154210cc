#include "waits/lds_dma.h"

#include "analysis/constants.h"
#include "analysis/dataflow.h"

namespace wavehone::waits {
namespace {

using ir::Instruction;
using isa::Flag;
using isa::Role;

std::optional<std::uint32_t> base_of(const Instruction& instruction,
                                     const analysis::LaneZeroConstants& lane) {
  const std::optional<mc::Register> base = lds_base_of(instruction);
  return base && lane.has_full_mask() ? lane.value_of(mc::Operand::of(*base)) : std::nullopt;
}

}  // namespace

std::optional<mc::Register> lds_base_of(const Instruction& access) {
  const isa::Opcode& opcode = *access.opcode;
  const bool fills = is_load_to_lds(opcode);
  if (fills && !opcode.is({Flag::async_counter, Flag::tensor_counter})) return mc::named::m0;
  if (!fills && !opcode.is(Flag::ds)) return {};
  // An asynchronous load has each lane's address where other loads have their destination.
  const ir::Operand* address = access.find(fills ? Role::vdst : Role::addr);
  return address != nullptr ? std::optional(address->reg()) : std::nullopt;
}

SmallVector<std::uint32_t, 2> lds_offsets_of(const Instruction& access) {
  const isa::Opcode& opcode = *access.opcode;
  if (opcode.slot_of(Role::offset)) return {static_cast<std::uint32_t>(access.field(Role::offset))};
  // ds_read2 and its like have two offsets, in elements, just before the gds bit.
  const std::optional<unsigned> gds = opcode.slot_of(Role::gds);
  if (!gds) return {};
  SmallVector<std::uint32_t, 2> offsets;
  for (const unsigned slot : {*gds - 2, *gds - 1}) {
    offsets.push_back(opcode.memory.pair_stride *
                      static_cast<std::uint32_t>(access.operands[slot].number()));
  }
  return offsets;
}

std::uint32_t bytes_filled_by(const Instruction& load, const isa::Target& target) {
  if (load.opcode->is(Flag::async_counter)) return load.opcode->memory.bytes;
  const unsigned lane_stride = load.opcode->memory.bytes > 4 ? 16 : 4;
  return lane_stride * target.wave_size;
}

LdsAddresses::LdsAddresses(const ir::Function& function) : function_(function) {
  if (!function.any_instruction(
          [](const Instruction& each) { return is_load_to_lds(*each.opcode); }))
    return;
  bases_.resize(function.blocks.size());
  analysis::solve<analysis::Direction::forward, analysis::LaneZeroConstants>(
      function, [&](ir::BlockIndex block) { return analysis::LaneZeroConstants(function, block); },
      [&](ir::BlockIndex block, analysis::LaneZeroConstants& lane) {
        const std::span<const Instruction> code = function.blocks[block].instructions;
        bases_[block].resize(code.size());
        for (std::size_t index = 0; index < code.size(); ++index) {
          if (!code[index].opcode->is_vector_alu())
            bases_[block][index] = base_of(code[index], lane);
          lane.execute(code[index], function.target());
        }
      });
}

LdsRange LdsAddresses::filled_by(ir::Position at) const {
  if (!base_at(at)) return {};
  const Instruction& load = function_[at];
  return {*base_at(at) + static_cast<std::uint32_t>(load.field(Role::offset)),
          bytes_filled_by(load, function_.target())};
}

SmallVector<std::uint32_t, 2> LdsAddresses::touched_by(ir::Position at) const {
  if (!base_at(at)) return {};
  SmallVector<std::uint32_t, 2> addresses = lds_offsets_of(function_[at]);
  for (std::uint32_t& address : addresses) address += *base_at(at);
  return addresses;
}

}  // namespace wavehone::waits
