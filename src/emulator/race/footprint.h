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

/// Numbers each dword register: the scalar registers, the VGPRs up to v255, the AGPRs, and then any
/// further VGPRs.
using RegisterId = std::uint16_t;
inline constexpr unsigned bank_ids = 256;
inline unsigned register_ids(const isa::Target& target) {
  return 2 * bank_ids + target.addressable_vgprs();
}
using RegisterIds = llvm::SmallVector<RegisterId, 4>;

constexpr RegisterId id_of(Register value) {
  const unsigned banks_before = value.index() >= bank_ids ? 2 : static_cast<unsigned>(value.bank);
  return static_cast<RegisterId>(banks_before * bank_ids + value.index());
}
constexpr Register register_of(RegisterId id) {
  if (id >= 3 * bank_ids) return Register::of(Bank::vgpr, id - 2 * bank_ids);
  return Register::of(static_cast<Bank>(id / bank_ids), id % bank_ids);
}
constexpr bool is_scalar(RegisterId id) { return id < bank_ids; }

/// Accesses complete in order within a queue, except in `scalar`. Before gfx10, stores join `load`.
/// Only gfx1250 has the last three, and its asynchronous loads and stores share one counter.
enum class Queue : std::uint8_t { load, store, lds, scalar, async_load, async_store, tensor };
inline constexpr unsigned max_queues = 7;
inline unsigned queue_count(const isa::Target& target) {
  return target.is(isa::on::gfx12_5) ? max_queues : static_cast<unsigned>(Queue::async_load);
}

/// The most accesses that each queue may have in flight after a wait.
using WaitLimits = std::array<std::optional<std::uint8_t>, max_queues>;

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

  /// Whether it is a copy between global memory and LDS that has a counter of its own.
  [[nodiscard]] bool is_asynchronous() const { return queue >= Queue::async_load; }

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
  bool is_load = false;       ///< to registers or to LDS
  bool loads_to_lds = false;  ///< and is not asynchronous
  RegisterIds results;
  std::uint8_t result_halves = both_halves;
  RegisterIds data;
};

/// `text` is the disassembly, which shows the cache policy.
Footprint footprint_of(const ir::Instruction& instruction, const isa::Target& target,
                       const std::function<std::string()>& text);

}  // namespace wavehone::emulator::race
