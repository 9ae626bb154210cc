// Finds the few rules that an instruction may break, from the producers that ran just before it.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "hazards/code_view.h"
#include "hazards/rule_index.h"
#include "isa/reg_unit.h"

namespace wavehone::hazards {

/// A distance within one block.
struct Distance {
  std::uint32_t instructions = 0;
  std::uint32_t wait_states = 0;
};

struct Candidates {
  RuleSet rules = 0;  ///< no other rule is broken
  /// No rule with a window has its producer within this distance before the instruction.
  Distance quiet;
};

/// A forward scan that keeps, for each register, the rules whose window its recent producers have
/// opened. `Checker` decides whether a candidate is broken.
class Prefilter {
 public:
  Prefilter(const CodeView& code, const RuleIndex& index, RuleSet watched)
      : code_(code), index_(index), watched_(watched), by_register_(code.target()) {}

  /// Cheapest if `at` follows the place of the last call, and the code has not changed since.
  Candidates pass(ir::Position at);

 private:
  struct RecentWrite {
    RuleSet rules = 0;
    Distance time;  ///< when the latest of their producers had issued
  };

  [[nodiscard]] RuleSet still_open(const RecentWrite& write) const {
    return write.rules & index_.reaching_past(now_.wait_states - write.time.wait_states);
  }

  void catch_up(ir::Position at);
  Candidates candidates_for(const ir::Instruction& consumer, const RuleIndex::OpcodeEntry& entry);
  void remember(const ir::Instruction& producer, const RuleIndex::OpcodeEntry& entry,
                RuleSet wanted);

  const CodeView& code_;
  const RuleIndex& index_;
  RuleSet watched_;

  /// Virtual registers share units with each other and with physical ones, which only adds
  /// candidates.
  isa::RegMap<RecentWrite> by_register_;
  RecentWrite anywhere_;  ///< for the rules whose two instructions share no register
  /// The rules opened in this period and in the one before; a period is the longest window or more.
  std::array<RuleSet, 2> opened_{};
  std::uint32_t period_start_ = 0;
  Distance now_;
  Distance straight_since_;
  std::optional<ir::Position> last_;
  std::uint64_t revision_ = 0;
};

}  // namespace wavehone::hazards
