#include "ir/vopd.h"

#include <llvm/ADT/STLExtras.h>

#include "ir/encoding/select.h"
#include "isa/vopd.h"

namespace wavehone::ir {
namespace {

// Source: RDNA3 ISA, 7.6; RDNA4 ISA, 7.8. A half reads at most one SGPR, and the mask of v_cndmask
// counts. LLVM limits only the sum of both halves.
bool reads_two_sgprs(const Instruction& half) {
  const Operand& source = *half.find(Role::src0);
  return is(half, isa::Kind::takes_lane_mask) && source.is_register() && source.reg().is_scalar();
}

}  // namespace

std::vector<Instruction> split_vopd(const Instruction& instruction, const Function& function) {
  const auto halves = isa::dual_halves(*instruction.opcode, *function.isa);
  if (!halves || instruction.is_pinned || function.is_mir()) return {instruction};

  std::vector<Instruction> parts;
  std::size_t next = halves->size();
  for (const isa::Opcode* opcode : *halves) {
    Operands operands{instruction.operands[parts.size()]};
    while (operands.size() < opcode->slots.size()) operands.push_back(instruction.operands[next++]);
    parts.push_back(Instruction::make(*opcode, operands));
  }
  return parts;
}

// Source: RDNA3 ISA, 7.6. The halves share three read ports, and two write ports.
SmallVector<BankConflict, 3> bank_conflicts(const Instruction& x, const Instruction& y) {
  enum Port : std::uint8_t { result, first, second, addend };
  constexpr std::array banks{2U, 4U, 4U, 2U};
  // v_fmamk reads its VGPR addend through the third port, though LLVM names it src1. An addend that
  // is tied to the result can conflict only with such a one.
  const auto slot_at = [](const Instruction& half, Port port) -> std::optional<unsigned> {
    const isa::Opcode& opcode = *half.opcode;
    const bool has_literal_factor =
        opcode.slot_of(Role::literal).value_or(~0U) < opcode.slot_of(Role::src1).value_or(0);
    if (port == result) return 0;
    if (port == first) return opcode.slot_of(Role::src0);
    if (port == second) return has_literal_factor ? std::nullopt : opcode.slot_of(Role::src1);
    return opcode.slot_of(has_literal_factor ? Role::src1 : Role::src2);
  };
  SmallVector<BankConflict, 3> conflicts;
  for (const Port port : {result, first, second, addend}) {
    const std::optional<unsigned> in_x = slot_at(x, port);
    const std::optional<unsigned> in_y = slot_at(y, port);
    if (!in_x || !in_y) continue;
    const Operand& left = x.operands[*in_x];
    const Operand& right = y.operands[*in_y];
    const auto is_vector = [](const Operand& each) {
      return each.is_register() && each.reg().is_vector();
    };
    if (is_vector(left) && is_vector(right) &&
        left.reg().index() % banks[port] == right.reg().index() % banks[port])
      conflicts.push_back({*in_x, *in_y, banks[port]});
  }
  return conflicts;
}

std::optional<Instruction> join_vopd(const Instruction& x, const Instruction& y,
                                     const Function& function) {
  if (reads_two_sgprs(x) || reads_two_sgprs(y)) return {};
  const isa::Opcode* dual = bank_conflicts(x, y).empty()
                                ? isa::dual_opcode(*x.opcode, *y.opcode, *function.isa)
                                : nullptr;
  if (dual == nullptr) return {};
  Operands operands{x.operands[0], y.operands[0]};
  for (const Instruction* half : {&x, &y})
    llvm::append_range(operands, half->explicit_operands().subspan(1));
  Instruction joined = Instruction::make(*dual, std::move(operands));
  return is_legal(joined, function) ? std::optional(std::move(joined)) : std::nullopt;
}

}  // namespace wavehone::ir
