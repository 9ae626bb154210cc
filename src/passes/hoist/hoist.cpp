//                                          v_and_b32 v9, 0x1f0, v1
// loop: v_and_b32 v3, 0x1f0, v1     =>   loop:
//       v_add_u32 v3, v2, v3                   v_add_u32 v3, v2, v9
//
// An invariant goes to the end of the one block that enters its loop. That block may also branch
// elsewhere: an ALU instruction that writes a free register does no harm there.
#include "passes/hoist/hoist.h"

#include <algorithm>
#include <set>

#include "analysis/liveness.h"
#include "analysis/loops.h"
#include "analysis/register_usage.h"
#include "ir/editor.h"
#include "ir/encoding/select.h"
#include "isa/motion.h"
#include "isa/sched_model.h"
#include "passes/dce/dce.h"
#include "regalloc/register_file.h"
#include "waits/dependences.h"

namespace wavehone::passes {
namespace {

using ir::Instruction;
using ir::Position;
using mc::Register;

/// The VGPRs that are left to the scheduler, which gains more by each than an invariant does.
constexpr unsigned reserved_vgprs = 24;
/// Each depth analyses the whole function anew. A deeper loop counts as part of the loop around it.
constexpr unsigned max_depth = 8;

bool is_general(Register value) {
  return value.is_vector() || value.end_index() <= mc::named::sgpr_count;
}

/// Whether the instruction computes one general register, and perhaps SCC, from its sources alone.
bool has_plain_result(const Instruction& instruction) {
  const auto is_other_result = [&](const ir::Operand& each) {
    return each.is_definition() && &each != instruction.operands.begin() &&
           !each.is(mc::named::scc);
  };
  return is_pure(instruction) && !instruction.operands.empty() &&
         instruction.operands[0].is_definition() && is_general(instruction.operands[0].reg()) &&
         instruction.operands[0].reg().halves > 1 && !instruction.keeps_part_of_result() &&
         std::ranges::none_of(instruction.operands, is_other_result) &&
         (!ir::reads_inactive_lanes(instruction) || is(instruction, isa::Kind::lane_read)) &&
         !instruction.opcode->is(isa::Flag::dpp) && !instruction.opcode->is(isa::Flag::sopp) &&
         !is(instruction, {isa::Kind::get_register, isa::Kind::interpolation});
}

/// The registers that a loop names, and how often it writes each.
struct LoopRegisters {
  LoopRegisters(const ir::Function& function, const analysis::Loop& loop)
      : writes(function.target()) {
    for (const ir::BlockIndex block : loop.blocks) {
      for (const Instruction& instruction : function.blocks[block].instructions) {
        ir::for_each_read(instruction, [&](Register each) { named.add(each); });
        ir::for_each_write(instruction, [&](Register each) {
          named.add(each);
          for (unsigned& count : writes.of(each)) ++count;
        });
      }
    }
  }

  /// EXEC may change in the loop, if it is back to its value where the instruction runs.
  [[nodiscard]] bool has_invariant_sources(const Instruction& instruction) {
    return std::ranges::all_of(instruction.operands, [&](const ir::Operand& each) {
      if (!each.is_use() ||
          (each.flags.has(ir::OperandFlag::implicit) && each.overlaps(mc::named::exec)))
        return true;
      const bool is_stable = is_general(each.reg()) || each.overlaps(mc::named::mode) ||
                             each.overlaps(mc::named::vcc) || each.overlaps(mc::named::m0);
      return is_stable && std::ranges::all_of(writes.of(each.reg()), std::logical_not());
    });
  }

  isa::RegSet named;
  isa::RegMap<unsigned> writes;
};

/// What all loops of one round share.
struct Facts {
  Facts(const ir::Function& function, const analysis::DefUse& uses)
      : def_use(uses),
        liveness(uses),
        entries(waits::find_block_entries(function)),
        named(analysis::registers_named(function)),
        limits(named) {
    if (regalloc::why_registers_stay(function, named)) return;
    const regalloc::Budget budget = regalloc::budget_of(function, named);
    const unsigned most = std::min(budget.vgprs, (budget.total - named.agprs) / 4 * 4);
    limits.vgprs = std::max(named.vgprs, most - std::min(most, reserved_vgprs));
  }

  const analysis::DefUse& def_use;
  analysis::Liveness liveness;
  std::vector<waits::BlockEntry> entries;
  isa::RegisterCounts named;
  isa::RegisterCounts limits;
};

class LoopHoister {
 public:
  LoopHoister(ir::Editor& editor, const Facts& facts, const Context& context,
              const analysis::Loop& loop, ir::BlockIndex preheader)
      : editor_(editor),
        function_(editor.function()),
        facts_(facts),
        context_(context),
        loop_(loop),
        registers_(function_, loop),
        end_(function_.end_of(preheader)),
        taken_(facts.liveness.live_out(preheader)) {
    while (end_.index > 0) {
      const Instruction& last = function_[{preheader, end_.index - 1}];
      if (!last.is_pinned && !is(last, isa::Kind::branch)) break;
      ir::for_each_read(last, [&](Register each) { taken_.add(each); });
      ir::for_each_write(last, [&](Register each) { unready_.add(each); });
      --end_.index;
    }
    for (const auto& held : facts.entries[loop.blocks.front()].registers) unready_.add(held.value);
    taken_ = taken_ | unready_;
  }

  /// Returns whether anything moved.
  bool run() {
    if (may_split_macro()) return false;
    bool has_moved = false;
    for (const ir::BlockIndex block : loop_.blocks) {
      // A block keeps one instruction, for the branches that come to it.
      std::uint32_t left = function_.end_of(block).index;
      for (Position at{block}; left > 1 && at < function_.end_of(block); ++at.index) {
        if (!hoist(at)) continue;
        has_moved = true;
        --left;
      }
    }
    return has_moved;
  }

 private:
  /// Whether the invariants would go between two lines of macros, repetitions or includes.
  [[nodiscard]] bool may_split_macro() const {
    const auto is_anchored = [&](Position at) {
      return at < function_.end_of(at.block) &&
             !context_.document.is_movable(function_, function_[at]);
    };
    const Position next =
        end_ < function_.end_of(end_.block) ? end_ : Position{loop_.blocks.front(), 0};
    return end_.index > 0 && is_anchored({end_.block, end_.index - 1}) && is_anchored(next);
  }

  bool hoist(Position at) {
    const Instruction& instruction = function_[at];
    if (!has_plain_result(instruction) || !registers_.has_invariant_sources(instruction))
      return false;
    const Register result = instruction.operands[0].reg();
    const auto is_unready = [&](const ir::Operand& each) {
      return each.is_use() && unready_.overlaps(each.reg());
    };
    if (std::ranges::any_of(instruction.operands, is_unready)) return false;  // a load is in flight
    if (!context_.document.is_movable(function_, instruction) || !has_same_lanes(at)) return false;
    if (instruction.writes(mc::named::scc) &&
        (taken_.overlaps(mc::named::scc) || !facts_.def_use.is_dead(at, mc::named::scc)))
      return false;

    const bool has_own_register =
        !taken_.overlaps(result) && std::ranges::all_of(registers_.writes.of(result),
                                                        [](unsigned count) { return count == 1; });
    if (!has_own_register && !rename_result(at)) return false;
    for (unsigned& count : registers_.writes.of(result)) --count;
    taken_.add(function_[at].operands[0].reg());
    editor_.move(at, end_);
    return true;
  }

  /// More lanes do no harm to a vector result, but they change a mask or a first lane.
  [[nodiscard]] bool has_same_lanes(Position at) const {
    if (!function_[at].opcode->is_vector_alu()) return true;
    const analysis::ExecMasks& masks = facts_.def_use.masks();
    return masks.at(at) == masks.at(end_) || (function_[at].operands[0].reg().is_vector() &&
                                              masks.is_subset(masks.at(at), masks.at(end_)));
  }

  [[nodiscard]] std::optional<Register> free_register(Register like) const {
    const unsigned limit = like.is_scalar()              ? facts_.limits.sgprs
                           : like.bank == mc::Bank::agpr ? facts_.limits.agprs
                                                         : facts_.limits.vgprs;
    for (unsigned index = 0; like.dwords() <= 2 && index + like.dwords() <= limit;
         index += like.dwords()) {
      const Register candidate = Register::of(like.bank, index, like.dwords());
      if (!registers_.named.overlaps(candidate) && !taken_.overlaps(candidate)) return candidate;
    }
    return {};
  }

  /// The instruction at `at` with `to` in place of `from`, as a result or else as a source.
  [[nodiscard]] std::optional<Instruction> renamed(Position at, Register from, Register to,
                                                   bool as_result) const {
    Instruction instruction = function_[at];
    if (instruction.is_pinned || isa::is_dual_issue(*instruction.opcode) ||
        instruction.opcode->is_image() || !context_.document.is_movable(function_, function_[at]) ||
        (instruction.keeps_part_of_result() && instruction.writes(from)))
      return {};
    for (unsigned slot = 0; slot < instruction.operands.size(); ++slot) {
      const ir::Operand operand = instruction.operands[slot];
      if (!operand.overlaps(from) || operand.is_definition() != as_result) continue;
      if (!from.covers(operand.reg()) || slot >= instruction.opcode->slots.size()) return {};
      Register part = operand.reg();
      part.first_half += to.first_half - from.first_half;
      instruction.operands.set(slot, {ir::Operand::of(part), operand.flags});
    }
    return ir::is_legal(instruction, function_) ? std::optional(instruction) : std::nullopt;
  }

  /// Gives the result a register that is free all through the loop.
  bool rename_result(Position at) {
    const Register result = function_[at].operands[0].reg();
    const std::optional<Register> fresh = free_register(result);
    const auto uses = fresh ? facts_.def_use.uses(at, result) : std::nullopt;
    if (!uses || keeps_lanes_of(at, result)) return false;
    std::vector<std::pair<Position, std::optional<Instruction>>> edits{
        {at, renamed(at, result, *fresh, true)}};
    for (const Position use : *uses) {
      if (std::ranges::count(loop_.blocks, use.block) == 0 ||
          facts_.def_use.definition(result, use) != at || keeps_lanes_of(use, result))
        return false;
      edits.emplace_back(use, renamed(use, result, *fresh, false));
    }
    if (!std::ranges::all_of(edits, [](const auto& each) { return each.second.has_value(); }))
      return false;
    for (auto& [place, instruction] : edits) editor_.overwrite(place, std::move(*instruction));
    registers_.named.add(*fresh);
    return true;
  }

  /// Whether the write at `at`, if there is one, leaves lanes of `value` that are read later.
  [[nodiscard]] bool keeps_lanes_of(Position at, Register value) const {
    for (unsigned element = 0; element < value.dwords(); ++element) {
      if (facts_.liveness.keeps_old_value(at, isa::unit_of(value) + element)) return true;
    }
    return false;
  }

  ir::Editor& editor_;
  const ir::Function& function_;
  const Facts& facts_;
  const Context& context_;
  const analysis::Loop& loop_;
  LoopRegisters registers_;
  Position end_;         ///< where the invariants go
  isa::RegSet taken_;    ///< the registers that an invariant may not write there
  isa::RegSet unready_;  ///< and those that it may not read
};

/// The one block from which control enters the loop, if it enters only at the header.
std::optional<ir::BlockIndex> preheader_of(unsigned index, const analysis::LoopInfo& loops,
                                           const ir::Function& function) {
  const analysis::Loop& loop = loops.loops()[index];
  std::optional<ir::BlockIndex> found;
  for (const ir::BlockIndex block : loop.blocks) {
    if (function.blocks[block].is_entry || function.blocks[block].is_exit) return {};
    for (const ir::BlockIndex from : function.blocks[block].predecessors) {
      if (std::ranges::count(loops.enclosing(from), index) != 0) continue;
      if (found || block != loop.blocks.front() || loops.depth(from) >= loop.depth) return {};
      found = from;
    }
  }
  return found;
}

bool has_candidate(const ir::Function& function, const analysis::Loop& loop) {
  LoopRegisters registers(function, loop);
  return std::ranges::any_of(loop.blocks, [&](ir::BlockIndex block) {
    return std::ranges::any_of(function.blocks[block].instructions, [&](const Instruction& each) {
      return has_plain_result(each) && registers.has_invariant_sources(each);
    });
  });
}

/// Loops of one depth share no block, so one set of facts serves them all.
void hoist_at_depth(unsigned depth, ir::Function& function, Context& context) {
  const auto& loops = context.analyses.get<analysis::LoopInfo>();
  std::optional<Facts> facts;
  std::set<ir::BlockIndex> preheaders;
  ir::Editor editor(function);
  bool has_moved = false;
  for (unsigned index = 0; index < loops.loops().size(); ++index) {
    const analysis::Loop& loop = loops.loops()[index];
    const auto preheader =
        loop.depth == depth ? preheader_of(index, loops, function) : std::nullopt;
    if (!preheader || !has_candidate(function, loop) || !preheaders.insert(*preheader).second)
      continue;
    if (!facts) facts.emplace(function, context.analyses.get<analysis::DefUse>());
    has_moved = LoopHoister(editor, *facts, context, loop, *preheader).run() || has_moved;
  }
  editor.commit();
  if (!has_moved) return;
  context.needs_another_round = true;
  const isa::RegisterCounts named = analysis::registers_named(function);
  if (named.vgprs <= facts->named.vgprs) return;
  function.is_renumbered = true;
  if (!function.kernel) return;
  regalloc::update_allocation(*function.kernel, named, function.target(),
                              context.tuning.max_occupancy);
}

}  // namespace

void hoist_invariants(ir::Function& function, Context& context) {
  if (function.is_mir() || !isa::sched_model(function.target()).has_source ||
      !analysis::DefUse::can_describe(function) || waits::has_untracked_accesses(function) ||
      function.any_instruction(ir::clobbers_all_registers))
    return;
  unsigned deepest = 0;
  for (const analysis::Loop& loop : context.analyses.get<analysis::LoopInfo>().loops())
    deepest = std::max(deepest, loop.depth);
  for (unsigned depth = std::min(deepest, max_depth); depth > 0; --depth)
    hoist_at_depth(depth, function, context);
}

}  // namespace wavehone::passes
