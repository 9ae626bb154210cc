// Where a gfx9 loop waits for its code, which comes in aligned windows of 32 bytes.
//
// A fetch is split in two cases. A loop's first instruction lies in two windows, and each trip
// waits for the second. Or a run of 8-byte VALU instructions starts off an 8-byte boundary, so that
// every fourth of them lies in two.
#pragma once

#include <cstdint>
#include <vector>

#include "analysis/loops.h"
#include "ir/module.h"
#include "isa/sched_model.h"

namespace wavehone::timing {

/// The properties of an instruction that affect its fetch.
struct Fetched {
  std::uint8_t size = 0;
  bool is_valu_in_loop = false;  ///< false for a matrix instruction, which leaves time to fetch
  bool starts_loop = false;

  [[nodiscard]] bool extends_run() const { return is_valu_in_loop && size == 8; }
};

inline Fetched fetched_at(const ir::Function& function, const analysis::LoopInfo& loops,
                          ir::Position at) {
  const isa::Opcode& opcode = *function[at].opcode;
  return {function[at].size, loops.depth(at.block) > 0 && opcode.is_vector_alu() && !opcode.matrix,
          at.index == 0 && loops.starts_loop(at.block)};
}

struct FetchStall {
  unsigned cycles = 0;
  unsigned splits = 0;  ///< a run counts once, at the instruction that makes it slow
};

/// Models the fetch of code in address order.
class Fetcher {
 public:
  explicit Fetcher(std::uint64_t address)
      : offset_(static_cast<std::uint8_t>(address % isa::fetch_window)) {}

  FetchStall fetch(Fetched instruction) {
    constexpr unsigned cycles_each = isa::straddle_cycles * 8 / isa::fetch_window;
    FetchStall stall;
    if (!instruction.extends_run() || offset_ % 8 == 0) {
      run_ = 0;
    } else if (run_ == isa::slow_run) {
      stall = {cycles_each, 0};
    } else if (++run_ == isa::slow_run) {
      stall = {isa::slow_run * cycles_each, 1};
    }
    const unsigned end = offset_ + instruction.size;
    if (instruction.starts_loop && end > isa::fetch_window)
      stall = {stall.cycles + isa::straddle_cycles, stall.splits + 1};
    offset_ = static_cast<std::uint8_t>(end % isa::fetch_window);
    return stall;
  }

  /// The offset of the next instruction in its window.
  [[nodiscard]] unsigned offset() const { return offset_; }

  /// Whether no code that follows would stall longer after this than after `other`.
  [[nodiscard]] bool is_as_good_as(const Fetcher& other) const {
    return offset_ == other.offset_ && (run_ == 0 || run_ == other.run_);
  }

 private:
  std::uint8_t offset_;
  std::uint8_t run_ = 0;  ///< the length of the current misaligned run, up to `slow_run`
};

struct StallAt : FetchStall {
  ir::Position at;
};

/// Whether `function` has addresses, and a target on which they matter.
bool has_fetch_windows(const ir::Function& function);

/// In program order, for a function as it was read. Its section is taken to start a window.
std::vector<StallAt> find_stalls(const ir::Function& function, const analysis::LoopInfo& loops);

}  // namespace wavehone::timing
