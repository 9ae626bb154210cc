#include "waits/lds_dma.h"

#include <algorithm>

#include "analysis/constants.h"
#include "analysis/dataflow.h"
#include "support/text.h"

namespace wavehone::waits {
namespace {

using ir::Instruction;
using isa::Flag;
using isa::Role;

bool has_load_to_lds(const ir::Block& block) {
  return std::ranges::any_of(block.instructions,
                             [](const Instruction& each) { return is_load_to_lds(*each.opcode); });
}

std::optional<std::uint32_t> base_of(const Instruction& instruction,
                                     const analysis::LaneZeroConstants& lane) {
  if (!lane.has_full_mask()) return {};
  if (is_load_to_lds(*instruction.opcode)) return lane.value_of(mc::Operand::of(mc::named::m0));
  if (!instruction.opcode->is(Flag::ds)) return {};
  const ir::Operand* address = instruction.find(Role::addr);
  return address != nullptr ? lane.value_of(*address) : std::nullopt;
}

/// Each lane fills a dword, or a slot of four.
std::uint32_t bytes_for_each_lane(const isa::Opcode& load) {
  return contains(load.name, "DWORDX") ? 16 : 4;
}

/// From the address register to the first byte of each element that a DS instruction touches.
SmallVector<std::uint32_t, 2> offsets_of(const Instruction& access) {
  const isa::Opcode& opcode = *access.opcode;
  if (opcode.slot_of(Role::offset)) return {static_cast<std::uint32_t>(access.field(Role::offset))};
  // ds_read2 and its like have two offsets, in elements, just before the gds bit.
  const std::optional<unsigned> gds = opcode.slot_of(Role::gds);
  if (!gds) return {};
  const std::uint32_t stride =
      (contains(opcode.name, "_B64") ? 8 : 4) * (contains(opcode.name, "ST64") ? 64 : 1);
  SmallVector<std::uint32_t, 2> offsets;
  for (const unsigned slot : {*gds - 2, *gds - 1}) {
    offsets.push_back(stride * static_cast<std::uint32_t>(access.operands[slot].number()));
  }
  return offsets;
}

}  // namespace

bool is_load_to_lds(const isa::Opcode& opcode) {
  return opcode.kinds.has(isa::Kind::load_to_lds) && !contains(opcode.name, "_STORE_");
}

bool accesses_lds(const Instruction& instruction) {
  const isa::Opcode& opcode = *instruction.opcode;
  return opcode.is(Flag::ds) && (opcode.may_load || opcode.may_store) && !opcode.is(Flag::gws) &&
         instruction.field(Role::gds) == 0;
}

LdsAddresses::LdsAddresses(const ir::Function& function) : function_(function) {
  if (std::ranges::none_of(function.blocks, has_load_to_lds)) return;
  bases_.resize(function.blocks.size());
  analysis::solve_forward<analysis::LaneZeroConstants>(
      function,
      [&](ir::BlockIndex block) { return analysis::LaneZeroConstants::entering(function, block); },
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
          bytes_for_each_lane(*load.opcode) * function_.target().wave_size};
}

SmallVector<std::uint32_t, 2> LdsAddresses::touched_by(ir::Position at) const {
  if (!base_at(at)) return {};
  SmallVector<std::uint32_t, 2> addresses = offsets_of(function_[at]);
  for (std::uint32_t& address : addresses) address += *base_at(at);
  return addresses;
}

}  // namespace wavehone::waits
