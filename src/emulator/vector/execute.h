// An operation with its operands, ready to run over a wave's lanes.
#pragma once

#include <optional>
#include <vector>

#include "emulator/vector/dpp.h"
#include "emulator/vector/operation.h"

namespace wavehone::emulator::vector {

/// A range of bits in a register or a pair.
struct BitRange {
  unsigned shift = 0;
  unsigned bits = 32;
};

struct Source {
  Type type;
  std::optional<Register> from;
  std::uint64_t constant = 0;  ///< if there is no register
  BitRange part;
  bool extends_sign = false;
  std::optional<unsigned> upper_shift;  ///< of a pair's upper half; `part` is the lower half
  std::uint64_t cleared = 0;            ///< ABS
  std::uint64_t flipped = 0;            ///< NEG
  unsigned index_bit = 0;               ///< its GPR-indexing enable among M0's four bits
};

struct Destination {
  /// What becomes of the bits outside `part`, in the order of SDWA's DST_UNUSED.
  enum class Rest : std::uint8_t { zeroed, sign_extended, kept };

  Register to;
  BitRange part;
  Rest rest = Rest::zeroed;
};

struct DecodedOp {
  std::string_view name;  ///< without "V_"
  Operation operation;
  std::vector<Source> sources;
  std::optional<DppPattern> dpp;
  std::optional<Destination> destination;
  std::optional<Register> mask_source;
  std::vector<Register> mask_destinations;
  unsigned field = 0;
  double output_factor = 1;
  bool clamps = false;
};

inline constexpr unsigned destination_index_bit = 3;

/// `plain`, offset by M0 if gfx9's GPR indexing is enabled for the operand.
Register gpr_indexed(const Wave& wave, Register plain, unsigned index_bit);

/// The register `offset` places after `plain`. Throws `Fault` past the end of the bank.
Register offset_register(const Wave& wave, Register plain, std::uint32_t offset);

/// Executes the one or two operations of an instruction. All sources are read before any write.
void run(std::span<const DecodedOp> ops, Wave& wave);

}  // namespace wavehone::emulator::vector
