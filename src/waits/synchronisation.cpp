#include "waits/synchronisation.h"

#include <algorithm>

#include "analysis/dataflow.h"
#include "analysis/dominators.h"
#include "ir/effects.h"
#include "isa/motion.h"

namespace wavehone::waits {
namespace {

/// The registers whose value may depend on a load inside a loop.
struct Tainted {
  bool join(const Tainted& other) { return std::exchange(units, units | other.units) != units; }

  isa::RegSet units;
};

/// Taint analysis, with the loads in loops as sources. A loop polls if a branch that leaves it is
/// tainted.
class PollingFinder {
 public:
  PollingFinder(const ir::Function& function, const analysis::LoopInfo& loops)
      : function_(function), loops_(loops), is_source_(function.blocks.size()) {
    function.for_each_position([&](ir::Position at) {
      changes_exec_ |= loops.depth(at.block) > 0 && function[at].writes(mc::named::exec);
    });
  }

  bool polls() {
    propagate();
    if (!has_tainted_branch_ || has_tainted_exit_) return has_tainted_exit_;
    taint_conditional_blocks();
    propagate();
    return has_tainted_exit_;
  }

 private:
  void propagate() {
    analysis::solve<analysis::Direction::forward, Tainted>(
        function_, [](ir::BlockIndex /*block*/) { return Tainted(); },
        [&](ir::BlockIndex block, Tainted& state) {
          for (const ir::Instruction& each : function_.blocks[block].instructions)
            transfer(each, block, state.units);
        });
  }

  /// Control dependence: a tainted branch may decide whether a block that some trips skip runs.
  void taint_conditional_blocks() {
    const analysis::DominatorTree dominators(function_);
    for (unsigned index = 0; index < loops_.loops().size(); ++index) {
      const analysis::Blocks& blocks = loops_.loops()[index].blocks;
      for (const ir::BlockIndex latch : function_.blocks[blocks.front()].predecessors) {
        if (!is_in(latch, index)) continue;
        for (const ir::BlockIndex block : blocks)
          is_source_[block] = is_source_[block] || !dominators.dominates(block, latch);
      }
    }
  }

  [[nodiscard]] bool is_in(ir::BlockIndex block, unsigned loop) const {
    return std::ranges::count(loops_.enclosing(block), loop) != 0;
  }

  void transfer(const ir::Instruction& instruction, ir::BlockIndex block, isa::RegSet& tainted) {
    const bool is_in_loop = loops_.depth(block) > 0;
    bool is_tainted =
        is_source_[block] || (is_in_loop && !instruction.opcode->memory.spaces.empty());
    ir::for_each_read(instruction,
                      [&](mc::Register each) { is_tainted |= tainted.overlaps(each); });
    if (is_in_loop && is_tainted && is(instruction, isa::Kind::branch)) {
      has_tainted_branch_ = true;
      for (const ir::BlockIndex next : function_.blocks[block].successors)
        has_tainted_exit_ |= !is_in(next, loops_.enclosing(block).back());
    }
    ir::for_each_write(instruction, [&](mc::Register each) {
      const bool is_whole = each.halves != 1 && (each.is_scalar() || !changes_exec_ || !is_in_loop);
      if (is_tainted) {
        tainted.add(each);
      } else if (is_whole && tainted.overlaps(each)) {
        tainted = tainted - isa::RegSet(each);
      }
    });
  }

  const ir::Function& function_;
  const analysis::LoopInfo& loops_;
  std::vector<bool> is_source_;  ///< by block: all that it writes is tainted
  bool changes_exec_ = false;
  bool has_tainted_branch_ = false;
  bool has_tainted_exit_ = false;
};

/// Whether the access is no plain load or store. Bits that no operand shows may be scope bits.
bool is_special_access(const ir::Instruction& access, const ir::Function& function) {
  const isa::Opcode& opcode = *access.opcode;
  const bool is_load = opcode.memory.kind == isa::AccessKind::load;
  return ir::is_fence(access, function.target()) || is(access, isa::Kind::lds_direct_load) ||
         (!is_load && is(access, {isa::Kind::smem, isa::Kind::load_to_lds})) ||
         (access.is_pinned && function.symbolic.unseen.contains(access.source.offset));
}

/// A barrier orders accesses by itself, and the other fences here do not involve memory.
bool is_sign(const ir::Instruction& instruction, const ir::Function& function) {
  const isa::Opcode& opcode = *instruction.opcode;
  if (!opcode.memory.spaces.empty()) return is_special_access(instruction, function);
  return isa::is_sleep(opcode) || ir::clobbers_all_registers(instruction) ||
         is(instruction, isa::Kind::inline_assembly);
}

}  // namespace

bool may_synchronise(const ir::Function& function, const analysis::LoopInfo& loops) {
  return function.any_instruction([&](const ir::Instruction& each) {
    return is_sign(each, function);
  }) || (!loops.loops().empty() && PollingFinder(function, loops).polls());
}

}  // namespace wavehone::waits
