// Where memory instructions own vector registers.
#pragma once

#include <cstdint>
#include <vector>

#include "ir/module.h"
#include "mc/vector_set.h"

namespace wavehone::waits {

/// The registers that a load may yet write, or an export yet read, on some path through one block.
struct PendingRegisters {
  struct Change {
    std::uint32_t index = 0;  ///< of the instruction after which `owned` holds
    mc::VectorSet owned;
  };

  mc::VectorSet on_entry;
  std::vector<Change> changes;
};

/// By block.
std::vector<PendingRegisters> find_pending_registers(const ir::Function& function);

}  // namespace wavehone::waits
