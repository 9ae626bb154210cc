// Classes of instructions, by which hazard rules and passes select opcodes.
#pragma once

#include <cstdint>

#include "support/enum_set.h"

namespace wavehone::isa {

struct Opcode;

enum class Kind : std::uint8_t {
  any,
  // By unit.
  salu,
  smem,
  valu,
  vmem,
  lds,
  exp,
  inline_assembly,
  // Vector ALU.
  dpp,
  transcendental,
  dot,
  mfma,  ///< SMFMAC too
  dgemm,
  wmma,  ///< SWMMAC too
  accumulator_read,
  accumulator_write,
  lane_read,
  lane_write,
  permlane,
  compare,
  takes_lane_mask,
  div_fmas,
  fma64,
  shift64,
  vector_nop,
  writes_byte,     ///< op_sel chooses the byte
  writes_nibbles,  ///< always keeps a part of the destination
  // Memory.
  buffer,
  image,
  float_atomic,
  load_to_lds,
  lds_direct_load,
  interpolation,
  adds_thread_id,
  // Scalar.
  branch,
  get_register,
  set_register,
  set_vskip,
  denorm_mode,
  return_from_exception,
  scalar_relative_move,
  message,
  counter_wait,
  alu_wait,
};
using Kinds = EnumSet<Kind>;

Kinds kinds_of(const Opcode& opcode);

}  // namespace wavehone::isa
