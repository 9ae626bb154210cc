// Runs a stretch of both programs, and what they have in common only once.
#pragma once

#include <span>

#include "prover/semantics/executor.h"

namespace wavehone::prover {

/// An instruction's results follow from the cells that it reads. So where both sides have the same
/// instruction, and the same terms in those cells, the original's results serve for both. How the
/// instructions are paired decides only how often that is so: each side runs in its own order, and
/// each effect meets the one that it would meet if the original ran first.
class Lockstep {
 public:
  Lockstep(Context& context, Both<Executor>& executors, EffectTrace& trace)
      : context_(context), executors_(executors), trace_(trace) {}

  /// Throws `ProofFailure`.
  void run(Both<std::span<const Step>> steps);

 private:
  [[nodiscard]] bool are_twins(const Step& original, const Step& changed) const;
  [[nodiscard]] bool has_twin_ahead() const;
  void run_twins();
  void run_next(Side side);

  Context& context_;
  Both<Executor>& executors_;
  EffectTrace& trace_;
  Both<std::span<const Step>> left_;
};

}  // namespace wavehone::prover
