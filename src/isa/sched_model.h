// The scheduling classes of opcodes, and each target's timing of them. All times are in cycles.
#pragma once

#include <cstdint>

#include "isa/opcode.h"
#include "isa/target.h"

namespace wavehone::isa {

enum class SchedClass : std::uint8_t {
  salu,
  smem,
  branch,
  nop,
  wait,
  barrier,
  hint,     ///< `s_delay_alu`, `s_clause` and `s_set_vgpr_msb`
  control,  ///< any other instruction that needs no unit
  valu,
  packed_f32,
  lane_swap,
  integer_multiply,
  double_precision,
  transcendental,
  transcendental64,
  matrix,
  lds_read,
  lds_write,
  vmem,
};
inline constexpr unsigned sched_class_count = static_cast<unsigned>(SchedClass::vmem) + 1;

SchedClass sched_class_of(const Opcode& opcode);

/// The execution units of a SIMD. The LDS and vector-memory paths are shared by a compute unit.
enum class Unit : std::uint8_t { scalar, valu, transcendental, matrix, lds, vmem, none };
inline constexpr unsigned execution_unit_count = 6;

/// The timing of an ALU or control class, for a wave of the target's default size.
struct ClassTiming {
  Unit unit = Unit::none;
  unsigned issue = 0;    ///< until the wave's next instruction
  unsigned busy = 0;     ///< until the unit's next instruction
  unsigned latency = 0;  ///< until the result can be read; 0 if `issue` covers that
};

/// The least time from an instruction to a later one of the same wave, whether or not they share a
/// register.
struct IssueGaps {
  std::uint8_t salu = 0;
  std::uint8_t branch = 0;
  std::uint8_t lds = 0;
  std::uint8_t vmem = 0;
};

/// A pipelined path to memory, with a queue in front.
struct MemoryPath {
  unsigned bytes_per_cycle;  ///< for the whole compute unit
  unsigned min_cycles;       ///< that one access holds the path
  unsigned queue;            ///< one SIMD's share, in accesses
  unsigned latency;
};

struct SchedModel {
  Architectures targets;
  /// If false, nothing is published of the target's timing, and another's numbers stand in. No pass
  /// may then move code for them.
  bool has_source = true;
  bool is_validated;  ///< against loops that were traced on hardware
  unsigned slot;      ///< one wait state, which is also the usual time between two instructions
  unsigned simds;     ///< that share the LDS and the vector-memory path
  unsigned taken_branch;
  unsigned barrier;       ///< from the last wave's arrival until all go on
  unsigned barrier_skew;  ///< more for each wave of a SIMD, as the other SIMDs arrive later
  IssueGaps after_salu;
  IssueGaps after_valu;
  IssueGaps after_scalar_result;  ///< of a VALU instruction
  unsigned matrix_to_vector;      ///< from an MFMA to a VALU or memory instruction
  unsigned matrix_to_packed;      ///< from the end of an MFMA to a packed f32 instruction
  MemoryPath lds;
  MemoryPath vmem;
  unsigned smem_latency;
};

const SchedModel& sched_model(const Target& target);
/// Memory instructions and MFMAs take longer than their row says, by their size or shape.
ClassTiming class_timing(SchedClass kind, const Target& target);

inline constexpr unsigned cycles_per_pass = 4;

// With `Feature::fetch_windows`. LLVM's developers report these in llvm-project pulls 181999 and
// 203934.
inline constexpr unsigned fetch_window = 32;    ///< in bytes
inline constexpr unsigned straddle_cycles = 4;  ///< lost on an instruction that lies in two windows
/// From this many on, 8-byte VALU instructions in a row drain the instruction buffer.
inline constexpr unsigned slow_run = 8;

}  // namespace wavehone::isa
