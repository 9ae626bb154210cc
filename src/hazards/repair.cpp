#include "hazards/repair.h"

#include <algorithm>
#include <map>
#include <ranges>

#include "hazards/check.h"
#include "hazards/counters.h"
#include "hazards/engine.h"
#include "hazards/errata.h"
#include "hazards/remedies.h"
#include "hazards/scalar_waits.h"
#include "hazards/spare_nops.h"

namespace wavehone::hazards {
namespace {

using ir::Position;

/// How much of a finding's shortfall may stay.
using Tolerance = std::function<unsigned(const Finding&)>;

/// Takes from each finding what is tolerated of it, and drops those that nothing is left of.
void keep_repairable(Findings& findings, const Tolerance& tolerated) {
  for (Finding& finding : findings) {
    const bool has_remedy = finding.rule->remedy != Remedy::none;
    finding.found +=
        has_remedy ? std::min(tolerated(finding), finding.shortfall()) : finding.shortfall();
  }
  std::erase_if(findings, [](const Finding& each) { return each.shortfall() == 0; });
}

void repair_dataflow(ir::Function& function, Findings findings, const Tolerance& tolerated) {
  keep_repairable(findings, tolerated);
  Position last{~ir::BlockIndex{0}, 0};
  Position moved;
  for (const Finding& each : std::views::reverse(findings)) {
    if (std::exchange(last, each.consumer) != each.consumer) moved = each.consumer;
    moved = apply_remedy(function, moved, each);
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

/// But for counter waits, which no edit may need: only the input can lack one.
void repair_all(ir::Function& function, const Tolerance& tolerated) {
  if (!function.is_mir) repair_dataflow(function, find_missing_scalar_waits(function), tolerated);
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

/// The assembler makes the padding of `.p2align` anew, and once code has moved there may be none.
/// So `edit` sees the function without it.
template <typename Edit>
void without_padding(ir::Function& function, Edit edit) {
  std::vector<std::vector<ir::Instruction>> paddings(function.blocks.size());
  for (std::size_t index = 0; index + 1 < function.blocks.size(); ++index) {
    if (function.blocks[index + 1].alignment == 1 || function.blocks[index].is_exit) continue;
    std::vector<ir::Instruction>& code = function.blocks[index].instructions;
    while (!code.empty() && code.back().is_pinned && code.back().opcode->has(isa::Trait::is_nop)) {
      paddings[index].push_back(std::move(code.back()));
      code.pop_back();
    }
  }
  edit();
  for (std::size_t index = 0; index < function.blocks.size(); ++index) {
    std::vector<ir::Instruction>& code = function.blocks[index].instructions;
    code.insert(code.end(), paddings[index].rbegin(), paddings[index].rend());
  }
}

}  // namespace

void repair(ir::Function& function, const Allowance& is_allowed) {
  const Tolerance tolerated = [&](const Finding& finding) {
    const bool stays = finding.rule->is_unsettled ||
                       (is_allowed && is_allowed(*finding.rule, function[finding.consumer]));
    return stays ? finding.shortfall() : 0;
  };
  if (!function.is_mir) repair_dataflow(function, find_missing_counter_waits(function), tolerated);
  repair_all(function, tolerated);
  if (!function.is_mir) {
    if (function.is_edited()) without_padding(function, [&] { repair_all(function, tolerated); });
    return;
  }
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
  SpareNops unexplained;
  if (!trims_nops && original.uses(isa::Trait::is_nop)) {
    ir::Function copy = original;
    without_padding(copy, [&] { unexplained = find_spare_nops(copy); });
  }
  without_padding(edited, [&] { trim_nops(edited, unexplained); });
  if (!edited.is_edited()) return;
  const Baseline baseline(original);
  without_padding(edited, [&] { repair_all(edited, baseline.tolerance_in(edited)); });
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
