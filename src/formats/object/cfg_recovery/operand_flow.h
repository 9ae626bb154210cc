// What a machine instruction does with the values that it reads.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "ir/instruction.h"
#include "isa/constants.h"
#include "isa/names.h"
#include "support/text.h"

namespace wavehone::formats::flow {

using ir::Flag;
using ir::Instruction;
using ir::Operand;
using ir::Register;
using ir::Role;
using isa::Kind;
using isa::Trait;

enum class Handling : std::uint8_t {
  copy,       ///< each dword of its result is a constant, or one of its sources unchanged
  memory,     ///< a load, a store or an atomic
  indexed,    ///< a copy to or from a register that M0 selects
  compare,    ///< its result is a condition
  lane_mask,  ///< combines a scalar with EXEC
  split,      ///< shifts a pair right, which is how compilers take its high half
  arithmetic,
};

/// From one dword register to another. A select has a copy for each of its choices.
struct Copy {
  Register from;
  Register to;
};

/// A load or a store of consecutive dwords.
struct PlainAccess {
  Register data;
  std::int64_t offset = 0;  ///< in bytes, from the address in its registers
};

inline constexpr std::string_view selects = "S_CSELECT_B32 S_CSELECT_B64 V_CNDMASK_B32";
inline constexpr std::string_view conditional_moves = "S_CMOV_B32 S_CMOV_B64";
inline constexpr std::string_view wide_right_shifts = "S_LSHR_B64 V_LSHRREV_B64";
inline constexpr std::string_view exchanges =
    "V_SWAP_B32 V_PERMLANE16_SWAP_B32 V_PERMLANE32_SWAP_B32";

inline constexpr std::array address_roles{Role::vaddr, Role::saddr, Role::addr,
                                          Role::srsrc, Role::sbase, Role::soffset};

inline bool is_one_of(const isa::Opcode& opcode, std::string_view operations) {
  return has_word(operations, isa::operation_of(opcode.name));
}

inline bool permutes_through_lds(const isa::Opcode& opcode) {
  return opcode.has(Trait::crosses_lanes) && !opcode.may_load && !opcode.may_store;
}

inline bool only_copies(const isa::Opcode& opcode) {
  if (opcode.is(Flag::sdwa)) return false;
  return opcode.traits.has({Trait::is_move, Trait::copies_accumulator, Trait::moves_pair}) ||
         opcode.kinds.has({Kind::lane_read, Kind::lane_write, Kind::permlane}) ||
         permutes_through_lds(opcode) || is_one_of(opcode, selects) ||
         is_one_of(opcode, conditional_moves) || is_one_of(opcode, exchanges);
}

/// Of an instruction that is no VOPD pair.
inline Handling handling_of(const Instruction& instruction) {
  const isa::Opcode& opcode = *instruction.opcode;
  if (only_copies(opcode)) return Handling::copy;
  if (opcode.may_load || opcode.may_store || opcode.is(Flag::smem)) return Handling::memory;
  if (opcode.has(Trait::relative_registers)) return Handling::indexed;
  if (opcode.kinds.has(Kind::compare) || opcode.is(Flag::sopc)) return Handling::compare;
  if (is_one_of(opcode, wide_right_shifts)) return Handling::split;
  const bool reads_exec = opcode.is(Flag::salu) && instruction.reads(mc::named::exec);
  return reads_exec ? Handling::lane_mask : Handling::arithmetic;
}

/// Of an instruction whose handling is `copy`.
inline SmallVector<Copy, 4> copies_of(const Instruction& instruction) {
  const isa::Opcode& opcode = *instruction.opcode;
  if (!instruction.operands[0].is_register()) return {};
  const Register result = instruction.operands[0].reg();
  SmallVector<Copy, 4> copies;
  const auto add = [&](const Operand* source, unsigned from, Register to) {
    if (source != nullptr && source->is_register() && from < source->reg().dwords())
      copies.push_back({source->reg().element(from), to});
  };
  if (opcode.has(Trait::moves_pair)) {
    constexpr std::int64_t op_sel = 4;
    const auto half = [&](Role role) { return (instruction.field(role) & op_sel) != 0 ? 1U : 0U; };
    add(instruction.find(Role::src0), half(Role::src0_modifiers), result.element(0));
    add(instruction.find(Role::src1), half(Role::src1_modifiers), result.element(1));
  } else if (is_one_of(opcode, exchanges)) {
    add(&instruction.operands[1], 0, result);
    add(&instruction.operands[0], 0, instruction.operands[1].reg());
  } else if (permutes_through_lds(opcode)) {
    add(instruction.find(opcode.slot_of(Role::data0) ? Role::data0 : Role::addr), 0, result);
  } else {
    for (unsigned dword = 0; dword < result.dwords(); ++dword) {
      add(instruction.find(Role::src0), dword, result.element(dword));
      if (is_one_of(opcode, selects))
        add(instruction.find(Role::src1), dword, result.element(dword));
    }
  }
  return copies;
}

/// The lane that `v_readlane` or `v_writelane` selects, if that is a constant.
inline std::optional<std::uint8_t> selected_lane(const Instruction& instruction) {
  constexpr unsigned max_lanes = 64;
  if (!instruction.opcode->kinds.has({Kind::lane_read, Kind::lane_write})) return {};
  const Operand* lane = instruction.find(Role::src1);
  if (lane == nullptr || !lane->is_constant()) return {};
  return static_cast<std::uint8_t>(*isa::delivered_bits(*lane, mc::ValueType::int32) % max_lanes);
}

/// Whether an operand takes `value` as a source. Bits that a destination keeps do not count.
inline bool has_source(const Instruction& instruction, Register value) {
  const auto& slots = instruction.opcode->slots;
  for (std::size_t index = 0; index < slots.size(); ++index) {
    const Operand& operand = instruction.operands[index];
    const bool is_kept = slots[index].role == Role::old || slots[index].role == Role::vdst_in;
    if (operand.is_use() && operand.overlaps(value) && !is_kept) return true;
  }
  return false;
}

/// Whether `value` is part of the address of a memory instruction.
inline bool has_in_address(const Instruction& instruction, Register value) {
  return std::ranges::any_of(address_roles, [&](Role role) {
    const Operand* operand = instruction.find(role);
    return operand != nullptr && operand->overlaps(value);
  });
}

inline std::optional<PlainAccess> plain_access(const Instruction& instruction) {
  const isa::Opcode& opcode = *instruction.opcode;
  if (opcode.may_load == opcode.may_store || !opcode.slot_of(Role::offset)) return {};
  const Operand* data = opcode.may_load
                            ? instruction.operands.begin()
                            : instruction.find(opcode.is(Flag::ds) ? Role::data0 : Role::vdata);
  if (data == nullptr || !data->is_register() || data->is_definition() != opcode.may_load)
    return {};
  return PlainAccess{data->reg(), instruction.field(Role::offset)};
}

/// Whether two memory instructions name one address space, and the same address but for its offset.
inline bool have_same_base(const Instruction& first, const Instruction& second) {
  constexpr mc::Flags spaces{Flag::ds,     Flag::smem,    Flag::flat,
                             Flag::global, Flag::scratch, Flag::mubuf};
  return (first.opcode->flags & spaces) == (second.opcode->flags & spaces) &&
         std::ranges::all_of(address_roles, [&](Role role) {
           const Operand* left = first.find(role);
           const Operand* right = second.find(role);
           return left != nullptr && right != nullptr ? left->same_value(*right) : left == right;
         });
}

}  // namespace wavehone::formats::flow
