// Counter waits as dependence edges.
//
// A wait's count means something only at its place: `vmcnt(2)` completes all but the last two
// accesses. To move instructions, a pass lifts the waits into edges from the accesses that they
// complete, and emits them again afterwards with the counts that the new order needs. The accesses
// of one counter must keep their order.
#pragma once

#include <vector>

#include "ir/function.h"
#include "isa/counters.h"

namespace wavehone::waits {

/// The latest execution of `access` has left `counter` before the instruction `before` issues.
struct WaitEdge {
  ir::InstId access = ir::InstId::none;
  isa::Counter counter = isa::Counter::load;
  ir::InstId before = ir::InstId::none;  ///< none for the end of `block`
  ir::BlockIndex block = 0;
};

/// What a counter wait waits for, if a new instruction could take its place.
std::optional<isa::Wait> movable_wait(const ir::Instruction& instruction,
                                      const isa::Target& target);

/// Erases the waits of machine code, and returns their edges. A count stays in the code if its
/// edges would not reproduce it, as when it completes no access. All waits stay in a function in
/// which other code may leave accesses in flight.
std::vector<WaitEdge> lift_waits(ir::Function& function);

/// Inserts the weakest waits that satisfy `edges`. Hazards need repair afterwards, as waits that
/// stood side by side become one.
void emit_waits(ir::Function& function, std::span<const WaitEdge> edges);

}  // namespace wavehone::waits
