// Keeps MIR values that end in AGPRs from passing through VGPRs.
#include <algorithm>
#include <ranges>

#include "ir/editor.h"
#include "isa/alu_ops.h"
#include "isa/constants.h"
#include "mc/register_classes.h"
#include "passes/fold/copy_propagation.h"
#include "passes/fold/fold.h"
#include "passes/fold/fold_operand.h"

namespace wavehone::passes {
namespace {

using analysis::DefUse;
using analysis::VirtualRegisters;
using ir::Instruction;
using ir::Operand;
using ir::Position;
using mc::Bank;
using mc::Register;

/// The AGPRs that `input` is a copy of.
std::optional<Operand> agpr_behind(const Operand& input, const ir::Function& function,
                                   const VirtualRegisters& virtuals) {
  const auto at = input.is_register() ? virtuals.only_definition(input.reg()) : std::nullopt;
  const auto source =
      at && is_copy(function[*at]) ? copied_from(function[*at], input.reg()) : std::nullopt;
  return source && is_virtual_in(*source, Bank::agpr) && virtuals.only_definition(source->reg())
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
      if (is_virtual_in(instruction.operands[0], Bank::vgpr) && is_profitable(at, is_phi))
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
          is_virtual_in(input, Bank::vgpr) ? virtuals_.only_definition(input.reg()) : std::nullopt;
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

bool has_agprs(const ir::Function& function) {
  return std::ranges::any_of(function.virtual_classes, [](std::optional<mc::ClassId> id) {
    return id && mc::describe(*id).banks == Bank::agpr;
  });
}

/// The inline constant that an element of the sequence at `at` holds.
std::optional<Operand> inline_element(const Operand& element, Position at, const DefUse& def_use) {
  const std::optional<std::uint32_t> bits = dword_in(def_use, element, at);
  return bits ? isa::inline_delivering(*bits, mc::ValueType::int32) : std::nullopt;
}

/// Whether assembling the tuple at `at` in AGPRs saves a tuple of other registers. Elements that
/// are cut from tuples are the register coalescer's to place.
bool gains_from_agprs(Position at, const DefUse& def_use) {
  const ir::Function& function = def_use.function();
  const Instruction& sequence = function[at];
  bool gains = false;
  for (std::size_t index = 1; index < sequence.operands.size(); index += 2) {
    const Register element = sequence.operands[index].reg();
    if (!element.is_virtual() || element.halves % 2 != 0 || element.bank == Bank::unknown ||
        !def_use.definition(element, at))
      return false;
    gains = gains || (element.bank != Bank::agpr &&
                      element == function.virtual_register(element.virtual_id));
  }
  return gains;
}

/// The `REG_SEQUENCE` that makes the tuple which the copy at `copy` reads, if it gains from AGPRs.
std::optional<Position> sequence_behind(Position copy, const DefUse& def_use) {
  constexpr unsigned max_chain = 16;
  const ir::Function& function = def_use.function();
  const unsigned halves = function[copy].operands[0].reg().halves;
  Position at = copy;
  for (unsigned step = 0; step < max_chain && is_copy(function[at]); ++step) {
    const Operand& source = function[at].operands[1];
    if (!source.is_register() || !source.reg().is_virtual() || source.reg().halves != halves ||
        source.flags.has(ir::OperandFlag::undef))
      return {};
    const std::optional<Position> definition = def_use.definition(source.reg(), at);
    // After a loop, an SGPR has the value of the wave's last iteration and not of the lane's.
    if (!definition || !function[*definition].operands[0].is(source.reg()) ||
        def_use.leaves_loop(*definition, copy))
      return {};
    at = *definition;
  }
  const Instruction& found = function[at];
  const bool is_sequence = found.opcode->generic == isa::Generic::reg_sequence &&
                           !is_virtual_in(found.operands[0], Bank::agpr) &&
                           copied_from(found, found.operands[0].reg().element(0));
  return is_sequence && gains_from_agprs(at, def_use) ? std::optional(at) : std::nullopt;
}

// t = REG_SEQUENCE zero, x            z = V_ACCVGPR_WRITE_B32 0
// a = COPY t                     =>   a = REG_SEQUENCE z, x
Instruction in_agprs(Position copy, Position sequence, const DefUse& def_use, ir::Editor& editor) {
  const ir::Function& function = editor.function();
  const isa::Opcode& write = *isa::register_move(*function.isa, Bank::agpr, Bank::vgpr);
  Instruction result = function[sequence];
  result.operands.set(0, function[copy].operands[0]);
  for (std::size_t index = 1; index < result.operands.size(); index += 2) {
    const auto constant = inline_element(result.operands[index], sequence, def_use);
    if (!constant) continue;
    const Operand element = Operand::of(editor.add_virtual_register(write.slots[0].registers));
    editor.insert(copy, Instruction::make(write, {element, *constant}));
    result.operands.set(index, element);
  }
  return result;
}

}  // namespace

bool promote_to_agprs(ir::Function& function) {
  return has_agprs(function) && AgprPromoter(function).run();
}

bool assemble_in_agprs(ir::Function& function, analysis::AnalysisManager& analyses) {
  if (!has_agprs(function) || isa::register_move(*function.isa, Bank::agpr, Bank::vgpr) == nullptr)
    return false;
  const DefUse& def_use = analyses.get<DefUse>();
  std::vector<std::pair<Position, Position>> copies;
  function.for_each_position([&](Position at) {
    if (!is_copy(function[at]) || !is_virtual_in(function[at].operands[0], Bank::agpr)) return;
    if (const std::optional<Position> sequence = sequence_behind(at, def_use))
      copies.emplace_back(at, *sequence);
  });
  // An edited copy is no longer followed, so every sequence is built before any is placed.
  ir::Editor editor(function);
  std::vector<Instruction> sequences;
  std::vector<Register> extended;
  for (const auto& [copy, sequence] : copies) {
    sequences.push_back(in_agprs(copy, sequence, def_use, editor));
    ir::for_each_read(sequences.back(), [&](Register each) { extended.push_back(each); });
  }
  for (std::size_t index = 0; index < copies.size(); ++index)
    editor.overwrite(copies[index].first, std::move(sequences[index]));
  editor.commit();
  editor.clear_kills(extended);
  return !copies.empty();
}

}  // namespace wavehone::passes
