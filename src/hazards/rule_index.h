// One target's rules as bits, looked up by opcode, operand and register.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "hazards/rule.h"
#include "support/lazy.h"

namespace wavehone::hazards {

/// Bit N stands for `RuleIndex::rules()[N]`.
using RuleSet = std::uint64_t;

/// The rules in which an opcode, an operand or a register may be the producer or the consumer.
struct RuleMasks {
  void add(RuleMasks more) {
    producer |= more.producer;
    consumer |= more.consumer;
  }

  RuleSet producer = 0;
  RuleSet consumer = 0;
};

/// Derived from the rule table. Its sets are conservative: they may have too many rules, never too
/// few.
class RuleIndex {
 public:
  struct OpcodeEntry {
    [[nodiscard]] RuleMasks of_operand(std::size_t index, const ir::Operand& operand) const {
      return operands[std::min(index, operands.size() - 1)][operand.is_definition() ? 1 : 0];
    }

    RuleMasks whole;       ///< whatever its operands are
    RuleMasks by_operand;  ///< through any of them
    /// By slot, then for all implicit operands; as a use and as a definition.
    std::vector<std::array<RuleMasks, 2>> operands;
  };

  /// Each thread has its own index, as the opcode entries are filled lazily.
  static const RuleIndex& of(const isa::Target& target);
  explicit RuleIndex(const isa::Target& target);

  /// In table order, without the dataflow rules.
  [[nodiscard]] std::span<const Rule* const> rules() const { return rules_; }
  /// The longest window of any rule.
  [[nodiscard]] unsigned max_window() const { return max_window_; }

  /// The rules of a pair whose window is longer than `wait_states`.
  [[nodiscard]] RuleSet reaching_past(unsigned wait_states) const {
    return reaching_past_[std::min<std::size_t>(wait_states, reaching_past_.size() - 1)];
  }
  /// The rules whose producer and consumer must share a register.
  [[nodiscard]] RuleSet through_register() const { return through_register_; }

  [[nodiscard]] const OpcodeEntry& operator[](const isa::Opcode& opcode) const {
    return entries_.get(opcode.id, [&] { return entry_for(opcode); });
  }

  [[nodiscard]] RuleMasks operator[](mc::Register value) const {
    RuleMasks masks = by_bank_[static_cast<std::size_t>(value.bank)];
    if (!value.is_scalar()) return masks;
    const unsigned end = std::min(value.end_index(), mc::named::scalar_count);
    for (unsigned dword = value.index(); dword < end; ++dword) masks.add(by_scalar_[dword]);
    return masks;
  }

 private:
  /// The rules among `among` with a matcher for which `holds(rule, matcher)` is true.
  template <typename Predicate>
  [[nodiscard]] RuleMasks where(Predicate holds,
                                RuleMasks among = {~RuleSet{0}, ~RuleSet{0}}) const;
  [[nodiscard]] OpcodeEntry entry_for(const isa::Opcode& opcode) const;

  std::vector<const Rule*> rules_;
  unsigned max_window_ = 0;
  std::array<RuleSet, 32> reaching_past_{};
  RuleSet through_register_ = 0;
  std::array<RuleMasks, static_cast<std::size_t>(mc::Bank::unknown) + 1> by_bank_;
  std::array<RuleMasks, mc::named::scalar_count> by_scalar_;  ///< for matchers of one register
  LazyTable<mc::OpcodeId, OpcodeEntry> entries_;
};

}  // namespace wavehone::hazards
