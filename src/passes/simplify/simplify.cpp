#include "passes/simplify/simplify.h"

#include <array>

#include "passes/simplify/rewrites.h"

namespace wavehone::passes {
namespace {

struct Step {
  void (*run)(Sweep&);
  bool takes_mir;  ///< the others place code, or choose registers
};

/// Fusion comes last, because it hides the operations that the others look for.
constexpr std::array steps = std::to_array<Step>({
    {apply_identities, true},
    {rebase_induction_variables, false},
    {fold_shifts_into_permutes, false},
    {convert_into_halves, false},
    {fuse_operations, true},
});

}  // namespace

void simplify(ir::Function& function, Context& context) {
  if (function.stage == ir::Stage::allocated_mir || !analysis::DefUse::can_describe(function))
    return;
  constexpr unsigned max_sweeps = 4;
  for (const Step& step : steps) {
    if (function.is_mir() && !step.takes_mir) continue;
    for (unsigned count = 0; count < max_sweeps; ++count) {
      Sweep sweep(function, context);
      step.run(sweep);
      if (!std::move(sweep).commit()) break;
      context.needs_another_round = true;
    }
  }
}

}  // namespace wavehone::passes
