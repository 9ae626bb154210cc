// The state of one SIMD and of its waves, and the rules by which an instruction issues.
//
// A wave issues in order. Every rule is a time before which some kind of instruction cannot issue,
// and issuing an instruction only moves such times later.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "timing/op.h"

namespace wavehone::timing {

/// Why an instruction issues late.
enum class Stall : std::uint8_t {
  none,
  dependence,  ///< on an ALU result, or the gap between two kinds of instruction
  scalar_busy,
  valu_busy,
  matrix_busy,
  lds_queue,
  vmem_queue,
  lds_wait,
  smem_wait,
  vmem_wait,
  barrier,
  branch,
  nop,
  fetch,
  other_workgroups,
};
inline constexpr unsigned stall_count = static_cast<unsigned>(Stall::other_workgroups) + 1;

/// The time before which something cannot issue, and the reason.
struct Constraint {
  void delay_to(const Constraint& other) {
    if (other.time > time) *this = other;
  }

  Cycle time = 0;
  std::uint32_t op = 0;  ///< the number of the op that is to blame
  Stall cause = Stall::none;
};

/// When the accesses on one counter complete. They are taken to do so in order.
class CounterQueue {
 public:
  /// When at most `limit` accesses are left.
  [[nodiscard]] Constraint falls_to(unsigned limit) const {
    return limit < count_ && limit < size ? done_[(count_ - 1 - limit) % size] : Constraint{};
  }
  void push(Constraint done) {
    done.delay_to(falls_to(0));
    done_[count_++ % size] = done;
  }

 private:
  static constexpr unsigned size = 64;

  std::array<Constraint, size> done_;
  std::uint64_t count_ = 0;
};

struct Wave {
  explicit Wave(const Machine& machine)
      : results(machine.has_alu_latency() ? isa::max_reg_units : 0) {}

  Constraint next;  ///< for any instruction
  Constraint next_salu;
  Constraint next_branch;
  Constraint next_lds;
  Constraint next_vmem;
  std::array<CounterQueue, isa::counter_count> counters;
  std::vector<Constraint> results;  ///< by register unit
  std::uint8_t priority = 0;
};

/// When an op's unit works on it, and when its result is there.
struct Service {
  Cycle start = 0;
  Cycle done = 0;
};

class Simd {
 public:
  /// An ideal memory takes every access at once, and completes it at once.
  explicit Simd(const Machine& machine, bool has_ideal_memory = false)
      : machine_(&machine), has_ideal_memory_(has_ideal_memory) {}

  [[nodiscard]] Constraint earliest(const Wave& wave, const Op& op) const;
  /// `number` names the op in the constraints that it causes.
  Service issue(Wave& wave, const Op& op, std::uint32_t number, Cycle time);

  /// When the unit has done all that it was given.
  [[nodiscard]] Cycle drained(Unit unit) const { return free_[static_cast<unsigned>(unit)].time; }

 private:
  [[nodiscard]] Constraint unit_ready(const Op& op) const;
  [[nodiscard]] Constraint counters_ready(const Wave& wave, const Op& op) const;
  Service serve(const Op& op, std::uint32_t number, Cycle time);

  const Machine* machine_;
  bool has_ideal_memory_;
  std::array<Constraint, isa::execution_unit_count + 1> free_;
  Constraint next_packed_;
};

}  // namespace wavehone::timing
