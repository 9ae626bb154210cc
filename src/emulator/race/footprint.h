// What race detection needs to know of an instruction, derived once from its operand list.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include <llvm/ADT/SmallVector.h>

#include "emulator/wave.h"
#include "ir/instruction.h"

namespace wavehone::emulator::race {

/// Numbers each dword register: the scalar registers, then the VGPRs, then the AGPRs.
using RegisterId = std::uint16_t;
inline constexpr unsigned bank_ids = 256;
/// With room for a tuple that runs past the last bank.
inline constexpr unsigned register_ids = 4 * bank_ids;
using RegisterIds = llvm::SmallVector<RegisterId, 4>;

constexpr RegisterId id_of(Register value) {
  return static_cast<RegisterId>(static_cast<unsigned>(value.bank) * bank_ids + value.index());
}
constexpr Register register_of(RegisterId id) {
  return Register::of(static_cast<Bank>(id / bank_ids), id % bank_ids);
}
constexpr bool is_scalar(RegisterId id) { return id < bank_ids; }

/// Accesses complete in order within a queue, except in `scalar`. Before gfx10, stores join `load`.
enum class Queue : std::uint8_t { load, store, lds, scalar };
inline constexpr unsigned queue_count = 4;

/// The most accesses that each queue may have in flight after a wait.
using WaitLimits = std::array<std::optional<std::uint8_t>, queue_count>;

/// Two accesses to the same bytes can race unless both are `atomic`, or one is `synchronising`.
enum class Ordering : std::uint8_t { plain, atomic, synchronising };

/// The halves of a dword register, as a bit mask.
inline constexpr std::uint8_t both_halves = 3;

struct RegisterUse {
  RegisterId id = 0;
  std::uint8_t halves = both_halves;
  bool is_write = false;
};

/// Each of `results` is computed from all of `sources`.
struct DataFlow {
  RegisterIds results;
  RegisterIds sources;
};

struct Footprint {
  enum class Kind : std::uint8_t { alu, memory, wait, branch, barrier_signal, end };
  /// How the lanes of the results depend on those of the sources.
  enum class LaneFlow : std::uint8_t { own, select, any_active, any, read_lane, write_lane };

  Kind kind = Kind::alu;
  LaneFlow lane_flow = LaneFlow::own;
  std::uint64_t address = 0;
  const ir::Instruction* instruction = nullptr;
  llvm::SmallVector<RegisterUse, 6> uses;
  llvm::SmallVector<DataFlow, 1> flows;

  WaitLimits limits;
  /// What a branch tests or jumps to, or what makes up the address of an access.
  RegisterIds control;

  // Of a memory instruction.
  Queue queue = Queue::load;
  Ordering ordering = Ordering::plain;
  bool is_flat = false;  ///< joins the queue of the memory that it turns out to access
  bool is_atomic = false;
  bool is_load = false;  ///< to registers or to LDS
  bool loads_to_lds = false;
  RegisterIds results;
  std::uint8_t result_halves = both_halves;
  RegisterIds data;
};

/// `text` is the disassembly, which shows the cache policy.
Footprint footprint_of(const ir::Instruction& instruction, const isa::Target& target,
                       const std::function<std::string()>& text);

}  // namespace wavehone::emulator::race
