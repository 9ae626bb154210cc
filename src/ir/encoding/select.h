// The one place that knows which encodings are legal.
#pragma once

#include <optional>
#include <vector>

#include "ir/alu.h"
#include "ir/module.h"

namespace wavehone::ir {

/// Every legal instruction of `function`'s target that does what `alu` says. Those that keep the
/// order of the sources come first.
std::vector<Instruction> encodings(const Alu& alu, const Function& function);

/// The first of the smallest `encodings`, if it has fewer than `below_bytes`.
std::optional<Instruction> smallest_encoding(const Alu& alu, const Function& function,
                                             unsigned below_bytes = ~0U);

/// The first of the `encodings` that agrees with `alu`'s operation in being VOP3 and in being SOPK.
std::optional<Instruction> like_encoding(const Alu& alu, const Function& function);

/// An image instruction whose separate addresses are neighbours, with one tuple in their place.
std::optional<Instruction> contiguous_encoding(const Instruction& image, const Function& function);

/// Whether `opcode` may name registers of `bank` on `target`. LLVM's register classes do not say:
/// they are those of the newest target that has the opcode.
bool has_bank(Bank bank, const isa::Opcode& opcode, const isa::Target& target);

/// An instruction has one bit for the bank of all its data slots: those of a memory access, or an
/// MFMA's srcC and destination.
bool is_data_slot(const isa::Opcode& opcode, unsigned slot);

/// The registers that could replace the physical vector register in one slot.
struct RegisterRule {
  EnumSet<Bank> banks;  ///< in one bank form or another
  bool is_even = false;
};
RegisterRule register_rule(const Instruction& instruction, unsigned slot, const Function& function);

/// `opcode` with these explicit operands, or else the bank form of it that takes them.
std::optional<Instruction> in_any_bank_form(const isa::Opcode& opcode, const Operands& operands,
                                            const Function& function);

/// Whether the hardware can run `instruction`, of any kind, with these operands.
bool is_legal(const Instruction& instruction, const Function& function);

}  // namespace wavehone::ir
