// Operands that an instruction can encode, but that some targets execute wrongly. The selector
// never forms them, and each is a rule of `check`.
#pragma once

#include <optional>

#include "ir/instruction.h"
#include "isa/target.h"

namespace wavehone::ir {

struct OperandErratum {
  isa::Architectures targets;
  bool (*concerns)(const isa::Opcode&);
  /// The source at fault, in an instruction whose opcode the erratum concerns.
  std::optional<Register> (*culprit)(const Instruction&, const isa::Target&);
};

namespace errata {

bool is_wide_multiply_add(const isa::Opcode& opcode);
bool is_packed_fma(const isa::Opcode& opcode);
bool is_packed_f32(const isa::Opcode& opcode);
bool writes_lane_mask(const isa::Opcode& opcode);
bool is_scalar_load(const isa::Opcode& opcode);
bool is_ordered_count(const isa::Opcode& opcode);
bool is_block_load(const isa::Opcode& opcode);

std::optional<Register> source_in_result(const Instruction& instruction, const isa::Target& target);
std::optional<Register> high_second_factor(const Instruction& fma, const isa::Target& target);
std::optional<Register> high_scalar_dword(const Instruction& packed, const isa::Target& target);
std::optional<Register> value_in_lane_mask(const Instruction& instruction,
                                           const isa::Target& target);
std::optional<Register> replayed_address(const Instruction& load, const isa::Target& target);

/// The first part of the result is forwarded to the instruction's own second part.
inline constexpr OperandErratum mad64_overlap{isa::Architecture::gfx11_0, is_wide_multiply_add,
                                              source_in_result};
/// The low product is sometimes dropped.
inline constexpr OperandErratum packed_fma_op_sel{isa::Architecture::gfx950, is_packed_fma,
                                                  high_second_factor};
/// Both halves get the first SGPR of a pair, whatever op_sel says.
inline constexpr OperandErratum packed_scalar_pair{isa::Architecture::gfx12_5, is_packed_f32,
                                                   high_scalar_dword};
/// A wave64 instruction issues in two passes, and the first writes the low half of the mask.
inline constexpr OperandErratum wave64_mask_overlap{isa::on::rdna, writes_lane_mask,
                                                    value_in_lane_mask};
/// A load of several dwords may deliver some of them, fault, and be replayed.
inline constexpr OperandErratum xnack_load_overlap{
    isa::on::gfx9 | isa::on::gfx10_1 | isa::on::gfx12_5, is_scalar_load, replayed_address};
/// A rejected request may write its destination before it is replayed.
inline constexpr OperandErratum ordered_count_overlap{isa::on::gfx11, is_ordered_count,
                                                      source_in_result};
/// A block load moves its dwords one by one, and must not load into its own address.
inline constexpr OperandErratum block_load_overlap{isa::on::gfx12, is_block_load, source_in_result};

}  // namespace errata

bool meets_operand_erratum(const Instruction& instruction, const isa::Target& target);

}  // namespace wavehone::ir
