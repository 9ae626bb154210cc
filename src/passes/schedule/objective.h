// The cycles of a block in its surroundings, by which schedules are compared.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "timing/simulation.h"

namespace wavehone::passes::scheduling {

using timing::Cycle;

struct Cycles {
  Cycle alone = 0;   ///< with no other workgroup on the SIMD
  Cycle shared = 0;  ///< at the kernel's occupancy

  [[nodiscard]] bool exceeds(Cycles other) const {
    return alone > other.alone || shared > other.shared;
  }
};

/// The model is not exact, so a new order must gain at least 2%.
inline bool is_clear_gain(Cycle after, Cycle before) { return 100 * after <= 98 * before; }

/// At the usual memory latency, at twice that, and at half.
struct Timings {
  [[nodiscard]] bool loses_to(const Timings& other) const {
    return usual.exceeds(other.usual) || slow.exceeds(other.slow) || fast.exceeds(other.fast);
  }

  Cycles usual;
  Cycles slow;
  Cycles fast;
};

/// The rest of a loop's trip, or the code around a block that runs once.
struct Surroundings {
  /// `block` in its place, with the latency of vector memory raised by `extra_latency`.
  [[nodiscard]] Cycles cycles_with(timing::Ops block, Cycle extra_latency = 0) const;
  [[nodiscard]] Timings timings_with(timing::Ops block) const;
  [[nodiscard]] Cycle memory_latency() const { return machine.model().vmem.latency; }

  const timing::Machine& machine;
  timing::Residency residency;
  bool is_loop = false;
  std::vector<timing::Op> before;
  std::vector<timing::Op> after;
  std::optional<unsigned> branch_cycles;  ///< of the branch that ends the block
};

}  // namespace wavehone::passes::scheduling
