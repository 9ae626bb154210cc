// The prover's own semantics of each opcode. It uses no relation between opcodes from `isa`.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include <llvm/ADT/DenseMap.h>

#include "isa/instruction_set.h"
#include "prover/terms/terms.h"

namespace wavehone::prover {

/// How an instruction is evaluated.
enum class EvalKind : std::uint8_t {
  effect,         ///< must be matched on the other side; its results are fresh
  uninterpreted,  ///< an uninterpreted function of all its operands
  ignored,
  lane_wise,
  dual,         ///< VOPD: two lane-wise halves
  packed_pair,  ///< packed f32: one lane-wise operation on each dword
  scalar,
  copy,
  swap,
  first_lane,
  any_lane,
  phi,
  undefine,
  sequence,
  insert,
};

/// The algebraic laws that a result obeys, beyond being a function of the sources.
enum class AlgebraicOp : std::uint8_t {
  none,
  move,
  packed_move,
  bitwise,
  add,
  subtract,
  shift_and_add,
  multiply,
  multiply24,
  bit_field,
  fused,  ///< one operation on the first two sources, and another on its result and the third
  wide,   ///< 64 bits, whose low dword is `parts` of the low dwords; shifts by at most `parameter`
  permute_bytes,
  tests_result,  ///< SCC says whether the result is not zero
  equal,
  scalar_select,
  shift_left,
  shift_right,
  shift_arithmetic,
  reverse_bits,
  has_identity,
  select,
  clear_bit,
  set_bit,
  save_exec,
  write_exec,
  float_maximum,
  float_multiply,
  float_add,
  pack_halves,
  // MIR's structured control flow.
  flow_if,
  flow_else,
  flow_break,
  flow_loop,
  flow_end,
};

/// Which lanes of its vector operands an effect or an uninterpreted instruction accesses.
enum class LaneScope : std::uint8_t { active, all, unknown };

struct SourceSlot {
  unsigned value = 0;
  std::optional<unsigned> modifiers;
  mc::ValueType type = mc::ValueType::none;
  std::optional<unsigned> selector;  ///< SDWA: the slot that names a field of the value
  BitRange bits;                     ///< of that field, those that the operation uses
};

struct Semantics {
  EvalKind eval = EvalKind::effect;
  AlgebraicOp op = AlgebraicOp::none;
  /// The truth table of a bitwise operation, with the bit `2 * a + b`; the identity element; or
  /// a number of bits.
  std::uint32_t parameter = 0;
  Name name{};       ///< equal for opcodes with the same result
  Name flag_name{};  ///< equal for opcodes that also have the same SCC or lane mask
  bool commutes = false;
  bool is_reversed = false;      ///< swaps the first two sources of `name`
  bool subtracts = false;        ///< negates the second source of `name`
  bool has_f32_sources = false;  ///< an add, multiply or FMA, whose `neg` flips bit 31
  bool negates_scc = false;      ///< the SCC that it sets or tests is the inverse of that of `name`
  bool is_packed = false;        ///< op_sel and op_sel_hi pick the elements of each source
  bool extends_with_zeros = false;  ///< simm16 is unsigned
  bool keeps_bits = false;          ///< keeps bits of its destination in an unmodelled way
  FloatFormat format = FloatFormat::none;
  LaneScope lane_scope = LaneScope::active;

  std::optional<unsigned> destination;
  std::optional<unsigned> mask_destination;
  std::vector<SourceSlot> sources;
  std::vector<unsigned> other_slots;           ///< other operands that the result depends on
  std::vector<mc::Register> implicit_sources;  ///< implicit sources other than EXEC and MODE
  std::vector<Semantics> parts;                ///< the operations that it is made of

  // See fields.h.
  unsigned result_bits = 32;     ///< the rest of the destination becomes 0
  bool fills_high_half = false;  ///< with a 16-bit result, and keeps the low half
  unsigned loaded_bits = 32;
  BitRange stored_bits;
  std::shared_ptr<const Semantics> on_fields;  ///< of an SDWA opcode
};

class SemanticsTable {
 public:
  SemanticsTable(const isa::InstructionSet& set, Terms& terms) : set_(set), terms_(terms) {}

  const Semantics& operator[](const isa::Opcode& opcode);

 private:
  const isa::InstructionSet& set_;
  Terms& terms_;
  llvm::DenseMap<const isa::Opcode*, std::unique_ptr<Semantics>> known_;
};

}  // namespace wavehone::prover
