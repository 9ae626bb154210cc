// Loads that one function of a file leaves in flight for another.
#pragma once

#include <array>

#include "ir/module.h"
#include "isa/counters.h"
#include "isa/reg_unit.h"

namespace wavehone::checks {

/// An edit sees one function, where such a load's destination may look free.
class ForeignLoads {
 public:
  explicit ForeignLoads(const ir::Module& input);

  /// Whether `after` uses the destination of such a load before a wait, where `before` does not.
  [[nodiscard]] bool is_worsened(const ir::Function& before, const ir::Function& after) const;

 private:
  void add_loads_of(const ir::Function& function);

  struct OfCounter {
    isa::RegSet pending;         ///< at some call, return or jump out of a function
    bool outlasts_call = false;  ///< some callee may return without having waited
  };
  std::array<OfCounter, isa::counter_count> counters_;
};

}  // namespace wavehone::checks
