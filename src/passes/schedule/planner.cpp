#include "passes/schedule/planner.h"

#include <algorithm>
#include <numeric>

#include <fmt/core.h>

#include "analysis/register_usage.h"
#include "passes/schedule/block_scheduler.h"
#include "passes/schedule/restraints.h"
#include "regalloc/register_file.h"

namespace wavehone::passes::scheduling {
namespace {

using timing::Op;

/// At an effort of 1. A short loop has few orders to try, and gets fewer.
constexpr std::size_t trials_per_loop = 160;
/// In ops simulated: what one loop may take at an effort of 1, and what a function may.
constexpr std::size_t work_per_loop = 64000;
constexpr std::size_t work_per_function = 256000;
/// A block gets its fixed trials only within this much work for each instruction of the function.
constexpr std::size_t fixed_work_per_instruction = 16;

/// Where the user states the launch, its LDS may leave more registers to each wave. The members of
/// a generic target differ in their LDS.
BankCounts register_limits(const ir::Function& function, isa::RegisterCounts named,
                           const timing::Launch& launch) {
  const isa::Target& target = function.target();
  const regalloc::Budget budget =
      function.kernel && launch.lds_bytes && launch.block && target.chip->also_runs_on.empty()
          ? regalloc::budget_for(timing::resources_of(function, launch).occupancy(target), target)
          : regalloc::budget_of(function, named);
  const unsigned vgprs =
      std::max(named.vgprs, std::min(budget.vgprs, (budget.total - named.agprs) / 4 * 4));
  const unsigned agprs =
      std::max(named.agprs, std::min(budget.agprs, (budget.total - vgprs) / 4 * 4));
  return {static_cast<int>(vgprs), static_cast<int>(agprs)};
}

class Planner {
 public:
  Planner(const ir::Function& function, const analysis::LoopInfo& loops,
          const timing::Machine& machine, timing::Residency residency, const LateContext& context)
      : function_(function),
        loops_(loops),
        machine_(machine),
        residency_(residency),
        context_(context),
        restraints_(find_restraints(function, loops, context)),
        entries_(waits::find_block_entries(function)),
        recognizer_(function),
        plans_(function.blocks.size()),
        search_work_(work_per_function * context.tuning.effort),
        fixed_work_(fixed_work_per_instruction * function.instruction_count()) {
    const isa::RegisterCounts named = analysis::registers_named(function);
    if (function.is_mir() || regalloc::why_registers_stay(function, named)) {
      block_webs_.resize(function.blocks.size());
      return;
    }
    webs_ = regalloc::find_webs(analysis::DefUse(function));
    block_webs_ = split_by_block(webs_);
    limits_ = register_limits(function, named, context.tuning.launch);
  }

  Plans run() && {
    std::vector<unsigned> by_depth(loops_.loops().size());
    std::iota(by_depth.begin(), by_depth.end(), 0);
    std::ranges::sort(by_depth, {},
                      [&](unsigned each) { return std::pair(~loops_.loops()[each].depth, each); });
    std::vector<bool> is_planned(function_.blocks.size());
    timing::LoopPaths paths(function_, loops_, machine_, residency_);
    for (const unsigned loop : by_depth)
      plan_trip(unaligned_path(paths, loops_.loops()[loop]), loop, is_planned);
    for (ir::BlockIndex block = 0; block < function_.blocks.size(); ++block) {
      if (!is_planned[block])
        plan(block, run_once(block), std::max(context_.tuning.effort, 1U) - 1);
    }
    return std::move(plans_);
  }

 private:
  /// Each block is planned within the trip, which has the plans of the blocks before it.
  void plan_trip(const timing::LoopPath& path, unsigned loop, std::vector<bool>& is_planned) {
    Surroundings around{machine_, path.residency, true};
    for (std::size_t first = 0, end = 0; first < path.ops.size(); first = end) {
      const ir::BlockIndex block = path.positions[first].block;
      while (end < path.ops.size() && path.positions[end].block == block) ++end;
      const timing::Ops ops = timing::Ops(path.ops).subspan(first, end - first);
      around.branch_cycles.reset();
      if (ops.back().kind == timing::SchedClass::branch) around.branch_cycles = ops.back().issue;
      if (loops_.enclosing(block).back() == loop && path.ops.size() <= fixed_work_) {
        is_planned[block] = true;
        around.after.assign(ops.end(), timing::Ops(path.ops).end());
        plan(block, around, trials_for(ops.size(), path.ops.size()));
      }
      const std::vector<Op> now = plans_[block].empty() ? std::vector(ops.begin(), ops.end())
                                                        : plans_[block].back().ops(machine_);
      around.before.insert(around.before.end(), now.begin(), now.end());
      if (around.branch_cycles) around.before.back().issue = *around.branch_cycles;
    }
  }

  /// A block gets its share of the trip's trials.
  unsigned trials_for(std::size_t block_size, std::size_t trip_size) {
    const std::size_t for_trip =
        std::min({trials_per_loop, 2 * trip_size, work_per_loop / trip_size});
    const std::size_t trials = std::min(for_trip * context_.tuning.effort * block_size / trip_size,
                                        search_work_ / trip_size);
    search_work_ -= trials * trip_size;
    return static_cast<unsigned>(trials);
  }

  /// The predecessor that most likely ran last: the deepest, and then the nearest before `block`.
  [[nodiscard]] std::optional<ir::BlockIndex> usual_predecessor(ir::BlockIndex block) const {
    const std::vector<ir::BlockIndex>& all = function_.blocks[block].predecessors;
    if (all.empty()) return {};
    return *std::ranges::max_element(all, {}, [&](ir::BlockIndex each) {
      return std::tuple(each == block, loops_.depth(each), each < block, each);
    });
  }

  /// The code before the block shows what is in flight, and a last wait what the block leaves so.
  [[nodiscard]] Surroundings run_once(ir::BlockIndex block) const {
    constexpr std::size_t longest_lead = 64;
    Surroundings around{machine_, residency_};
    const std::optional<ir::BlockIndex> previous = usual_predecessor(block);
    if (previous && !entries_[block].registers.empty()) {
      const std::span<const ir::Instruction> code = function_.blocks[*previous].instructions;
      for (const ir::Instruction& each : code.last(std::min(code.size(), longest_lead)))
        around.before.push_back(machine_.op_of(each));
    }
    if (!function_.blocks[block].successors.empty())
      around.after.push_back(machine_.wait(isa::Wait::for_everything()));
    return around;
  }

  void plan(ir::BlockIndex block, const Surroundings& around, unsigned trials) {
    constexpr std::size_t least_size = 3;
    const std::size_t size = function_.blocks[block].instructions.size();
    const auto& [freedom, reason, cause] = restraints_.of_blocks[block];
    if (freedom != Freedom::full && loops_.starts_loop(block))
      context_.remarks.miss("schedule", function_, {block, 0},
                            fmt::format("the order stays: {}", reason), cause);
    if (size < least_size || freedom == Freedom::none) return;
    if (around.is_loop)
      fixed_work_ -= std::min(fixed_work_, around.before.size() + around.after.size());
    const std::optional<Region> region = Region::lift(
        function_, block, entries_[block], block_webs_[block], restraints_.of_instructions);
    if (!region) return;
    const std::optional<ir::BlockIndex> previous = usual_predecessor(block);
    const Tail tail = previous ? tail_of(function_, *previous, recognizer_.max_window()) : Tail();
    plans_[block] = plan_block(
        {*region, around, tail, limits_, freedom == Freedom::waits_only, trials}, recognizer_);
  }

  const ir::Function& function_;
  const analysis::LoopInfo& loops_;
  const timing::Machine& machine_;
  timing::Residency residency_;
  const LateContext& context_;
  FunctionRestraints restraints_;
  std::vector<waits::BlockEntry> entries_;
  hazards::HazardRecognizer recognizer_;
  regalloc::Webs webs_;
  std::vector<BlockWebs> block_webs_;
  BankCounts limits_{};
  Plans plans_;
  std::size_t search_work_;
  std::size_t fixed_work_;
};

}  // namespace

Plans plan_function(const ir::Function& function, const analysis::LoopInfo& loops,
                    const timing::Machine& machine, timing::Residency residency,
                    const LateContext& context) {
  return Planner(function, loops, machine, residency, context).run();
}

timing::LoopPath unaligned_path(timing::LoopPaths& paths, const analysis::Loop& loop) {
  timing::LoopPath path = paths.path_of(loop);
  for (Op& op : path.ops) op.issue -= std::exchange(op.fetch, 0);
  return path;
}

Tail tail_of(const ir::Function& function, ir::BlockIndex block, unsigned window) {
  Tail code = function.blocks[block].instructions;
  while (!code.empty() && code.back().is_pinned && code.back().opcode->has(isa::Trait::is_padding))
    code = code.first(code.size() - 1);
  return code.last(std::min<std::size_t>(code.size(), window));
}

}  // namespace wavehone::passes::scheduling
