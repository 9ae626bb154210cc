// How each opcode accesses memory.
#pragma once

#include <cstdint>

#include "isa/target.h"

namespace wavehone::isa {

struct Opcode;

enum class AddressSpace : std::uint8_t { lds, vector, scalar };
enum class AccessKind : std::uint8_t { load, store, atomic, cache_op };
enum class Half : std::uint8_t { both, low, high };

struct MemoryOp {
  EnumSet<AddressSpace> spaces;  ///< empty if the opcode accesses no memory
  AccessKind kind = AccessKind::load;
  unsigned bytes = 0;        ///< per lane; 0 if a format or an operand decides
  Half half = Half::both;    ///< the part of the data register that is loaded or stored
  unsigned pair_stride = 0;  ///< `ds_read2` and the like: the unit of the two offsets, in bytes
};

MemoryOp memory_op_of(const Opcode& opcode);

/// The bits of the cache policy operand that give the access a scope or make it coherent.
unsigned scope_bits(const Opcode& opcode, const Target& target);

}  // namespace wavehone::isa
