// The prover's own account of each opcode. It reads no relation between opcodes from `isa`.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "isa/instruction_set.h"
#include "prover/terms/terms.h"
#include "support/index_table.h"

namespace wavehone::prover {

/// How an instruction is run.
enum class Method : std::uint8_t {
  effect,    ///< must be matched on the other side; its results are fresh
  verbatim,  ///< an unknown function of all its operands
  ignored,
  lane_wise,
  dual,  ///< VOPD: two lane-wise halves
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

/// What is known of a result beyond its being a function of the sources.
enum class Rule : std::uint8_t {
  none,
  move,
  packed_move,
  bitwise,
  add,
  subtract,
  multiply,
  shift_left,
  shift_right,
  shift_arithmetic,
  reverse_bits,
  has_identity,
  choose,
  clear_bit,
  set_bit,
  save_exec,
  write_exec,
  float_maximum,
  float_multiply,
  float_add,
  // MIR's structured control flow.
  flow_if,
  flow_else,
  flow_break,
  flow_loop,
  flow_end,
};

/// Which lanes of its vector operands an effect or a verbatim instruction reads and writes.
enum class Reach : std::uint8_t { active, all, unknown };

struct SourceSlot {
  unsigned value = 0;
  std::optional<unsigned> modifiers;
  mc::ValueType type = mc::ValueType::none;
};

struct Meaning {
  Method method = Method::effect;
  Rule rule = Rule::none;
  /// Of a bitwise rule, the truth table: bit `2 * a + b`. Of `has_identity`, the identity.
  std::uint32_t detail = 0;
  Name name{};       ///< equal for opcodes that give one result
  Name flag_name{};  ///< equal for those that also give one SCC or lane mask
  bool commutes = false;
  bool is_reversed = false;         ///< has the first two sources of `name` the other way round
  bool is_packed = false;           ///< op_sel and op_sel_hi pick the elements of each source
  bool extends_with_zeros = false;  ///< its simm16
  bool keeps_bits = false;          ///< of its destination, in a way that we do not model
  FloatFormat format = FloatFormat::none;
  Reach reach = Reach::active;

  std::optional<unsigned> destination;
  std::optional<unsigned> mask_destination;
  std::vector<SourceSlot> sources;
  std::vector<unsigned> other_slots;     ///< that the result also depends on
  std::vector<mc::Register> also_reads;  ///< unnamed sources, but for EXEC and MODE
  std::vector<Meaning> halves;
};

class Meanings {
 public:
  Meanings(const isa::InstructionSet& set, Terms& terms) : set_(set), terms_(terms) {}

  const Meaning& operator[](const isa::Opcode& opcode);

 private:
  const isa::InstructionSet& set_;
  Terms& terms_;
  std::vector<std::pair<const isa::Opcode*, std::unique_ptr<Meaning>>> known_{
      1};  ///< the table has no index 0
  IndexTable table_;
};

}  // namespace wavehone::prover
