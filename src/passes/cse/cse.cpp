// v_lshlrev_b32 v2, 4, v1          v_lshlrev_b32 v2, 4, v1
// ...                        =>    ...
// v_lshlrev_b32 v3, 4, v1          v_mov_b32     v3, v2
//
// Local value numbering. The second instruction is erased if it writes the first one's register. If
// not, it becomes a copy, which `fold` then propagates.
#include "passes/cse/cse.h"

#include <algorithm>
#include <bit>
#include <unordered_map>

#include <llvm/ADT/Hashing.h>

#include "ir/editor.h"
#include "passes/dce/dce.h"
#include "passes/fold/copy_propagation.h"

namespace wavehone::passes {
namespace {

using ir::Instruction;
using ir::Position;
using mc::Register;

/// Whether the instruction's one result is a function of its sources, lane by lane.
bool is_expression(const Instruction& instruction) {
  const std::span<const ir::Operand> operands = instruction.operands;
  const auto is_volatile = [](const ir::Operand& each) {
    return each.is_use() && each.reg().is_scalar() &&
           each.reg().index() > mc::named::src_scc.index();
  };
  return is_pure(instruction) && !operands.empty() && operands[0].is_definition() &&
         std::ranges::count_if(operands, &ir::Operand::is_definition) == 1 &&
         (operands[0].reg().is_vector() ||
          operands[0].reg().end_index() <= mc::named::vcc.end_index()) &&
         operands[0].reg().halves > 1 && !instruction.reads(operands[0].reg()) &&
         !ir::reads_inactive_lanes(instruction) && std::ranges::none_of(operands, is_volatile) &&
         !instruction.opcode->is(isa::Flag::dpp) &&
         !is(instruction, {isa::Kind::get_register, isa::Kind::interpolation});
}

std::size_t hash_of(const Instruction& instruction) {
  llvm::hash_code hash = llvm::hash_value(instruction.opcode->id);
  for (const ir::Operand& each : instruction.explicit_operands().subspan(1)) {
    hash = llvm::hash_combine(
        hash, each.is_register() ? std::bit_cast<std::int64_t>(each.reg()) : each.number());
  }
  return hash;
}

class BlockNumbering {
 public:
  BlockNumbering(ir::Editor& editor, Context& context)
      : editor_(editor),
        function_(editor.function()),
        context_(context),
        written_(function_.target()) {}

  /// Adds the places of the instructions that can go to `redundant`.
  void run(ir::BlockIndex block, std::vector<Position>& redundant) {
    latest_.clear();
    for (Position at{block}; at < function_.end_of(block); ++at.index) {
      if (ir::clobbers_all_registers(function_[at])) latest_.clear();
      if (is_expression(function_[at]) && reuse(at)) {
        redundant.push_back(at);
        continue;
      }
      ir::for_each_write(function_[at],
                         [&](Register each) { std::ranges::fill(written_.of(each), at); });
    }
  }

 private:
  /// Whether `first` and its sources still hold what they held just after it.
  [[nodiscard]] bool is_available(Position first) {
    return std::ranges::all_of(function_[first].operands, [&](const ir::Operand& each) {
      return !each.is_register() ||
             std::ranges::all_of(written_.of(mc::storage_of(each.reg())),
                                 [&](Position write) { return write <= first; });
    });
  }

  /// Returns whether the instruction at `at` changes nothing.
  bool reuse(Position at) {
    const Instruction& second = function_[at];
    Position& entry = latest_.try_emplace(hash_of(second), at).first->second;
    const Instruction& first = function_[entry];
    const bool is_repeat =
        entry != at && first.opcode == second.opcode && is_available(entry) &&
        std::ranges::equal(first.explicit_operands().subspan(1),
                           second.explicit_operands().subspan(1), &ir::Operand::same_value);
    if (!is_repeat) {
      entry = at;
      return false;
    }
    const ir::Operand& result = second.operands[0];
    if (result.same_value(first.operands[0])) return true;
    if (is_copy(second) || result.reg().dwords() != 1 || !can_forward(at, first.operands[0].reg()))
      return false;
    if (auto copy =
            ir::make_move(*function_.isa, result, ir::Operand::of(first.operands[0].reg()))) {
      editor_.replace(at, std::move(*copy));
      context_.needs_another_round = true;
    }
    return false;
  }

  /// A scalar copy of a VALU instruction's result would stall, so such a value is computed again.
  [[nodiscard]] bool can_forward(Position at, Register source) const {
    return source.is_vector() == function_[at].opcode->is_vector_alu() &&
           context_.document.is_movable(function_, function_[at]);
  }

  ir::Editor& editor_;
  const ir::Function& function_;
  Context& context_;
  isa::RegMap<Position> written_;
  std::unordered_map<std::size_t, Position> latest_;  ///< by the hash of the opcode and the sources
};

}  // namespace

void remove_common_subexpressions(ir::Function& function, Context& context) {
  if (function.is_mir() || !analysis::DefUse::can_describe(function)) return;
  ir::Editor editor(function);
  BlockNumbering numbering(editor, context);
  std::vector<Position> redundant;
  for (ir::BlockIndex block = 0; block < function.blocks.size(); ++block)
    numbering.run(block, redundant);
  editor.erase_all(redundant);
}

}  // namespace wavehone::passes
