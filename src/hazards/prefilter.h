// Tells which few rules an instruction may break, from the producers that ran just before it.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "hazards/code_view.h"
#include "hazards/rule_index.h"

namespace wavehone::hazards {

/// A stretch of one block.
struct Stretch {
  std::uint32_t instructions = 0;
  std::uint32_t wait_states = 0;
};

struct Candidates {
  RuleSet rules = 0;  ///< no other is broken
  /// Directly before the instruction. No rule with a window has its producer in there.
  Stretch quiet;
};

/// Goes forward through the code and keeps, for each register, the rules that its latest users have
/// opened and that have not run out. Deciding whether one is broken is left to the engine.
class Prefilter {
 public:
  Prefilter(const CodeView& code, const RuleIndex& index, RuleSet watched)
      : code_(code), index_(index), watched_(watched) {}

  /// Cheapest if `at` follows the place of the last call, and the code has not changed since.
  Candidates pass(ir::Position at);

 private:
  static constexpr unsigned bank_size = 256;

  struct RecentWrite {
    RuleSet rules = 0;
    Stretch time;  ///< when the latest of their producers had issued
  };

  /// One for each dword. Two registers may share some, which only adds suspects.
  std::span<RecentWrite> writes_of(mc::Register value) {
    const unsigned first = static_cast<unsigned>(value.bank) * bank_size + value.index();
    return {&by_register_[first % (3 * bank_size)], value.dwords()};
  }
  [[nodiscard]] RuleSet still_open(const RecentWrite& write) const {
    return write.rules & index_.reaching_past(now_.wait_states - write.time.wait_states);
  }

  void catch_up(ir::Position at);
  Candidates suspect(const ir::Instruction& consumer, const RuleIndex::OpcodeEntry& entry);
  void remember(const ir::Instruction& producer, const RuleIndex::OpcodeEntry& entry,
                RuleSet wanted);

  const CodeView& code_;
  const RuleIndex& index_;
  RuleSet watched_;

  std::array<RecentWrite, 4 * bank_size> by_register_{};
  RecentWrite anywhere_;  ///< for the rules whose two instructions share no register
  /// The rules opened in this period and in the one before; a period is the longest window or more.
  std::array<RuleSet, 2> opened_{};
  std::uint32_t period_start_ = 0;
  Stretch now_;
  Stretch straight_since_;
  std::optional<ir::Position> last_;
  std::uint64_t revision_ = 0;
};

}  // namespace wavehone::hazards
