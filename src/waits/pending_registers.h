// The vector registers that memory instructions in flight are still using.
#pragma once

#include <cstdint>
#include <vector>

#include "ir/module.h"
#include "isa/reg_unit.h"

namespace wavehone::waits {

/// The registers that a load may yet write, or an export yet read, on some path through one block.
struct PendingRegisters {
  struct Change {
    std::uint32_t index = 0;  ///< of the instruction after which `units` holds
    isa::RegSet units;
  };

  isa::RegSet on_entry;
  std::vector<Change> changes;
};

/// By block.
std::vector<PendingRegisters> find_pending_registers(const ir::Function& function);

}  // namespace wavehone::waits
