// v_mul_f32 v2, v4, v6
// ...                      =>   v_dual_mul_f32 v2, v4, v6 :: v_dual_add_f32 v3, v5, v7
// v_add_f32 v3, v5, v7          ...
//
// The second instruction moves up to the first. Where their registers share a bank, one is commuted
// or, in a loop, given another register.
#include "passes/vopd/vopd.h"

#include <algorithm>

#include "analysis/loops.h"
#include "analysis/register_usage.h"
#include "ir/encoding/select.h"
#include "ir/hints.h"
#include "ir/scheduling_mode.h"
#include "ir/vopd.h"
#include "isa/vopd.h"
#include "passes/dce/dce.h"
#include "passes/vopd/bank_renamer.h"
#include "regalloc/register_file.h"
#include "timing/pipeline.h"

namespace wavehone::passes {
namespace {

using ir::Instruction;
using ir::Position;
using Forms = SmallVector<Instruction, 2>;
using Moves = SmallVector<BankRenamer::Move, 3>;

/// How far a partner may be, in instructions.
constexpr unsigned reach = 24;

/// The registers that some instructions read, and those that they write.
struct Footprint {
  void add(const Instruction& instruction) {
    ir::for_each_read(instruction, [&](mc::Register each) { reads.add(each); });
    ir::for_each_write(instruction, [&](mc::Register each) { writes.add(each); });
  }
  [[nodiscard]] bool is_independent_of(const Instruction& instruction) const {
    return std::ranges::none_of(instruction.operands, [&](const ir::Operand& each) {
      if (!each.is_register()) return false;
      const mc::Register value = mc::storage_of(each.reg());
      return writes.overlaps(value) || (each.is_definition() && reads.overlaps(value));
    });
  }

  isa::RegSet reads;
  isa::RegSet writes;
};

class Pairing {
 public:
  Pairing(ir::Function& function, const LateContext& context)
      : function_(function), editor_(function), context_(context), machine_(function.target()) {}

  void run() {
    const analysis::LoopInfo loops(function_);
    const isa::RegisterCounts named = analysis::registers_named(function_);
    if (!loops.loops().empty() && !regalloc::why_registers_stay(function_, named))
      renamer_.emplace(editor_, context_.document);
    for (const bool is_in_loop : {true, false}) {
      for (ir::BlockIndex block = 0; block < function_.blocks.size(); ++block) {
        if ((loops.depth(block) > 0) == is_in_loop) pair_block(block, is_in_loop && renamer_);
      }
    }
    editor_.commit();
    const isa::RegisterCounts used = analysis::registers_named(function_);
    if (function_.kernel && used.vgprs > named.vgprs) {
      regalloc::update_allocation(*function_.kernel, used, function_.target(),
                                  context_.tuning.max_occupancy);
    }
  }

 private:
  void pair_block(ir::BlockIndex block, bool may_rename) {
    simd_ = timing::Simd(machine_, true);
    wave_ = timing::Wave(machine_);
    is_joined_.assign(function_.end_of(block).index, false);
    for (Position at{block}; at < function_.end_of(block); ++at.index) {
      if (is_joined_[at.index]) continue;
      if (is_candidate(at) && !find_partner(at, false) && may_rename) find_partner(at, true);
      const timing::Op op = machine_.op_of(function_[at]);
      simd_.issue(wave_, op, 0, simd_.earliest(wave_, op).time);
    }
  }

  [[nodiscard]] bool is_candidate(Position at) const {
    const Instruction& instruction = function_[at];
    return isa::is_dual_half(*instruction.opcode) && !instruction.is_pinned &&
           context_.document.is_movable(function_, instruction);
  }

  [[nodiscard]] timing::Cycle earliest(Position at) const {
    return simd_.earliest(wave_, machine_.op_of(function_[at])).time;
  }

  bool find_partner(Position first, bool renames) {
    Footprint passed;
    passed.add(function_[first]);
    const std::uint32_t end = std::min(function_.end_of(first.block).index, first.index + reach);
    for (Position at{first.block, first.index + 1}; at.index < end; ++at.index) {
      const Instruction& next = function_[at];
      if (context_.document.follows_directive(function_, next)) break;
      if (is_joined_[at.index] || ir::is_prefix_hint(next)) continue;
      // A wait may guard the partner's registers.
      if (next.opcode->memory.spaces.empty() &&
          (!is_pure(next) || next.opcode->is(isa::Flag::sopp)))
        break;
      // A partner whose sources come late would hold up the first half.
      if (is_candidate(at) && passed.is_independent_of(next) && earliest(at) <= earliest(first) &&
          join(first, at, renames))
        return true;
      passed.add(next);
    }
    return false;
  }

  /// The instruction with its sources in each order that a VOPD half can take.
  [[nodiscard]] Forms forms_of(const Instruction& instruction) const {
    Forms forms{instruction};
    const std::optional<ir::Alu> alu = ir::Alu::of(instruction, *function_.isa);
    if (const std::optional<ir::Alu> commuted =
            alu ? alu->commuted(*function_.isa) : std::nullopt) {
      const std::optional<Instruction> other = ir::like_encoding(*commuted, function_);
      if (other && isa::is_dual_half(*other->opcode)) forms.push_back(*other);
    }
    return forms;
  }

  [[nodiscard]] std::optional<Instruction> joined(const Instruction& first,
                                                  const Instruction& second) const {
    const Forms seconds = forms_of(second);
    for (const Instruction& one : forms_of(first)) {
      for (const Instruction& other : seconds) {
        if (auto dual = ir::join_vopd(one, other, function_)) return dual;
        if (auto dual = ir::join_vopd(other, one, function_)) return dual;
      }
    }
    return {};
  }

  [[nodiscard]] Instruction with_moves(Position at, const Moves& moves) const {
    Instruction instruction = function_[at];
    for (const BankRenamer::Move& move : moves) {
      for (unsigned slot = 0; slot < instruction.opcode->slots.size(); ++slot) {
        if (!renamer_->concerns(move, at, slot)) continue;
        instruction.operands.set(slot,
                                 {ir::Operand::of(mc::Register::of(mc::Bank::vgpr, move.index)),
                                  instruction.operands[slot].flags});
      }
    }
    return instruction;
  }

  /// New registers that end as many of the two instructions' bank conflicts as they can.
  [[nodiscard]] Moves moves_for(Position first, Position second) const {
    Moves moves;
    for (const auto [x_slot, y_slot, banks] :
         ir::bank_conflicts(function_[first], function_[second])) {
      const unsigned in_first = with_moves(first, moves).operands[x_slot].reg().index();
      const unsigned in_second = with_moves(second, moves).operands[y_slot].reg().index();
      if (in_first % banks != in_second % banks) continue;
      auto move = renamer_->find(second, y_slot, in_first, banks, first, moves);
      if (!move) move = renamer_->find(first, x_slot, in_second, banks, first, moves);
      if (move) moves.push_back(*move);
    }
    return moves;
  }

  bool join(Position first, Position second, bool renames) {
    const Moves moves = renames ? moves_for(first, second) : Moves();
    if (renames && moves.empty()) return false;
    const Instruction x = with_moves(first, moves);
    const Instruction y = with_moves(second, moves);
    Footprint of_x;
    of_x.add(x);
    std::optional<Instruction> dual = of_x.is_independent_of(y) ? joined(x, y) : std::nullopt;
    if (!dual) return false;
    for (const BankRenamer::Move& move : moves) renamer_->apply(move);
    function_.is_renumbered = function_.is_renumbered || !moves.empty();
    if (renamer_) renamer_->lock(first, second);
    editor_.overwrite(first, std::move(*dual));
    editor_.erase(second);
    is_joined_[second.index] = true;
    return true;
  }

  ir::Function& function_;
  ir::Editor editor_;
  const LateContext& context_;
  timing::Machine machine_;
  timing::Simd simd_{machine_};
  timing::Wave wave_{machine_};
  std::optional<BankRenamer> renamer_;
  std::vector<bool> is_joined_;  ///< by instruction of the block: it has become a second half
};

}  // namespace

void form_dual_issue_pairs(ir::Function& function, const LateContext& context) {
  const isa::Target& target = function.target();
  if (function.is_mir() || !target.has(isa::Feature::wave32_dual_issue) || target.wave_size != 32 ||
      !analysis::DefUse::can_describe(function) || !ir::find_expert_blocks(function).empty())
    return;
  const std::uint64_t revision = function.revision;
  Pairing(function, context).run();
  if (function.revision != revision) context.repair(function);
}

}  // namespace wavehone::passes
