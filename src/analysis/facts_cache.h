// Most passes leave most functions as they are, so the next can use the same facts.
#pragma once

#include <optional>
#include <vector>

#include "analysis/facts.h"

namespace wavehone::analysis {

/// For one function. It sees for itself whether that has changed, so no pass has to tell it.
class FactsCache {
 public:
  /// Of the function as it is now. They last until the next call.
  const Facts& of(const ir::Function& function, Facts::Made when = Facts::Made::at_once);

 private:
  [[nodiscard]] bool is_current(const ir::Function& function) const;

  std::optional<Facts> facts_;
  std::vector<std::vector<ir::Instruction>> described_;  ///< by block
};

}  // namespace wavehone::analysis
