#include "passes/schedule/restraints.h"

#include <algorithm>
#include <set>

#include "checks/trim_nops.h"
#include "checks/violations.h"
#include "waits/synchronisation.h"

namespace wavehone::passes::scheduling {
namespace {

class RestraintFinder {
 public:
  RestraintFinder(const ir::Function& function, const analysis::LoopInfo& loops)
      : blocks(function.blocks.size()),
        function_(function),
        loops_(loops),
        of_loops_(loops.loops().size()) {}

  /// Code that breaks a rule may work only by its timing. A warning that wait states repair is the
  /// exception: a new schedule gets all its wait states.
  void add_violations() {
    for (const checks::Violation& each : checks::list_violations(function_)) {
      const bool is_error = each.severity == Severity::error;
      if (!is_error && each.rule->remedy == hazards::Remedy::nop && !each.rule->report_only)
        continue;
      if (!is_error && !each.producer) {
        anchored.insert(function_[each.consumer].id);
        continue;
      }
      const BlockFreedom frozen{Freedom::none, "`check` has a finding", each.consumer};
      const auto [first, last] =
          std::minmax({each.consumer.block, each.producer.value_or(each.consumer).block});
      for (ir::BlockIndex block = first; block <= last; ++block) restrain(block, frozen, is_error);
    }
  }

  void add_priorities() {
    function_.for_each_position([&](ir::Position at) {
      if (loops_.depth(at.block) > 0 && function_[at].opcode->has(isa::Trait::sets_priority))
        restrain(at.block,
                 {Freedom::waits_only, "the loop was scheduled by hand, with `s_setprio`", at},
                 true);
    });
  }

  void add_directives(const formats::Document& document) {
    function_.for_each_position([&](ir::Position at) {
      if (at.index == 0 || !document.follows_directive(function_, function_[at])) return;
      boundaries.insert(function_[at].id);
      boundaries.insert(function_[{at.block, at.index - 1}].id);
    });
  }

  void spread_over_loops() {
    for (ir::BlockIndex block = 0; block < blocks.size(); ++block) {
      for (const unsigned loop : loops_.enclosing(block)) tighten(blocks[block], of_loops_[loop]);
    }
  }

  std::vector<BlockFreedom> blocks;
  std::set<ir::InstId> anchored;
  std::set<ir::InstId> boundaries;

 private:
  static void tighten(BlockFreedom& present, const BlockFreedom& other) {
    if (other.freedom < present.freedom) present = other;
  }

  void restrain(ir::BlockIndex block, const BlockFreedom& freedom, bool with_its_loops) {
    tighten(blocks[block], freedom);
    if (with_its_loops && loops_.depth(block) > 0)
      tighten(of_loops_[loops_.enclosing(block).front()], freedom);
  }

  const ir::Function& function_;
  const analysis::LoopInfo& loops_;
  std::vector<BlockFreedom> of_loops_;
};

}  // namespace

FunctionRestraints find_restraints(const ir::Function& function, const analysis::LoopInfo& loops,
                                   const LateContext& context) {
  RestraintFinder finder(function, loops);
  if (!function.is_mir()) {
    finder.add_violations();
    finder.boundaries = checks::find_unexplained_nops(context.input);
  }
  finder.add_priorities();
  finder.add_directives(context.document);
  finder.spread_over_loops();
  return {{.is_anchored =
               [&, ids = std::move(finder.anchored)](const ir::Instruction& each) {
                 return ids.contains(each.id) || !context.document.is_movable(function, each);
               },
           .is_boundary = [ids = std::move(finder.boundaries)](
                              const ir::Instruction& each) { return ids.contains(each.id); },
           .may_synchronise = function.is_mir() || waits::may_synchronise(function, loops),
           .keeps_waits = function.is_mir() || waits::has_untracked_accesses(function)},
          std::move(finder.blocks)};
}

}  // namespace wavehone::passes::scheduling
