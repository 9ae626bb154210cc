// Folds constants, and applies the identities of bitwise operations.
#include <algorithm>
#include <array>

#include "ir/alu.h"
#include "isa/alu_ops.h"
#include "isa/folding.h"
#include "passes/fold/copy_propagation.h"
#include "passes/fold/fold.h"
#include "passes/fold/fold_operand.h"

namespace wavehone::passes {
namespace {

using analysis::DefUse;
using ir::Alu;
using ir::Instruction;
using ir::Operand;
using ir::Position;
using isa::Operation;

std::optional<Instruction> move_of(const Alu& alu, std::uint32_t constant, const DefUse& def_use) {
  return make_constant_move(*alu.destination, std::array{constant}, def_use.function());
}

std::optional<Instruction> move_of(const Alu& alu, const Operand& source, const DefUse& def_use,
                                   Position at) {
  if (const std::optional<std::uint32_t> constant = dword_in(def_use, source, at))
    return move_of(alu, *constant, def_use);
  return make_copy(*alu.destination, source, def_use.function());
}

bool has_clear_high_half(const Operand& value, const DefUse& def_use, Position at) {
  const auto definition = value.is_register() ? def_use.definition(value.reg(), at) : std::nullopt;
  if (!definition) return false;
  const Instruction& producer = def_use.function()[*definition];
  return isa::zeroes_high_half(*producer.opcode) && !producer.is_pinned &&
         producer.operands[0].same_value(value);
}

// v_and_b32 d, 0, x   =>   v_mov_b32 d, 0           v_xor_b32 d, 0, x   =>   v_mov_b32 d, x
std::optional<Instruction> with_identity(const Alu& alu, Operation operation,
                                         std::uint32_t constant, const Operand& other,
                                         const DefUse& def_use, Position at) {
  constexpr std::uint32_t ones = 0xffffffff;
  if ((operation == Operation::bit_and && constant == 0) ||
      (operation == Operation::bit_or && constant == ones)) {
    return move_of(alu, constant, def_use);
  }
  const bool passes_on =
      operation == Operation::bit_and
          ? constant == ones || (constant == 0xffff && has_clear_high_half(other, def_use, at))
          : constant == 0 && (operation == Operation::bit_or || operation == Operation::bit_xor);
  return passes_on ? move_of(alu, other, def_use, at) : std::nullopt;
}

std::optional<Instruction> fold_operation(const Alu& alu, const isa::AluOp& op,
                                          const DefUse& def_use, Position at) {
  const Operand& first = alu.sources[0].value;
  const Operand& second = alu.sources.size() > 1 ? alu.sources[1].value : first;
  const std::optional<std::uint32_t> left = dword_in(def_use, first, at);
  const std::optional<std::uint32_t> right = dword_in(def_use, second, at);
  if (op.operation == Operation::select) {
    return first.same_value(second) || (left && left == right) ? move_of(alu, first, def_use, at)
                                                               : std::nullopt;
  }
  if (left && right) {
    if (op.evaluate == nullptr) return {};
    // `shrink` encodes some constants as a unary operation on an inline constant.
    const bool is_shrunk_constant =
        alu.sources.size() == 1 && first.is_inline() && !def_use.function().is_mir();
    return is_shrunk_constant ? std::nullopt : move_of(alu, op.evaluate(*left, *right, 0), def_use);
  }
  if (left) return with_identity(alu, op.operation, *left, second, def_use, at);
  return right ? with_identity(alu, op.operation, *right, first, def_use, at) : std::nullopt;
}

// v_mov_b32 t, s0
// v_readfirstlane_b32 s1, t   =>   s_mov_b32 s1, s0
std::optional<Instruction> with_uniform_source(const DefUse& def_use, Position at) {
  const Instruction& read = def_use.function()[at];
  const Operand& source = *read.find(mc::Role::src0);
  const auto definition =
      source.is_register() ? def_use.definition(source.reg(), at) : std::nullopt;
  if (!definition || !def_use.same_exec(*definition, at) || read.is_pinned) return {};
  // v_readlane_b32 may name a lane that the move left out.
  if (read.find(mc::Role::src1) != nullptr && !source.reg().is_virtual() &&
      !def_use.has_all_lanes(*definition))
    return {};
  if (const auto constant = constant_in(def_use, source.reg(), at)) {
    return make_constant_move(read.operands[0], *constant, def_use.function());
  }
  for (const Operand& each : equivalents_of(def_use, source.reg(), at)) {
    if (each.is_opaque() || each.reg().is_scalar())
      return make_copy(read.operands[0], each, def_use.function());
  }
  return {};
}

}  // namespace

std::optional<Instruction> simplified(const DefUse& def_use, Position at) {
  const Instruction& instruction = def_use.function()[at];
  if (instruction.opcode->kinds.has(isa::Kind::lane_read)) return with_uniform_source(def_use, at);
  const isa::AluOp* op = instruction.opcode->alu_op;
  if (op == nullptr || EnumSet{Operation::arithmetic, Operation::first_lane}.has(op->operation))
    return {};
  const std::optional<Alu> alu = Alu::of(instruction, *def_use.function().isa);
  const auto is_virtual_use = [](const Operand& each) {
    return each.is_use() && each.reg().is_virtual();
  };
  if (!alu || !alu->destination || alu->clamp ||
      !std::ranges::all_of(instruction.extra_operands(), is_virtual_use) ||
      std::ranges::any_of(alu->sources,
                          [](const ir::Source& each) { return !each.modifiers.empty(); })) {
    return {};
  }
  std::optional<Instruction> move = fold_operation(*alu, *op, def_use, at);
  if (move && instruction.writes(mc::named::scc) && !def_use.is_dead(at, mc::named::scc)) return {};
  return move;
}

}  // namespace wavehone::passes
