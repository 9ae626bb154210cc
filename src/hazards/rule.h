// Hazard rules, and the findings that report their violations.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ir/module.h"
#include "isa/kind.h"
#include "support/diagnostic.h"

namespace wavehone::hazards {

class CodeView;
struct Rule;

struct Finding {
  /// How far apart the two instructions would have to move.
  [[nodiscard]] unsigned shortfall() const { return needed - found; }
  /// Whether `check` and `fix` pass over it without `--pedantic`.
  [[nodiscard]] bool is_pedantic() const;
  /// The function of the producer, given the function of the consumer.
  [[nodiscard]] const ir::Function& home_of_producer(const ir::Function& function) const {
    return producer_function != nullptr ? *producer_function : function;  // NOLINT(bugprone-*)
  }

  const Rule* rule = nullptr;
  Severity severity = Severity::error;
  ir::Position consumer;
  std::optional<ir::Position> producer;
  const ir::Function* producer_function = nullptr;  ///< if a call lies between the two
  std::optional<mc::Register> shared;
  // In wait states if `s_nop` is the remedy, and in VALU instructions if `v_nop` is. Any other
  // finding has a shortfall of 1.
  unsigned found = 0;
  unsigned needed = 1;
  /// Set by dataflow rules for a `Tolerance`: the fewest wait states between producer and consumer.
  unsigned distance = 0;

  /// The remedy, unless that is `s_nop`: instructions to go before the consumer, ...
  std::vector<ir::Instruction> inserted;
  bool inserts_after = false;                  ///< ... or after it,
  std::optional<ir::Instruction> replacement;  ///< or the consumer with a field changed.

  /// Completes the message "CONSUMER ...". If empty, the message names the shared register.
  std::string problem;
};
using Findings = std::vector<Finding>;

/// Returns how much of a pair's shortfall is acceptable. A search calls it for every violating
/// pair, with a finding that has no remedy or text yet. A fully tolerated pair gives no finding and
/// hides no other pair. An empty function tolerates nothing.
using Tolerance = std::function<unsigned(const CodeView&, const Finding&)>;

/// Which of an instruction's registers a rule is about.
enum class OperandClass : std::uint8_t {
  nothing,  ///< the two instructions need share no register
  results,  ///< explicit
  sources,  ///< explicit
  writes,
  reads,
  operands,
  first_source,
  other_sources,  ///< explicit, without the first
  lane_select,
  factors,      ///< srcA, srcB, and a sparse matrix's index or a scale
  accumulator,  ///< srcC
  store_data,
  lane_mask,     ///< read as a carry or a condition
  scalar_values  ///< explicit, and not a lane mask
};

/// Matches the producer or the consumer of a rule.
struct Matcher {
  isa::Kinds kinds;
  OperandClass part = OperandClass::nothing;
  EnumSet<mc::Bank> banks;           ///< all if empty
  std::optional<mc::Register> only;  ///< no register but this
  isa::Kinds except;
  bool (*provided)(const isa::Opcode&) = nullptr;  ///< where no kind is narrow enough
};

/// A matched producer and consumer, with the registers through which they match.
struct Pair {
  const isa::Target& target;
  const ir::Instruction& producer;
  const ir::Instruction& consumer;
  mc::Register produced;
  mc::Register consumed;
};

enum class Remedy : std::uint8_t {
  nop,
  vector_nop,
  vector_move,  ///< of a register to itself
  scalar_move,  ///< to null
  wait_for_vector_results,
  wait_for_scalar_results,
  wait_for_memory_sources,
  own,  ///< the rule's function fills it in
  none,
};

/// Which of a rule's findings need `--pedantic`. `opt` and `verify` respect them all.
enum class Pedantic : std::uint8_t { never, if_downgraded, always };

struct Rule {
  std::string_view name;  ///< stable; rows for different targets may share one
  std::string_view summary;
  isa::Architectures targets;
  bool is_wave64_only = false;
  Severity severity = Severity::error;
  Pedantic pedantic = Pedantic::never;

  Matcher producer;
  Matcher consumer;
  bool (*when)(const Pair&) = nullptr;
  /// The window. With `distance` it is the maximum. With 0 the hazard lasts until `cleared_by`.
  unsigned wait_states = 0;
  /// In place of `wait_states`, for a rule that counts VALU instructions: how many it looks past.
  unsigned valu_window = 0;
  unsigned (*distance)(const Pair&) = nullptr;
  bool (*cleared_by)(const ir::Instruction&, const isa::Target&) = nullptr;
  /// Downgrades a single finding to a warning.
  bool (*downgrade_if)(const CodeView&, const Finding&) = nullptr;
  Remedy remedy = Remedy::nop;

  /// For a rule about more than a pair: a custom search from each matching consumer.
  std::optional<Finding> (*find)(const CodeView&, ir::Position consumer) = nullptr;
  /// Found by dataflow analysis of a whole function, and not by a search.
  bool is_dataflow = false;

  bool report_only = false;  ///< reported, but left to the user
  std::string_view source;
  /// Why the severity is what it is, if `source` alone does not say: what shipped kernels do.
  std::string_view evidence;
};

inline bool Finding::is_pedantic() const {
  return rule->pedantic == Pedantic::always ||
         (rule->pedantic == Pedantic::if_downgraded && severity < rule->severity);
}

/// Selects the rules to check. An empty filter selects all rules.
using RuleFilter = std::function<bool(const Rule&)>;

}  // namespace wavehone::hazards
