#include "prover/obligations/calling_convention.h"

#include <algorithm>

#include <fmt/core.h>

#include "ir/entry.h"
#include "prover/flow/entry_conditions.h"
#include "prover/obligations/obligations.h"
#include "prover/prover.h"
#include "prover/semantics/hidden_state.h"
#include "prover/structural_equality.h"

namespace wavehone::prover {
namespace {

std::optional<Mismatch> conflict_after_call(Functions pair) try {
  if (!is_reentered(*pair.original) || are_identical(*pair.original, *pair.changed)) return {};
  check_inherited_loads(pair, build_product_cfg(pair), Callees::leave_loads);
  return {};
} catch (ProofFailure& failure) {
  return std::move(failure.mismatch);
}

std::optional<Mismatch> any_change(Functions pair, std::string_view why_not) {
  std::optional<Mismatch> change = first_change(*pair.original, *pair.changed, Nops::may_differ);
  if (change) change->reason = fmt::format("this changed, and {}", why_not);
  return change;
}

}  // namespace

std::optional<ProgramMismatch> prove_calls(std::span<const Functions> pairs) {
  if (pairs.empty()) return {};
  const bool is_mir = pairs.front().original->is_mir();
  if (auto overrun = is_mir ? std::nullopt : new_overrun_in_callees(pairs)) return overrun;
  const auto any_original = [&](bool (*holds)(const ir::Function&)) {
    return std::ranges::any_of(pairs, [&](Functions pair) { return holds(*pair.original); });
  };
  // Hidden state belongs to the wave, so one function can observe what another has done to it.
  const auto observer = std::ranges::find_if(pairs, [](Functions pair) {
    return ir::shares_wave(*pair.original) && first_use_of_hidden_state(*pair.original);
  });
  const bool leaves_mode = any_original(leaves_vector_mode_on);
  const bool leaves_loads =
      !is_mir && any_original(is_reentered) && any_original(returns_with_loads_in_flight);
  for (std::size_t index = 0; index < pairs.size(); ++index) {
    const Functions pair = pairs[index];
    std::optional<Mismatch> found;
    if (observer != pairs.end() && ir::shares_wave(*pair.original))
      found = any_change(pair,
                         observer->original->name + " uses state of the wave that is not modelled");
    // The proof of a function starts with both modes off.
    if (!found && leaves_mode && (is_called(*pair.original) || is_reentered(*pair.original)))
      found = any_change(pair, "other code may leave VGPR indexing or VSKIP on");
    if (!found && leaves_loads) found = conflict_after_call(pair);
    if (found) return ProgramMismatch{index, std::move(*found)};
  }
  return {};
}

}  // namespace wavehone::prover
