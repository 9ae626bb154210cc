// One opcode's row on one target.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "isa/kind.h"
#include "isa/memory.h"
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

/// Properties that LLVM's description of an opcode leaves out, and that no `Kind` covers.
enum class Trait : std::uint8_t {
  reads_destination,   ///< may keep, or compute from, the old value
  sees_all_registers,  ///< hands control to a trap handler
  relative_registers,  ///< adds M0 to a register number
  starts_indexing,     ///< makes the VGPR numbers of later instructions dynamic
  ends_indexing,       ///< makes VGPR numbers static again
  unsigned_immediate,  ///< simm16 is zero-extended
  is_prefix,           ///< may be the first half of a longer instruction
  delays,              ///< `s_delay_alu`
  starts_clause,
  is_nop,
  is_lds_nop,
  is_version,
  is_padding,      ///< an assembler fills gaps with this instruction
  repeats_source,  ///< src0 must equal src1 or src2
  is_move,
  is_copy_like,       ///< MIR: assembles a tuple, merges values or leaves a value undefined
  crosses_lanes,      ///< a memory instruction that moves data between lanes
  reads_other_lanes,  ///< a conversion that takes its scale from another lane
  copies_accumulator,
  moves_pair,  ///< `op_sel` alone chooses a dword of each source
  is_packed_f32,
  is_wide_multiply_add,
  is_double_precision,  ///< runs in gfx12's double-precision pipeline
  saves_exec,           ///< writes the old EXEC to its destination
  always_gds,           ///< accesses GDS without a `gds` bit
  is_ordered_count,
  is_block_load,
  reads_small_floats,  ///< src0 holds 8-bit floats, which have no inline constants
  is_barrier,          ///< waits for the other waves of the workgroup
  is_fence,            ///< no memory access may cross it, whatever its operands
  sends_message,
  sets_priority,
  halts,
  controls_wave,  ///< changes how the wave fetches or issues instructions
  waits_for_idle,
  sets_vgpr_msbs,
  prefetches_code,
  adds_to_pc,  ///< a jump whose distance is a source, in bytes
};

/// MIR's target-independent opcodes.
enum class Generic : std::uint8_t { none, copy, phi, reg_sequence, insert_subreg, implicit_def };

/// The scalar operations by which code saves, narrows and restores EXEC.
enum class ExecOp : std::uint8_t { none, move, bit_and, and_not, bit_or };

enum class Counter : std::uint8_t;
struct AluOp;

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
    return is({Flag::mubuf, Flag::mtbuf, Flag::flat, Flag::tensor_counter}) || is_image();
  }
  /// LLVM also calls a direct-to-LDS load a VALU instruction.
  [[nodiscard]] bool is_vector_alu() const { return is(Flag::valu) && !is_vector_memory(); }
  [[nodiscard]] bool is_long() const { return is({Flag::vop3, Flag::vop3p}); }

  std::string_view operation;  ///< the name without any variant: "V_ADD_F16"
  std::string_view stem;       ///< the name without its encoding: "V_ADD_F16_t16"
  std::size_t mir_slots = 0;   ///< how many of the slots MIR writes
  std::array<std::optional<std::uint8_t>, mc::role_count> slots_by_role;  ///< the first of each
  std::optional<mc::OpcodeId> real;
  std::vector<unsigned> real_slots;  ///< the slot that each operand of `real` has here
  Control control = Control::none;
  OtherHalf other_half = OtherHalf::written;
  Generic generic = Generic::none;
  ExecOp exec_op = ExecOp::none;
  MemoryOp memory;
  EnumSet<Counter> wait_counters;  ///< of a counter wait: the counters that its fields limit
  const AluOp* alu_op = nullptr;   ///< null unless the table of ALU operations has a row
  EnumSet<Trait> traits;
  Kinds kinds;
  std::optional<Matrix> matrix;
};

}  // namespace wavehone::isa
