// An instruction as the pipeline model sees it.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "ir/instruction.h"
#include "isa/counters.h"
#include "isa/reg_unit.h"
#include "isa/sched_model.h"

namespace wavehone::timing {

using Cycle = std::int64_t;
using isa::SchedClass;
using isa::Unit;

struct UnitRange {
  isa::RegUnit first = 0;
  isa::RegUnit end = 0;
};

/// It does not depend on its neighbours, so a scheduler may put ops in any order.
struct Op {
  SchedClass kind = SchedClass::control;
  Unit unit = Unit::none;
  std::uint16_t issue = 0;      ///< until the wave's next instruction
  std::uint16_t fetch = 0;      ///< the part of `issue` that is lost to fetching code
  std::uint16_t busy = 0;       ///< until its unit's next instruction
  std::uint16_t valu_busy = 0;  ///< of a matrix instruction: until the next VALU instruction
  std::uint32_t backlog = 0;    ///< of an access: how much queued work may be ahead of it
  std::uint32_t latency = 0;
  isa::IssueGaps gaps;
  std::optional<std::uint8_t> priority;
  EnumSet<isa::Counter, std::uint8_t> counters;  ///< those that it increments
  isa::Wait wait;
  // Only where an ALU result has a latency.
  std::uint8_t read_count = 0;
  std::uint8_t write_count = 0;
  std::array<UnitRange, 6> reads;
  std::array<UnitRange, 2> writes;
};

/// One target's timing tables, ready for use.
class Machine {
 public:
  explicit Machine(const isa::Target& target, std::optional<unsigned> memory_latency = {});

  [[nodiscard]] const isa::SchedModel& model() const { return model_; }
  [[nodiscard]] bool has_alu_latency() const { return timing_of(SchedClass::valu).latency != 0; }
  [[nodiscard]] unsigned capacity(isa::Counter counter) const {
    return capacities_[static_cast<unsigned>(counter)];
  }

  /// A branch is not taken, and an access has no bank conflict.
  [[nodiscard]] Op op_of(const ir::Instruction& instruction) const;
  [[nodiscard]] Op nop(unsigned wait_states) const;
  [[nodiscard]] Op wait(const isa::Wait& wait) const;

 private:
  [[nodiscard]] const isa::ClassTiming& timing_of(SchedClass kind) const {
    return timings_[static_cast<unsigned>(kind)];
  }
  [[nodiscard]] Op op_of(SchedClass kind) const;
  void time_vector_alu(const ir::Instruction& instruction, Op& op) const;
  void time_mfma(const ir::Instruction& instruction, Op& op) const;
  void time_access(const ir::Instruction& instruction, Op& op) const;

  isa::Target target_;
  isa::SchedModel model_;
  std::array<isa::ClassTiming, isa::sched_class_count> timings_;
  std::array<unsigned, isa::counter_count> capacities_{};
};

}  // namespace wavehone::timing
