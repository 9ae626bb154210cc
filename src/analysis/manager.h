// Most passes leave most functions as they are, so the next can use the same facts.
#pragma once

#include <optional>
#include <vector>

#include "analysis/def_use.h"

namespace wavehone::analysis {

/// For one function. It sees for itself whether that has changed, so no pass has to tell it.
class AnalysisManager {
 public:
  /// Of the function as it is now. They last until the next call.
  const DefUse& of(const ir::Function& function, DefUse::Made when = DefUse::Made::at_once);

 private:
  [[nodiscard]] bool is_current(const ir::Function& function) const;

  std::optional<DefUse> def_use_;
  std::vector<std::vector<ir::Instruction>> described_;  ///< by block
};

}  // namespace wavehone::analysis
