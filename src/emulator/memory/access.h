// What a memory instruction moves, whichever memory it addresses.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "emulator/handlers.h"
#include "emulator/memory/addressing.h"
#include "emulator/memory/atomics.h"

namespace wavehone::emulator::transfers {

/// An opcode's name, split into what it does and how it finds its address.
class Name {
 public:
  explicit Name(const ir::Instruction& instruction);

  /// "LOAD_DWORD" of "GLOBAL_LOAD_LDS_DWORD_SADDR".
  [[nodiscard]] std::string_view operation() const { return operation_; }
  [[nodiscard]] bool has(std::string_view word) const;

 private:
  std::string_view whole_;
  std::string operation_;
};

enum class Half : std::uint8_t { both, low, high };

struct Transfer {
  enum class Kind : std::uint8_t { load, store, atomic, load_to_lds };

  Kind kind = Kind::load;
  unsigned bytes = 4;
  bool is_signed = false;
  Half half = Half::both;
  const Atomic* atomic = nullptr;
  FloatAtomic floats;
  unsigned lds_offset = 0;  ///< of a load to LDS

  std::optional<Register> result;
  std::optional<Register> data;
  std::optional<Register> second;  ///< an atomic's other source

  [[nodiscard]] unsigned dwords() const { return (bytes + 3) / 4; }
  /// A loaded value of less than a dword, extended to one.
  [[nodiscard]] std::uint32_t extended(std::uint32_t loaded) const;
};

std::optional<Register> register_in(const ir::Instruction& instruction, ir::Role role);

/// Nothing if the operation is not a plain load, store or atomic. For a scalar instruction it
/// leaves the registers out.
std::optional<Transfer> transfer_of(const ir::Instruction& instruction, const Name& name);

/// Runs it in each lane of EXEC, the lowest first.
void run(const Transfer& transfer, const Places& places, Wave& wave);

/// Runs an atomic in one lane, and gives the value that it found.
std::uint64_t run_atomic(const Transfer& transfer, const Places& places, unsigned lane,
                         std::uint64_t data, std::uint64_t second);

using LaneData = std::array<Dwords, max_lanes>;

/// As `run`, but gives the results instead of writing them. Only the lanes in EXEC are set.
LaneData results_of(const Transfer& transfer, const Places& places, Wave& wave);

Dwords lane_of(const Wave& wave, Register tuple, unsigned dwords, unsigned lane);
void write_lanes(Wave& wave, Register tuple, unsigned dwords, const LaneData& data);

/// `old` with a 16-bit `value` in one half.
std::uint32_t with_half(const Wave& wave, std::uint32_t old, Half half, std::uint32_t value);

Action prepare_scalar_memory(const ir::Instruction& instruction, const isa::Target& target);
Action prepare_flat(const ir::Instruction& instruction, const isa::Target& target);
Action prepare_buffer(const ir::Instruction& instruction, const isa::Target& target);
Action prepare_lds(const ir::Instruction& instruction, const isa::Target& target);
Action prepare_permute(const ir::Instruction& instruction, std::string_view operation,
                       const isa::Target& target);

}  // namespace wavehone::emulator::transfers
