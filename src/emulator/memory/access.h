// Loads, stores and atomics, independent of the address space.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "emulator/handlers.h"
#include "emulator/memory/addressing.h"
#include "emulator/memory/atomics.h"

namespace wavehone::emulator::memory {

/// An opcode's name, split into the operation and the addressing mode.
class OpcodeName {
 public:
  explicit OpcodeName(const ir::Instruction& instruction);

  /// "LOAD_DWORD" of "GLOBAL_LOAD_LDS_DWORD_SADDR".
  [[nodiscard]] std::string_view operation() const { return operation_; }
  [[nodiscard]] bool has(std::string_view word) const;

 private:
  std::string_view whole_;
  std::string operation_;
};

enum class Half : std::uint8_t { both, low, high };

struct MemoryOp {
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
  /// Sign- or zero-extends a loaded sub-dword value.
  [[nodiscard]] std::uint32_t extended(std::uint32_t loaded) const;
};

std::optional<Register> register_in(const ir::Instruction& instruction, ir::Role role);

/// gfx1250's SCALE_OFFSET: the offset register counts in units of the access's size.
bool scales_offset(const ir::Instruction& instruction);

/// Returns nothing if the operation is not a plain load, store or atomic. The registers of a scalar
/// instruction are left unset.
std::optional<MemoryOp> decode_memory_op(const ir::Instruction& instruction,
                                         const OpcodeName& name);

/// Executes the operation in each active lane, lowest lane first.
void run(const MemoryOp& op, const LaneAddresses& addresses, Wave& wave);

/// Where a load to LDS puts a lane's data. A slot is one dword wide, or four for the wide loads.
std::uint32_t lds_destination(const MemoryOp& op, const Wave& wave, unsigned lane);

/// Executes an atomic in one lane, and returns the old value.
std::uint64_t run_atomic(const MemoryOp& op, const LaneAddresses& addresses, unsigned lane,
                         std::uint64_t data, std::uint64_t second);

using LaneData = std::array<Dwords, max_lanes>;

/// Like `run`, but returns the results instead of writing them. Only the active lanes are set.
LaneData results_of(const MemoryOp& op, const LaneAddresses& addresses, Wave& wave);

Dwords lane_of(const Wave& wave, Register tuple, unsigned dwords, unsigned lane);
void write_lanes(Wave& wave, Register tuple, unsigned dwords, const LaneData& data);

/// `old` with a 16-bit `value` in one half.
std::uint32_t with_half(const Wave& wave, std::uint32_t old, Half half, std::uint32_t value);

Handler prepare_scalar_memory(const ir::Instruction& instruction, const isa::Target& target);
Handler prepare_flat(const ir::Instruction& instruction, const isa::Target& target);
Handler prepare_buffer(const ir::Instruction& instruction, const isa::Target& target);
Handler prepare_lds(const ir::Instruction& instruction, const isa::Target& target);
Handler prepare_tensor_copy(const ir::Instruction& instruction);
Handler prepare_permute(const ir::Instruction& instruction, std::string_view operation,
                        const isa::Target& target);

}  // namespace wavehone::emulator::memory
