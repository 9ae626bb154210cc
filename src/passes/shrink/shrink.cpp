#include "passes/shrink/shrink.h"

#include <algorithm>
#include <set>

#include "analysis/gpr_indexing.h"
#include "analysis/virtual_registers.h"
#include "ir/editor.h"
#include "ir/encoding/select.h"
#include "isa/constants.h"

namespace wavehone::passes {
namespace {

using ir::Alu;
using ir::Instruction;

// s_and_b32 s0, s0, 0xfffffeff   =>   s_bitset0_b32 s0, 8
// v_mov_b32 v0, 0x80000000       =>   v_bfrev_b32 v0, 1
template <typename Query>
std::optional<Instruction> with_other_constant(Alu alu, const ir::Function& function,
                                               Query is_scc_read) {
  if (alu.sources.size() == 2 && alu.sources[0].value.is_literal()) {
    const std::optional<Alu> swapped = alu.commuted(*function.isa);
    if (!swapped) return {};
    alu = *swapped;
  }
  if (alu.sources.empty() || !alu.sources.back().value.is_literal()) return {};
  const auto constant = static_cast<std::uint32_t>(alu.sources.back().value.number());

  for (const isa::ConstantForm& form : function.isa->forms(*alu.operation).constant_forms) {
    const std::optional<std::uint32_t> changed = isa::changed(constant, form.change);
    if (!changed || (!form.same_scc && is_scc_read())) continue;
    Alu other = alu;
    other.operation = form.opcode;
    other.sources.back().value = *isa::constant_delivering(*changed, mc::ValueType::int32);
    std::optional<Instruction> found = ir::smallest_encoding(other, function);
    if (found && !found->has_literal()) return found;
  }
  return {};
}

class Shrinker {
 public:
  Shrinker(const ir::Function& function, analysis::AnalysisManager& analyses)
      : function_(function), analyses_(analyses), indexing_(function), virtuals_(function) {}

  [[nodiscard]] std::optional<Instruction> smaller(ir::Position at) const {
    const Instruction& instruction = function_[at];
    if (instruction.size <= 4) return {};
    if (instruction.opcode->has(isa::Trait::relative_registers) ||
        (instruction.opcode->is_vector_alu() && indexing_.may_be_on(at))) {
      return {};  // which register is meant depends on its place in the instruction
    }
    if (instruction.opcode->is_image()) return ir::contiguous_encoding(instruction, function_);

    const std::optional<Alu> alu = Alu::of(instruction, *function_.isa);
    if (!alu) return {};
    if (function_.is_ssa()) return before_allocation(*alu, instruction);
    const auto is_gain = [&](const std::optional<Instruction>& other) {
      return other && other->size < instruction.size && !drops_needed_literal(instruction, *other);
    };
    std::optional<Instruction> best = ir::smallest_encoding(*alu, function_, instruction.size);
    if (!is_gain(best)) best.reset();
    if (best && best->size == 4) return best;
    std::optional<Instruction> other = with_other_constant(*alu, function_, [&] {
      // Neither VGPR indexing nor VSKIP affects SCC, so this holds for any function.
      return !analyses_.get<analysis::DefUse>().is_dead(at, mc::named::scc);
    });
    return is_gain(other) ? other : best;
  }

 private:
  /// While registers are virtual, other passes still look for constants and fold operands. So
  /// constants stay plain moves, and VOP3 stays on targets where it takes a literal.
  [[nodiscard]] std::optional<Instruction> before_allocation(const Alu& alu,
                                                             const Instruction& instruction) const {
    const bool is_vector = alu.operation->is_vector_alu();
    if (!is_vector && alu.destination && alu.destination->reg().is_virtual()) return {};
    std::optional<Instruction> best = ir::smallest_encoding(alu, function_, instruction.size);
    if (!best || !is_vector) return best;
    if (std::optional<Instruction> folded = with_folded_constant(*best)) return folded;
    return function_.target().has(isa::Feature::vop3_literal) ? std::nullopt : best;
  }

  // t = v_mov_b32 0x1234
  // d = v_add_f32_e32 t, b         =>   d = v_add_f32_e32 0x1234, b
  [[nodiscard]] std::optional<Instruction> with_folded_constant(
      const Instruction& instruction) const {
    std::optional<Alu> alu = Alu::of(instruction, *function_.isa);
    for (unsigned tries = 0; alu && !alu->sources.empty() && tries < 2; ++tries) {
      Alu folded = *alu;
      if (const std::optional<mc::Operand> constant = constant_in(alu->sources[0])) {
        folded.sources[0].value = *constant;
        std::optional<Instruction> found = ir::smallest_encoding(folded, function_);
        if (found && !found->opcode->is_long()) return found;
      }
      alu = alu->commuted(*function_.isa);
    }
    return {};
  }

  /// The constant that a 32-bit move is the only one to put into `source`.
  [[nodiscard]] std::optional<mc::Operand> constant_in(const ir::Source& source) const {
    if (!source.value.is_register() || source.value.reg().halves != 2) return {};
    const std::optional<ir::Position> at = virtuals_.only_definition(source.value.reg());
    if (!at) return {};
    const Instruction& move = function_[*at];
    if (!move.opcode->has(isa::Trait::is_move) || move.opcode->slots.size() != 2 ||
        !move.operands[0].is(source.value.reg()) || !move.operands[1].is_constant()) {
      return {};
    }
    return isa::constant_written_as(isa::written_number(move.operands[1], mc::ValueType::int32),
                                    {.type = source.type, .takes_inline = true});
  }

  /// On some targets a VALU instruction with a literal is what ends a hazard.
  [[nodiscard]] bool drops_needed_literal(const Instruction& before,
                                          const Instruction& after) const {
    const isa::Target& target = function_.target();
    return target.has(isa::Feature::mask_write_hazard) && target.wave_size == 64 &&
           before.opcode->is_vector_alu() && before.has_literal() && !after.has_literal();
  }

  const ir::Function& function_;
  analysis::AnalysisManager& analyses_;
  analysis::GprIndexing indexing_;
  analysis::VirtualRegisters virtuals_;
};

/// Erases the definitions of the `candidates` that are virtual, unread and defined only by moves.
void drop_unread_moves(ir::Function& function, const std::vector<mc::Register>& candidates) {
  if (candidates.empty()) return;
  const analysis::VirtualRegisters virtuals(function);
  std::set<ir::Position> dead;
  for (const mc::Register candidate : candidates) {
    if (!candidate.is_virtual() || !virtuals.uses(candidate).empty()) continue;
    const auto writes_other = [&](const ir::Operand& operand) {
      return operand.is_definition() && operand.reg().virtual_id != candidate.virtual_id;
    };
    const auto can_go = [&](ir::Position at) {
      const Instruction& move = function[at];
      return move.opcode->has(isa::Trait::is_move) && !move.is_pinned &&
             std::ranges::none_of(move.operands, writes_other);
    };
    const std::span<const ir::Position> definitions = virtuals.definitions(candidate);
    if (std::ranges::all_of(definitions, can_go))
      dead.insert(definitions.begin(), definitions.end());
  }
  ir::Editor(function).erase_all(std::vector(dead.begin(), dead.end()));
}

void shrink_encodings(ir::Function& function, Context& context,
                      std::vector<mc::Register> candidates) {
  std::vector<std::pair<ir::Position, Instruction>> replacements;
  const Shrinker shrinker(function, context.analyses);
  function.for_each_position([&](ir::Position at) {
    if (auto smaller = shrinker.smaller(at)) replacements.emplace_back(at, std::move(*smaller));
  });
  for (auto& [at, smaller] : replacements) {
    for (const ir::Operand& operand : function[at].explicit_operands()) {
      if (operand.is_use() && operand.reg().is_virtual()) candidates.push_back(operand.reg());
    }
    ir::Editor(function).replace(at, std::move(smaller));
  }
  drop_unread_moves(function, candidates);
}

}  // namespace

void shrink(ir::Function& function, Context& context) {
  const bool has_moved_masks = move_masks_to_vcc(function, context.analyses);
  std::vector<mc::Register> temporaries = form_swaps(function);
  if (has_moved_masks || !temporaries.empty()) context.needs_another_round = true;
  shrink_encodings(function, context, std::move(temporaries));
}

void shrink_encodings_only(ir::Function& function, Context& context) {
  shrink_encodings(function, context, {});
}

bool shrinks_to(const Instruction& longer, const Instruction& shorter,
                const ir::Function& function) {
  const auto is_shorter = [&](const std::optional<Instruction>& other) {
    return other && other->opcode == shorter.opcode &&
           std::ranges::equal(
               other->explicit_operands(), shorter.explicit_operands(),
               [](const auto& left, const auto& right) { return left.same_value(right); });
  };
  const std::optional<Alu> alu = Alu::of(longer, *function.isa);
  return alu && (is_shorter(ir::smallest_encoding(*alu, function)) ||
                 is_shorter(with_other_constant(*alu, function, [] { return false; })));
}

}  // namespace wavehone::passes
