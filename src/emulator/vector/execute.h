// An operation with its operands, ready to run over a wave's lanes.
#pragma once

#include <optional>
#include <vector>

#include "emulator/vector/dpp.h"
#include "emulator/vector/operation.h"

namespace wavehone::emulator::vector {

/// A range of bits in a register or a pair.
struct Part {
  unsigned shift = 0;
  unsigned bits = 32;
};

struct Source {
  Type type;
  std::optional<Register> from;
  std::uint64_t constant = 0;  ///< if there is no register
  Part part;
  bool extends_sign = false;
  std::optional<unsigned> upper_shift;  ///< of a pair: `part` is its lower half, this the other
  std::uint64_t cleared = 0;            ///< ABS
  std::uint64_t flipped = 0;            ///< NEG
  unsigned index_bit = 0;               ///< which of M0's four bits turns GPR indexing on for it
};

struct Destination {
  /// What becomes of the bits outside `part`, in the order of SDWA's DST_UNUSED.
  enum class Rest : std::uint8_t { zeroed, sign_extended, kept };

  Register to;
  Part part;
  Rest rest = Rest::zeroed;
};

struct Computation {
  Operation operation;
  std::vector<Source> sources;
  std::optional<Routing> routing;
  std::optional<Destination> destination;
  std::optional<Register> mask_source;
  std::vector<Register> mask_destinations;
  unsigned field = 0;
  double output_factor = 1;
  bool clamps = false;
};

inline constexpr unsigned destination_index_bit = 3;

/// `plain`, moved on by M0 where gfx9's GPR indexing is on for the operand.
Register indexed(const Wave& wave, Register plain, unsigned index_bit);

/// `plain`, `offset` registers on. Throws `Fault` past the end of the bank.
Register moved(Register plain, std::uint32_t offset);

/// The one or two computations of an instruction. All of them read before any writes.
void run(std::span<const Computation> computations, Wave& wave);

}  // namespace wavehone::emulator::vector
