// global_load_dword v200, v1, s[2:3]   =>   global_load_dword v2, v1, s[2:3]
//
// A wave is given every register up to its highest, so one stray register costs occupancy.
#include "passes/compact/compact.h"

#include <algorithm>
#include <numeric>

#include "analysis/register_usage.h"
#include "regalloc/rewriter.h"

namespace wavehone::passes {
namespace {

/// The most vector registers that are live at once.
unsigned peak_pressure(const regalloc::Webs& webs) {
  std::vector<int> steps(webs.end + 1);
  for (const regalloc::Web& web : webs.webs) {
    for_each_segment(web.tuple, [&](const regalloc::Segment& segment) {
      ++steps[segment.start];
      --steps[segment.end];
    });
  }
  std::partial_sum(steps.begin(), steps.end(), steps.begin());
  return std::ranges::max(steps);
}

/// The occupancy that the kernel would have with these vector registers.
unsigned occupancy_with(isa::RegisterCounts vectors, const ir::Function& function,
                        const timing::Launch& launch) {
  ir::Kernel kernel = timing::resources_of(function, launch);
  regalloc::update_allocation(kernel, vectors, function.target(), std::nullopt);
  return kernel.occupancy(function.target());
}

/// A register that a macro names stays, or the macro would have to be written out.
void pin_anchored_webs(regalloc::Webs& webs, const ir::Function& function,
                       const formats::Document& document) {
  for (const regalloc::OperandRef& ref : webs.operand_refs)
    webs.webs[ref.web].is_pinned |= !document.is_movable(function, function[ref.at]);
}

}  // namespace

void compact_registers(ir::Function& function, Context& context) {
  const timing::Launch& launch = context.tuning.launch;
  // LDS of an unknown size may be what limits the occupancy.
  if (function.is_mir() || !function.kernel || function.kernel->is_capped ||
      timing::has_unknown_lds(function, launch))
    return;
  const isa::RegisterCounts named = analysis::registers_named(function);
  const unsigned present = timing::resources_of(function, launch).occupancy(function.target());
  const unsigned cap = context.tuning.max_occupancy.value_or(~0U);
  if (std::min(occupancy_with({}, function, launch), cap) <= present ||
      regalloc::why_registers_stay(function, named))
    return;

  regalloc::Webs webs = regalloc::find_webs(context.analyses.get<analysis::DefUse>());
  const unsigned peak = peak_pressure(webs);
  const bool has_one_file =
      named.agprs == 0 || function.target().has(isa::Feature::unified_register_file);
  const unsigned best = occupancy_with({.vgprs = has_one_file ? peak : peak / 2}, function, launch);
  if (std::min(best, cap) <= present) return;
  pin_anchored_webs(webs, function, context.document);
  const regalloc::Bundles bundles(webs, std::vector(webs.webs.size(), true));
  for (unsigned waves = std::min(best, cap); waves > present; --waves) {
    const regalloc::Assigner assigner(webs, bundles,
                                      regalloc::budget_for(waves, function.target()));
    regalloc::Assignment assignment = assigner.assign({regalloc::HintPolicy::all});
    if (assignment.unassigned) assignment = assigner.assign({});
    if (assignment.unassigned || occupancy_with(assignment.counts, function, launch) <= present)
      continue;
    ir::Function result = function;
    if (!regalloc::renumber(result, webs, assignment)) return;
    regalloc::update_allocation(*result.kernel, assignment.counts, result.target(),
                                context.tuning.max_occupancy);
    result.is_renumbered = true;
    function = std::move(result);
    return;
  }
}

}  // namespace wavehone::passes
