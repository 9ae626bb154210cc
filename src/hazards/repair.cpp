#include "hazards/repair.h"

#include <algorithm>
#include <map>

#include "hazards/check.h"
#include "hazards/counters.h"
#include "hazards/engine.h"
#include "hazards/errata.h"
#include "hazards/remedies.h"
#include "hazards/scalar_waits.h"
#include "hazards/sides.h"
#include "ir/editing.h"

namespace wavehone::hazards {
namespace {

using ir::Position;

/// How much of a finding's shortfall may stay.
using Tolerance = std::function<unsigned(const Finding&)>;

/// Takes from each finding what is tolerated of it, and drops those that nothing is left of.
void keep_repairable(Findings& findings, const Tolerance& tolerated) {
  for (Finding& finding : findings) {
    const bool is_ours = finding.rule->remedy != Remedy::none && !finding.rule->is_unsettled;
    finding.found +=
        is_ours ? std::min(tolerated(finding), finding.shortfall()) : finding.shortfall();
  }
  std::erase_if(findings, [](const Finding& each) { return each.shortfall() == 0; });
}

void repair_dataflow(ir::Function& function, Findings findings, const Tolerance& tolerated) {
  keep_repairable(findings, tolerated);
  Position last{~ir::BlockIndex{0}, 0};
  Position moved;
  for (auto each = findings.rbegin(); each != findings.rend(); ++each) {
    moved = apply_remedy(
        function, std::exchange(last, each->consumer) == each->consumer ? moved : each->consumer,
        *each);
  }
}

/// Any instruction is a wait state, so the other remedies come before `s_nop`.
Position repair_consumer(ir::Function& function, const Engine& engine, Position at,
                         const Tolerance& tolerated) {
  std::vector<const Rule*> tried;
  for (;;) {
    Findings findings;
    engine.check(at, findings);
    keep_repairable(findings, tolerated);
    std::erase_if(findings,
                  [&](const Finding& each) { return std::ranges::count(tried, each.rule) != 0; });
    if (findings.empty()) return at;
    const Finding& next = *std::ranges::max_element(findings, {}, [](const Finding& each) {
      return std::pair(each.rule->remedy != Remedy::nop, each.shortfall());
    });
    tried.push_back(next.rule);
    at = apply_remedy(function, at, next);
  }
}

void repair_all(ir::Function& function, const Tolerance& tolerated) {
  if (!function.is_mir) {
    repair_dataflow(function, find_missing_counter_waits(function), tolerated);
    repair_dataflow(function, find_missing_scalar_waits(function), tolerated);
  }
  const Engine engine(function);
  for (Position at; at.block < function.blocks.size(); ++at.block) {
    for (at.index = 0; at.index < function.blocks[at.block].instructions.size(); ++at.index) {
      at = repair_consumer(function, engine, at, tolerated);
    }
  }
}

/// What the input lacked already, by rule and consumer.
class Baseline {
 public:
  explicit Baseline(const ir::Function& original) {
    for (const Finding& finding : check(original)) {
      shortfalls_[{finding.rule, original[finding.consumer].origin}] = finding.shortfall();
    }
  }

  [[nodiscard]] Tolerance tolerance_in(const ir::Function& function) const {
    return [this, &function](const Finding& finding) {
      const ir::Instruction& consumer = function[finding.consumer];
      const auto known = shortfalls_.find({finding.rule, consumer.origin});
      return consumer.origin_size == 0 || known == shortfalls_.end() ? 0 : known->second;
    };
  }

 private:
  std::map<std::pair<const Rule*, std::uint32_t>, unsigned> shortfalls_;
};

/// Calls `visit` on each instruction that fewer than `window` wait states part from `from`.
template <typename Visit>
void walk_ahead(const ir::Function& function, Position from, unsigned window, Visit visit) {
  std::map<ir::BlockIndex, unsigned> nearest;
  for (std::vector<std::pair<Position, unsigned>> pending{{from, 0}}; !pending.empty();) {
    auto [at, distance] = pending.back();
    pending.pop_back();
    for (; distance < window && at.index < function.blocks[at.block].instructions.size();
         ++at.index) {
      visit(at);
      distance += function[at].wait_states();
    }
    for (const ir::BlockIndex next : function.blocks[at.block].successors) {
      if (distance >= window || distance >= nearest.try_emplace(next, window).first->second)
        continue;
      nearest[next] = distance;
      pending.push_back({{next, 0}, distance});
    }
  }
}

/// How many of the wait states of the `s_nop` at `at` some rule needs.
unsigned needed_wait_states(ir::Function& function, const Engine& engine, Position at,
                            const Tolerance& tolerated) {
  std::vector<ir::Instruction>& code = function.blocks[at.block].instructions;
  const ir::Instruction nop = code[at.index];
  code.erase(code.begin() + at.index);
  unsigned needed = 0;
  bool may_leave = false;
  walk_ahead(function, at, engine.longest_window() + 1, [&](Position next) {
    Findings findings;
    engine.check(next, findings);
    for (const Finding& each : findings) {
      needed = std::max(needed, each.shortfall() - std::min(tolerated(each), each.shortfall()));
    }
    const ir::Block& block = function.blocks[next.block];
    may_leave = may_leave || (block.is_exit && next.index + 1 == block.instructions.size());
  });
  const bool is_last = at.index == code.size();
  code.insert(code.begin() + at.index, nop);
  // Code that we cannot see may rely on it.
  may_leave = may_leave || (is_last && function.blocks[at.block].is_exit);
  return may_leave ? nop.wait_states() : std::min(needed, nop.wait_states());
}

/// By origin: the wait states of each `s_nop` that no rule explains.
std::map<std::uint32_t, unsigned> unexplained_wait_states(ir::Function original,
                                                          const Baseline& baseline) {
  std::map<std::uint32_t, unsigned> unexplained;
  const Engine engine(original);
  original.for_each_position([&](Position at) {
    if (!original[at].opcode->has(isa::Trait::is_nop)) return;
    const unsigned needed =
        needed_wait_states(original, engine, at, baseline.tolerance_in(original));
    unexplained[original[at].origin] = original[at].wait_states() - needed;
  });
  return unexplained;
}

void trim_nops(ir::Function& function, const std::map<std::uint32_t, unsigned>& kept,
               const Tolerance& tolerated) {
  const Engine engine(function);
  for (Position at; at.block < function.blocks.size(); ++at.block) {
    for (at.index = 0; at.index < function.blocks[at.block].instructions.size(); ++at.index) {
      if (!function[at].opcode->has(isa::Trait::is_nop) || function[at].is_pinned) continue;
      const auto spare =
          function[at].origin_size == 0 ? kept.end() : kept.find(function[at].origin);
      const unsigned wanted = needed_wait_states(function, engine, at, tolerated) +
                              (spare == kept.end() ? 0 : spare->second);
      if (wanted >= function[at].wait_states()) continue;
      if (wanted > 0) {
        function[at].replace_with(ir::make_nop(*function.isa, wanted));
      } else if (function.blocks[at.block].instructions.size() > 1) {
        ir::erase(function, at);
        --at.index;
      }
    }
  }
}

}  // namespace

void repair(ir::Function& function, const Allowance& is_allowed) {
  repair_all(function, [&](const Finding& finding) {
    return is_allowed && is_allowed(*finding.rule, function[finding.consumer]) ? finding.shortfall()
                                                                               : 0;
  });
  if (!function.is_mir) return;
  // In MIR this field is a placeholder, which the hazard pass fills in.
  function.for_each_position([&](Position at) {
    const auto slot = function[at].opcode->slot_of(mc::Role::valu_wait);
    if (!slot || function[at].is_pinned) return;
    const unsigned limit = valu_limit_of(function, at).first;
    function[at].is_edited =
        function[at].is_edited || function[at].field(mc::Role::valu_wait) != limit;
    function[at].operands[*slot] = ir::Operand::field(limit);
  });
}

void repair_edits(ir::Function& edited, const ir::Function& original, bool trims_nops) {
  const Baseline baseline(original);
  repair_all(edited, baseline.tolerance_in(edited));
  if (!edited.uses(isa::Trait::is_nop)) return;
  trim_nops(edited,
            trims_nops ? std::map<std::uint32_t, unsigned>()
                       : unexplained_wait_states(original, baseline),
            baseline.tolerance_in(edited));
}

const Rule* worsened_rule(const ir::Function& before, const ir::Function& after) {
  const Findings left = check(after);
  if (left.empty()) return nullptr;
  std::map<const Rule*, std::int64_t> growth;
  for (const Finding& finding : left) growth[finding.rule] += finding.shortfall();
  for (const Finding& finding : check(before)) growth[finding.rule] -= finding.shortfall();
  const auto worse =
      std::ranges::find_if(left, [&](const Finding& each) { return growth[each.rule] > 0; });
  return worse == left.end() ? nullptr : worse->rule;
}

}  // namespace wavehone::hazards
