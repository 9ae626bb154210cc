// Keeps MIR values that go from AGPRs to AGPRs from passing through VGPRs.
#include <algorithm>
#include <ranges>

#include "ir/editor.h"
#include "ir/encoding/select.h"
#include "isa/alu_ops.h"
#include "mc/register_classes.h"
#include "passes/fold/copy_propagation.h"
#include "passes/fold/fold.h"
#include "passes/fold/fold_operand.h"

namespace wavehone::passes {
namespace {

using analysis::VirtualRegisters;
using ir::Instruction;
using ir::Operand;
using ir::Position;
using mc::Bank;
using mc::Register;

bool is_virtual(const Operand& operand, Bank bank) {
  return operand.is_register() && operand.reg().is_virtual() && operand.reg().bank == bank;
}

/// The AGPRs that `input` is a copy of.
std::optional<Operand> agpr_behind(const Operand& input, const ir::Function& function,
                                   const VirtualRegisters& virtuals) {
  const auto at = input.is_register() ? virtuals.only_definition(input.reg()) : std::nullopt;
  const auto source =
      at && is_copy(function[*at]) ? copied_from(function[*at], input.reg()) : std::nullopt;
  return source && is_virtual(*source, Bank::agpr) && virtuals.only_definition(source->reg())
             ? source
             : std::nullopt;
}

/// Where a new instruction can follow the one at `at`.
std::optional<Position> place_after(Position at, const ir::Function& function) {
  const std::vector<Instruction>& code = function.blocks[at.block].instructions;
  if (function[at].is_pinned || function[at].opcode->is_terminator) return {};
  for (++at.index; at.index < code.size() && code[at.index].opcode->generic == isa::Generic::phi;)
    ++at.index;
  return at;
}

class AgprPromoter {
 public:
  explicit AgprPromoter(ir::Function& function)
      : editor_(function), function_(function), virtuals_(function) {}

  bool run() && {
    function_.for_each_position([&](Position at) {
      const Instruction& instruction = function_[at];
      const bool is_phi = instruction.opcode->generic == isa::Generic::phi;
      if (instruction.is_pinned ||
          (!is_phi && instruction.opcode->generic != isa::Generic::reg_sequence))
        return;
      if (is_virtual(instruction.operands[0], Bank::vgpr) && is_profitable(at, is_phi))
        move_to_agprs(at);
    });
    for (auto& [at, copy] : std::views::reverse(added_)) editor_.insert(at, std::move(copy));
    editor_.commit();
    editor_.clear_kills(extended_);
    return !added_.empty();
  }

 private:
  /// A PHI needs one input from AGPRs: the others come from outside its loop, and are copied once.
  /// A sequence needs them all, and only readers that can take AGPRs.
  [[nodiscard]] bool is_profitable(Position at, bool is_phi) const {
    const Instruction& instruction = function_[at];
    std::size_t from_agprs = 0;
    for (std::size_t index = 1; index < instruction.operands.size(); index += 2) {
      const Operand& input = instruction.operands[index];
      if (agpr_behind(input, function_, virtuals_)) {
        ++from_agprs;
        continue;
      }
      const auto definition =
          is_virtual(input, Bank::vgpr) ? virtuals_.only_definition(input.reg()) : std::nullopt;
      if (!is_phi || !definition || !place_after(*definition, function_)) return false;
    }
    const auto stores = [&](Position reader) { return function_[reader].opcode->may_store; };
    return from_agprs > 0 && agpr_class_of(instruction.operands[0].reg()) &&
           (is_phi || (function_.target().has(isa::Feature::unified_register_file) &&
                       std::ranges::all_of(virtuals_.uses(instruction.operands[0].reg()), stores)));
  }

  [[nodiscard]] std::optional<mc::ClassId> agpr_class_of(Register value) const {
    return mc::class_in_other_bank(*function_.virtual_classes[value.virtual_id]);
  }

  Operand new_agprs_like(Register value) {
    return Operand::of(editor_.add_virtual_register(agpr_class_of(value)));
  }

  // d = PHI x, a_copy              t = COPY x
  //                          =>    n = PHI t, a
  //                                d = COPY n
  void move_to_agprs(Position at) {
    const Instruction& gather = function_[at];
    const Operand result = gather.operands[0];
    for (std::size_t index = 1; index < gather.operands.size(); index += 2) {
      const Operand input = gather.operands[index];
      if (const std::optional<Operand> source = agpr_behind(input, function_, virtuals_)) {
        editor_.set_operand(at, index, *source);
        extended_.push_back(source->reg());
        continue;
      }
      const Operand copy = new_agprs_like(result.reg());
      added_.emplace_back(*place_after(*virtuals_.only_definition(input.reg()), function_),
                          *make_copy(copy, Operand::of(input.reg()), function_));
      editor_.set_operand(at, index, copy);
    }
    const Operand gathered = new_agprs_like(result.reg());
    editor_.set_operand(at, 0, {gathered, ir::OperandFlag::definition});
    added_.emplace_back(*place_after(at, function_), *make_copy(result, gathered, function_));
  }

  ir::Editor editor_;
  const ir::Function& function_;
  VirtualRegisters virtuals_;
  std::vector<std::pair<Position, Instruction>> added_;
  std::vector<Register> extended_;
};

}  // namespace

bool promote_to_agprs(ir::Function& function) {
  const auto is_of_agprs = [](std::optional<mc::ClassId> id) {
    return id && mc::describe(*id).banks == Bank::agpr;
  };
  return std::ranges::any_of(function.virtual_classes, is_of_agprs) && AgprPromoter(function).run();
}

void select_accumulator_copies(ir::Function& function) {
  function.for_each_position([&](Position at) {
    const Instruction& copy = function[at];
    if (!is_copy(copy) || copy.opcode->kinds.has({isa::Kind::valu, isa::Kind::salu})) return;
    const Operand& to = copy.operands[0];
    const Operand& from = copy.operands[1];
    const bool crosses = (is_virtual(to, Bank::agpr) && is_virtual(from, Bank::vgpr)) ||
                         (is_virtual(to, Bank::vgpr) && is_virtual(from, Bank::agpr));
    const isa::Opcode* opcode =
        crosses ? isa::register_move(*function.isa, to.reg().bank, from.reg().bank) : nullptr;
    if (opcode == nullptr || to.reg().halves != 2) return;
    Instruction move = Instruction::make(*opcode, {to, from});
    if (ir::is_legal(move, function)) ir::Editor(function).replace(at, std::move(move));
  });
}

}  // namespace wavehone::passes
