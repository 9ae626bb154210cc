// Predicts the whole-wave or whole-quad mode in which llc will run each instruction of SSA MIR.
#pragma once

#include <optional>
#include <vector>

#include "analysis/def_use.h"
#include "isa/exec_modes.h"

namespace wavehone::passes {

/// A marker demands its mode of every instruction that feeds it. This backward analysis follows
/// virtual registers, and so gives a lower and an upper bound on each instruction's mode.
class ExecModes {
 public:
  explicit ExecModes(const analysis::DefUse& def_use);

  /// Nothing if the bounds differ.
  [[nodiscard]] std::optional<isa::ExecMode> at(ir::Position at) const;

 private:
  using Modes = std::vector<isa::ExecMode>;  ///< by `InstId`

  /// Raises the mode of the instruction at `start`, and of those that feed it.
  void raise(Modes& modes, ir::Position start, isa::ExecMode mode, bool is_certain) const;

  const analysis::DefUse& def_use_;
  // Both are empty if every instruction runs in exactly the program's lanes.
  Modes at_least_;
  Modes at_most_;
};

}  // namespace wavehone::passes
