#include "prover/obligations/calling_convention.h"

#include <algorithm>

#include <fmt/core.h>

#include "ir/entry.h"
#include "prover/flow/entry_conditions.h"
#include "prover/obligations/inherited_loads.h"
#include "prover/obligations/pending_loads.h"
#include "prover/obligations/register_bounds.h"
#include "prover/proof_failure.h"
#include "prover/semantics/hidden_state.h"
#include "prover/structural_equality.h"

namespace wavehone::prover {
namespace {

std::optional<Mismatch> race_after_call(FunctionPair pair) try {
  if (!is_reentered(*pair.original) || are_identical(*pair.original, *pair.changed)) return {};
  const Functions functions{pair.original, pair.changed};
  const ProductCfg pairing = pair_up(functions);
  refuse_inherited_races(functions, pairing, forward_order(pairing), Callees::leave_loads);
  return {};
} catch (ProofFailure& refuted) {
  return std::move(refuted.mismatch);
}

/// A proof starts with both modes off.
std::optional<Mismatch> change_under_vector_mode(FunctionPair pair) {
  if (!is_called(*pair.original) && !is_reentered(*pair.original)) return {};
  std::optional<Mismatch> change = first_change(*pair.original, *pair.changed, Nops::may_differ);
  if (change) change->reason = "this changed, and other code may leave VGPR indexing or VSKIP on";
  return change;
}

/// Hidden state belongs to the wave, so one function can observe what another has done to it.
std::optional<ProgramMismatch> change_beside_hidden_state(std::span<const FunctionPair> pairs) {
  const auto user = std::ranges::find_if(pairs, [](FunctionPair pair) {
    return ir::shares_wave(*pair.original) && first_use_of_hidden_state(*pair.original);
  });
  for (std::size_t index = 0; user != pairs.end() && index < pairs.size(); ++index) {
    const auto [original, changed] = pairs[index];
    std::optional<Mismatch> change = first_change(*original, *changed, Nops::may_differ);
    if (!change || !ir::shares_wave(*original)) continue;
    change->reason = fmt::format("this changed, and {} uses state of the wave that is not modelled",
                                 user->original->name);
    return ProgramMismatch{index, std::move(*change)};
  }
  return {};
}

}  // namespace

std::optional<ProgramMismatch> compare_calls(std::span<const FunctionPair> pairs) {
  if (std::optional<ProgramMismatch> change = change_beside_hidden_state(pairs)) return change;
  if (pairs.empty() || pairs.front().original->is_mir()) return {};
  if (std::optional<ProgramMismatch> overrun = new_overrun_in_callees(pairs)) return overrun;
  const auto any_original = [&](bool (*holds)(const ir::Function&)) {
    return std::ranges::any_of(pairs, [&](FunctionPair pair) { return holds(*pair.original); });
  };
  const bool leaves_mode = any_original(leaves_vector_mode_on);
  const bool leaves_loads =
      any_original(is_reentered) && any_original(returns_with_loads_in_flight);
  for (std::size_t index = 0; index < pairs.size(); ++index) {
    std::optional<Mismatch> found;
    if (leaves_mode) found = change_under_vector_mode(pairs[index]);
    if (leaves_loads && !found) found = race_after_call(pairs[index]);
    if (found) return ProgramMismatch{index, std::move(*found)};
  }
  return {};
}

}  // namespace wavehone::prover
