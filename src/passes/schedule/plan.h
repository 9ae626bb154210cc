// A block's new code, and the edits that bring it about.
#pragma once

#include <vector>

#include "hazards/recognizer.h"
#include "passes/schedule/list_scheduler.h"

namespace wavehone::passes::scheduling {

struct Plan {
  struct Entry {
    ir::Instruction instruction;  ///< has the id of the instruction that it stands for, or none
    std::uint32_t clause = 0;     ///< as in `Node`
  };

  /// Adds the waits and all the wait states of `schedule`. In a loop of one block, `tail` is not
  /// used: the block follows itself.
  static Plan of(const Region& region, const Graph& graph, const Schedule& schedule, Tail tail,
                 hazards::HazardRecognizer& recognizer);

  [[nodiscard]] std::vector<timing::Op> ops(const timing::Machine& machine) const;
  /// Moves as few instructions as it can.
  void apply(ir::Function& function, ir::BlockIndex block) const;

  std::vector<Entry> code;
  bool keeps_order = true;        ///< only waits and wait states change
  isa::RegisterCounts registers;  ///< that its temporaries need, if any was renamed
};

/// `wait_states` as `s_nop`.
std::vector<ir::Instruction> make_nops(const isa::InstructionSet& set, unsigned wait_states);

}  // namespace wavehone::passes::scheduling
