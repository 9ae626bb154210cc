// One opcode's row on one target.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "isa/kind.h"
#include "mc/instr_desc.h"

namespace wavehone::isa {

using mc::Flag;
using mc::Role;

/// What an instruction does with the program counter.
enum class Control : std::uint8_t {
  none,
  jump,
  conditional_jump,
  call,
  indirect_jump,
  indirect_call,
  end,
  read_pc,
  unmodelled,  ///< uses code addresses in a way that we do not follow
};

/// What a 16-bit result does to the other half of a 32-bit destination.
enum class OtherHalf : std::uint8_t { written, zeroed, kept, unknown };

/// Facts that LLVM's operand lists leave out.
enum class Trait : std::uint8_t {
  reads_destination,   ///< may keep, or compute from, the old value
  sees_all_registers,  ///< hands control to a trap handler
  relative_registers,  ///< adds M0 to a register number
  starts_indexing,     ///< makes the VGPR numbers of later instructions dynamic
  ends_indexing,       ///< makes them static again
  writes_hardware_register,
  narrow_constant_bus,  ///< one scalar value, even where others may read two
  unsigned_immediate,   ///< simm16 is zero-extended
  is_prefix,            ///< may be the first half of a longer instruction
  sets_vskip,
  waits,  ///< for a counter, or for an earlier ALU instruction
  delays,
  starts_clause,
  is_nop,
  is_padding,      ///< an assembler fills gaps with it
  repeats_source,  ///< its first source must be one of the other two
  is_move,
  is_copy_like,   ///< MIR: puts values together, or makes an undefined one, and emits no work
  crosses_lanes,  ///< a memory instruction that moves data between lanes
  copies_accumulator,
  moves_pair,  ///< `op_sel` alone chooses a dword of each source
};

enum class MatrixClass : std::uint8_t { xdl, dgemm, other };

struct Matrix {
  unsigned m = 0;
  unsigned n = 0;
  unsigned k = 0;
  unsigned blocks = 0;
  unsigned passes = 0;  ///< of four cycles each
  MatrixClass kind = MatrixClass::other;
  bool is_sparse = false;
  bool can_broadcast = false;  ///< `cbsz` and `blgp` move its factors between lanes
};

/// A pseudo opcode, or a real one that has none. `slots` are the pseudo opcode's, then those that
/// only its real opcode has.
struct Opcode : mc::InstrDesc {
  [[nodiscard]] bool is(mc::Flags any) const { return flags.has(any); }
  [[nodiscard]] bool has(Trait trait) const { return traits.has(trait); }

  [[nodiscard]] std::optional<unsigned> slot_of(Role role) const {
    return slots_by_role[static_cast<std::size_t>(role)];
  }

  [[nodiscard]] bool is_image() const { return is({Flag::mimg, Flag::vimage, Flag::vsample}); }
  [[nodiscard]] bool is_vector_memory() const {
    return is({Flag::mubuf, Flag::mtbuf, Flag::flat}) || is_image();
  }
  /// LLVM also calls a direct-to-LDS load a VALU instruction.
  [[nodiscard]] bool is_vector_alu() const { return is(Flag::valu) && !is_vector_memory(); }
  [[nodiscard]] bool is_long() const { return is({Flag::vop3, Flag::vop3p}); }

  std::string_view stem;      ///< the name without its encoding: "V_ADD_F16_t16"
  std::size_t mir_slots = 0;  ///< how many of the slots MIR writes
  std::array<std::optional<std::uint8_t>, mc::role_count> slots_by_role;  ///< the first of each
  std::optional<mc::OpcodeId> real;
  std::vector<unsigned> real_slots;  ///< the slot that each operand of `real` has here
  Control control = Control::none;
  OtherHalf other_half = OtherHalf::written;
  EnumSet<Trait> traits;
  Kinds kinds;
  std::optional<Matrix> matrix;
};

}  // namespace wavehone::isa
