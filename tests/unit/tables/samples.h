// Random instructions of a given opcode, and states in which they run without a fault.
#pragma once

#include <cstdint>
#include <optional>
#include <random>

#include "ir/encoding/codec.h"
#include "wave_state.h"

namespace wavehone::effects {

/// The bits of MODE that say how floats behave. The others switch on register indexing and
/// skipping, under which passes and prover do not go by the tables.
inline constexpr std::uint32_t float_mode_bits = 0x8003ff;

class Sampler {
 public:
  Sampler(const isa::InstructionSet& set, std::uint32_t seed);

  /// `example` with a register of its own in each operand, and random selectors and DPP controls.
  /// Nothing if these have no encoding.
  std::optional<ir::Instruction> instruction_like(mc::Instruction example);

  /// Random values, but valid addresses. In round 0 all lanes are on; SCC alternates.
  State state_for(const ir::Instruction& instruction, const StateLayout& layout, unsigned round);

 private:
  unsigned below(unsigned limit) { return static_cast<unsigned>(random_() % limit); }
  std::int64_t field_for(const mc::InstrDesc& opcode, unsigned slot, std::int64_t example);
  void set_addresses(const ir::Instruction& instruction, const StateLayout& layout, State& state);

  const isa::InstructionSet& set_;
  ir::Decoder decoder_;
  std::mt19937 random_;
  State values_;  ///< many denormals and NaNs among them, so that MODE matters where it can
};

}  // namespace wavehone::effects
