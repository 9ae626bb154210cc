// ds_read_b128 v[4:7], v1                        ds_read_b128 v[4:7], v1
// s_waitcnt    lgkmcnt(0)                        ds_read_b128 v[12:15], v2
// v_mfma       a[0:3], v[4:7], v[8:11], ...      s_waitcnt    lgkmcnt(1)
// ds_read_b128 v[4:7], v2                   =>   v_mfma       a[0:3], v[4:7], v[8:11], ...
// s_waitcnt    lgkmcnt(0)                        s_waitcnt    lgkmcnt(0)
// v_mfma       a[0:3], v[4:7], v[8:11], ...      v_mfma       a[0:3], v[12:15], v[8:11], ...
//
// Each block gets plans of its own. They are applied together, and the hazards between blocks are
// repaired. A loop that then gains too little, or loses, gives up its plans.
#include "passes/schedule/schedule.h"

#include <algorithm>
#include <ranges>

#include "analysis/def_use.h"
#include "analysis/register_usage.h"
#include "ir/editor.h"
#include "ir/scheduling_mode.h"
#include "passes/schedule/planner.h"
#include "regalloc/register_file.h"

namespace wavehone::passes {
namespace {

using namespace scheduling;

class Scheduler {
 public:
  Scheduler(const ir::Function& function, const LateContext& context)
      : function_(function),
        context_(context),
        loops_(function),
        machine_(function.target(), context.tuning.launch.memory_latency),
        residency_(timing::residency_of(function, context.tuning.launch)),
        has_unknown_lds_(timing::has_unknown_lds(function, context.tuning.launch)),
        plans_(plan_function(function, loops_, machine_, residency_, context)) {}

  std::optional<ir::Function> run() && {
    constexpr unsigned max_rounds = 4;
    const auto has_plans = [&] { return !std::ranges::all_of(plans_, &std::vector<Plan>::empty); };
    if (!has_plans()) return {};
    if (function_.is_mir()) return with_plans();
    const std::vector<Timings> before = loop_timings(function_);
    for (unsigned round = 0; round < max_rounds && has_plans(); ++round) {
      ir::Function result = with_plans();
      pad_loop_entries(result);
      context_.repair(result);
      const std::vector<Timings> after = loop_timings(result);
      bool is_accepted = true;
      for (unsigned loop = 0; loop < after.size(); ++loop)
        is_accepted = judge(loop, before[loop], after[loop]) && is_accepted;
      if (is_accepted) return result;
    }
    return {};
  }

 private:
  [[nodiscard]] ir::Function with_plans() const {
    ir::Function result = function_;
    const isa::RegisterCounts named = analysis::registers_named(function_);
    isa::RegisterCounts used = named;
    for (ir::BlockIndex block = 0; block < plans_.size(); ++block) {
      if (plans_[block].empty()) continue;
      const Plan& plan = plans_[block].back();
      plan.apply(result, block);
      result.is_renumbered |= plan.registers.vgprs + plan.registers.agprs != 0;
      used.vgprs = std::max(used.vgprs, plan.registers.vgprs);
      used.agprs = std::max(used.agprs, plan.registers.agprs);
    }
    if (result.kernel && (used.vgprs > named.vgprs || used.agprs > named.agprs)) {
      regalloc::update_allocation(*result.kernel, used, result.target(),
                                  context_.tuning.max_occupancy);
    }
    return result;
  }

  /// The repair puts wait states just before their consumer, where a loop would run them on every
  /// trip. So a hazard from before a loop is repaired here first, outside the loop.
  void pad_loop_entries(ir::Function& result) const {
    hazards::HazardRecognizer recognizer(result);
    ir::Editor editor(result);
    for (ir::BlockIndex block = 0; block < plans_.size(); ++block) {
      const Tail tail = tail_of(result, block, recognizer.max_window());
      unsigned needed = 0;
      for (const ir::BlockIndex next : result.blocks[block].successors) {
        if (loops_.depth(next) <= loops_.depth(block) ||
            (plans_[block].empty() && plans_[next].empty()))
          continue;
        recognizer.reset();
        for (const ir::Instruction& each : tail) recognizer.issue(each);
        for (const ir::Instruction& each :
             result.blocks[next].instructions | std::views::take(recognizer.max_window())) {
          needed = std::max(needed, recognizer.wait_states_before(each));
          recognizer.issue(each);
        }
      }
      if (needed == 0 || tail.empty()) continue;
      const ir::Instruction* end =
          tail.data() + tail.size() - (is(tail.back(), isa::Kind::branch) ? 1 : 0);
      const auto index = static_cast<std::uint32_t>(end - result.blocks[block].instructions.data());
      for (ir::Instruction& nop : make_nops(*result.isa, needed))
        editor.insert({block, index}, std::move(nop));
    }
    editor.commit();
  }

  [[nodiscard]] std::vector<Timings> loop_timings(const ir::Function& version) const {
    std::vector<Timings> timings;
    timing::LoopPaths paths(version, loops_, machine_, residency_);
    for (const analysis::Loop& loop : loops_.loops()) {
      const timing::LoopPath path = unaligned_path(paths, loop);
      timings.push_back(Surroundings{machine_, path.residency, true}.timings_with(path.ops));
    }
    return timings;
  }

  /// Returns whether the loop may stay as it now is. If not, takes back the plans that are most
  /// likely to blame: its own new orders, its other plans, or else those of all its neighbours.
  bool judge(unsigned loop, const Timings& before, const Timings& after) {
    const analysis::Blocks& blocks = loops_.loops()[loop].blocks;
    const auto drop = [&](auto is_suspect) {
      bool has_dropped = false;
      for (const ir::BlockIndex block : blocks) {
        if (plans_[block].empty() || !is_suspect(block)) continue;
        plans_[block].pop_back();
        has_dropped = true;
      }
      return has_dropped;
    };
    const auto is_own = [&](ir::BlockIndex block) {
      return loops_.enclosing(block).back() == loop;
    };
    const bool loses = after.loses_to(before);
    // With LDS of an unknown size, the occupancy may be as low as one workgroup.
    const bool gains = is_clear_gain(after.usual.shared, before.usual.shared) ||
                       (has_unknown_lds_ && is_clear_gain(after.usual.alone, before.usual.alone));
    if (gains && !loses) return true;
    if (drop([&](ir::BlockIndex each) {
          return is_own(each) && !plans_[each].back().keeps_order;
        })) {
      context_.remarks.miss("schedule", function_, {loops_.loops()[loop].first, 0},
                            "the order stays: no schedule gains 2% and loses nowhere");
      return false;
    }
    if (!loses) return true;
    if (drop(is_own) || drop([](ir::BlockIndex /*block*/) { return true; })) return false;
    for (const ir::BlockIndex block : blocks) {
      for (const ir::BlockIndex from : function_.blocks[block].predecessors) plans_[from].clear();
    }
    return false;
  }

  const ir::Function& function_;
  const LateContext& context_;
  analysis::LoopInfo loops_;
  timing::Machine machine_;
  timing::Residency residency_;
  bool has_unknown_lds_;
  Plans plans_;
};

}  // namespace

void schedule(ir::Function& function, const LateContext& context) {
  if (!isa::sched_model(function.target()).has_source) return;
  // In expert scheduling mode, counts of instructions are the only interlock.
  if (function.is_ssa() || !analysis::DefUse::can_describe(function) ||
      !ir::find_expert_blocks(function).empty())
    return;
  if (std::optional<ir::Function> result = Scheduler(function, context).run())
    function = std::move(*result);
}

}  // namespace wavehone::passes
