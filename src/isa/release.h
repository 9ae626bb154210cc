// The instructions by which a wave publishes its writes to other waves.
#pragma once

#include "isa/opcode.h"
#include "support/text.h"

namespace wavehone::isa {

/// Whether the instruction writes a cache's dirty lines back, and a counter shows when it is done.
inline bool is_write_back(const Opcode& opcode) {
  return opcode.memory.kind == AccessKind::cache_op &&
         has_word("BUFFER_WBL2 GLOBAL_WB GLOBAL_WBINV", opcode.operation);
}

/// Whether the instruction tells the workgroup's other waves that they may pass a barrier.
inline bool signals_barrier(const Opcode& opcode) {
  return opcode.has(Trait::is_fence) &&
         (opcode.operation == "S_BARRIER" || opcode.operation.starts_with("S_BARRIER_SIGNAL"));
}

}  // namespace wavehone::isa
