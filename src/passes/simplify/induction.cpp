// Strength reduction of `base + i`, where `i` is an induction variable that nothing else reads.
//
//                                          v_add_u32 i, base, i
// loop: v_add_u32   t, base, i       =>    loop:
//       buffer_load x, t                   buffer_load x, i
//       v_add_u32   i, 0x80, i             v_add_u32   i, 0x80, i
//
// Compilers for a GEMM's main loop leave one such sum for each load. Sums wrap around, so the
// addresses stay the same for every value.
#include <algorithm>

#include "analysis/demanded_bits.h"
#include "analysis/dominators.h"
#include "analysis/liveness.h"
#include "passes/fold/fold_operand.h"
#include "passes/simplify/placement.h"
#include "passes/simplify/rewrites.h"

namespace wavehone::passes {
namespace {

using analysis::Loop;
using ir::Instruction;
using ir::IntegerAlu;
using ir::Operand;
using ir::Position;
using mc::Register;

/// The other addend of a sum that has `value` as one addend.
std::optional<Operand> addend_beside(Register value, const std::optional<IntegerAlu>& sum) {
  if (!sum || !sum->is(ir::IntegerOp::add) || sum->has_fields()) return {};
  const Operand& first = sum->sources[0].value;
  const Operand& second = sum->sources[1].value;
  if (first.is(value) == second.is(value)) return {};
  return first.is(value) ? second : first;
}

class LoopRebaser {
 public:
  LoopRebaser(Sweep& sweep, std::optional<analysis::Liveness>& liveness, const Loop& loop,
              Position before)
      : sweep_(sweep),
        function_(sweep.function),
        def_use_(sweep.def_use),
        loops_(sweep.analyses.get<analysis::LoopInfo>()),
        liveness_(liveness),
        loop_(loop),
        before_(before),
        start_{before.block, before.index + (is_jump(function_[before]) ? 0U : 1U)} {
    for (const ir::BlockIndex block : loop.blocks) {
      for (const Instruction& each : function_.blocks[block].instructions) {
        ir::for_each_access(each, false, [&](unsigned first, unsigned end, bool is_write) {
          for (unsigned unit = first; is_write && unit < end; ++unit) ++writes_[unit];
        });
      }
    }
  }

  void rebase(Position increment) {
    const Register counter = function_[increment].operands[0].reg();
    if (writes_[isa::unit_of(counter)] != 1 || !runs_in_each_iteration(increment)) return;
    const std::optional<Position> sum = only_other_reader(counter, increment);
    const auto base = sum ? addend_beside(counter, sweep_.alu_at(*sum)) : std::nullopt;
    if (!base || !is_invariant(*base) || !sweep_.is_movable(*sum) ||
        !def_use_.same_exec(before_, increment) || !def_use_.same_exec(before_, *sum) ||
        may_be_loading(counter, start_, function_) || may_come_back(counter)) {
      return;
    }
    std::optional<Instruction> start = ir::encode(
        {{ir::IntegerOp::add}, function_[increment].operands[0], {{*base}, {Operand::of(counter)}}},
        function_);
    if (start && forward(*sum, increment)) sweep_.insert(start_, std::move(*start));
  }

 private:
  static bool is_jump(const Instruction& instruction) {
    return instruction.opcode->control != isa::Control::none;
  }

  [[nodiscard]] bool is_invariant(const Operand& value) const {
    return !value.is_register() || (writes_[isa::unit_of(value.reg())] == 0 &&
                                    !may_be_loading(value.reg(), start_, function_));
  }

  /// Whether an outer loop may carry the counter's last value to the next start, where it would be
  /// rebased twice.
  bool may_come_back(Register counter) {
    if (loops_.depth(before_.block) == 0) return false;
    if (!liveness_) liveness_.emplace(def_use_);
    return std::ranges::any_of(loop_.blocks, [&](ir::BlockIndex block) {
      return std::ranges::any_of(function_.blocks[block].successors, [&](ir::BlockIndex next) {
        return !contains(loop_, next, loops_) && liveness_->live_in(next).overlaps(counter);
      });
    });
  }

  [[nodiscard]] bool runs_in_each_iteration(Position at) const {
    const auto& dominators = sweep_.analyses.get<analysis::DominatorTree>();
    return std::ranges::all_of(
        function_.blocks[loop_.blocks.front()].predecessors, [&](ir::BlockIndex from) {
          return from == before_.block || dominators.dominates(at.block, from);
        });
  }

  /// The one instruction besides `increment` that reads any value of `counter`, if it is in the
  /// loop.
  [[nodiscard]] std::optional<Position> only_other_reader(Register counter,
                                                          Position increment) const {
    std::optional<Position> found;
    const auto is_only = [&](Position reader) {
      return reader == increment || std::exchange(found, reader).value_or(reader) == reader;
    };
    if (!def_use_.is_dead(increment, counter, is_only) ||
        !def_use_.is_dead(before_, counter, is_only) || !found) {
      return {};
    }
    return contains(loop_, found->block, loops_) ? found : std::nullopt;
  }

  /// `reader` with `to` in place of each read of `from`.
  [[nodiscard]] std::optional<Instruction> renamed(Instruction reader, Register from,
                                                   Register to) const {
    if (!takes_folded_operands(reader) || ir::reads_inactive_lanes(reader) ||
        analysis::keeps_bits_of(reader, from)) {
      return {};
    }
    while (reader.reads(from)) {
      const std::span<const Operand> operands = reader.explicit_operands();
      const auto read = std::ranges::find_if(
          operands, [&](const Operand& each) { return each.is_use() && each.is(from); });
      if (read == operands.end()) return {};
      const auto slot = static_cast<unsigned>(read - operands.begin());
      std::optional<Instruction> changed = with_operand(reader, slot, Operand::of(to), function_);
      if (!changed || changed->size > reader.size) return {};
      reader = std::move(*changed);
    }
    return reader;
  }

  /// After `last` and the memory instructions that follow it, which issue faster back to back.
  [[nodiscard]] Position place_after(Position last) const {
    const Position end = function_.end_of(last.block);
    do {
      ++last.index;
    } while (last != end && !function_[last].opcode->memory.spaces.empty());
    return last;
  }

  /// Erases `sum`, whose readers then read the counter. The increment moves past them if need be.
  bool forward(Position sum, Position increment) {
    const Register counter = function_[increment].operands[0].reg();
    const Register result = function_[sum].operands[0].reg();
    std::optional<std::vector<Position>> readers = def_use_.uses(sum, result);
    if (!readers || readers->empty() || function_.blocks[sum.block].instructions.size() == 1)
      return false;
    std::vector<Instruction> changed;
    std::optional<Position> delayed;
    for (const Position reader : *readers) {
      std::optional<Instruction> each = renamed(function_[reader], result, counter);
      if (!each || reader == increment || def_use_.definition(result, reader) != sum) return false;
      changed.push_back(std::move(*each));
      if (def_use_.is_unclobbered(counter, sum, reader)) continue;
      if (reader.block != increment.block || sum.block != reader.block || reader < increment)
        return false;
      delayed = place_after(reader);
    }
    if (delayed) {
      const Operand step = *addend_beside(counter, sweep_.alu_at(increment));
      if (!is_invariant(step) || !sweep_.is_movable(increment) ||
          !def_use_.same_exec(increment, *delayed))
        return false;
    }
    readers->insert(readers->end(), {sum, increment});
    if (!sweep_.claim(*readers)) return false;
    for (std::size_t index = 0; index < changed.size(); ++index)
      sweep_.replace((*readers)[index], std::move(changed[index]));
    if (delayed) sweep_.move(increment, *delayed);
    sweep_.erase(sum);
    return true;
  }

  Sweep& sweep_;
  const ir::Function& function_;
  const analysis::DefUse& def_use_;
  const analysis::LoopInfo& loops_;
  std::optional<analysis::Liveness>& liveness_;  ///< computed on demand, once for all loops
  const Loop& loop_;
  Position before_;                                    ///< the last instruction before the loop
  Position start_;                                     ///< where the start value is rebased
  std::array<unsigned, isa::max_reg_units> writes_{};  ///< in the loop, by unit
};

bool is_increment(const Sweep& sweep, Position at) {
  const std::optional<IntegerAlu> sum = sweep.alu_at(at);
  return sum && sum->destination.reg().is_vector() && addend_beside(sum->destination.reg(), sum);
}

}  // namespace

void rebase_induction_variables(Sweep& sweep) {
  const ir::Function& function = sweep.function;
  const auto& loops = sweep.analyses.get<analysis::LoopInfo>();
  std::optional<analysis::Liveness> liveness;
  for (const Loop& loop : loops.loops()) {
    const std::optional<Position> before = last_before(loop, loops, function);
    if (!before) continue;
    std::optional<LoopRebaser> rebaser;
    for (const ir::BlockIndex block : loop.blocks) {
      if (loops.depth(block) != loop.depth) continue;
      for (Position at{block, 0}; at != function.end_of(block); ++at.index) {
        if (!is_increment(sweep, at)) continue;
        if (!rebaser) rebaser.emplace(sweep, liveness, loop, *before);
        rebaser->rebase(at);
      }
    }
  }
}

}  // namespace wavehone::passes
