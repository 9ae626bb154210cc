// A document's findings as plain data, which may outlive it and leave its thread.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "checks/repair.h"
#include "formats/open.h"

namespace wavehone::driver {

/// One of the two instructions of a finding.
struct Site {
  Location location;
  std::string mnemonic;
};

struct WaitStates {
  unsigned found = 0;
  unsigned needed = 0;
};

struct Finding {
  std::string rule;
  Severity severity = Severity::error;
  std::string file;  ///< the input; a location may name a member of it, or a file that it includes
  std::string function;
  std::string target;
  Site consumer;
  std::optional<Site> producer;
  std::string shared;                     ///< the register, if there is one
  std::optional<WaitStates> wait_states;  ///< if `s_nop` is the remedy

  std::string problem;
  std::string producer_role;  ///< "written here"
  std::string remedy;         ///< "insert `s_nop 4` before line 212"; empty if there is none
  bool is_fixable = false;
  /// If a counter wait is missing: the registers that the consumer names, with spaces between.
  std::string consumer_registers;
};

struct Tally {
  std::size_t errors = 0;
  std::size_t warnings = 0;
};
using Tallies = std::map<std::string, Tally>;  ///< by rule

struct CheckResult {
  void add(CheckResult more);
  /// Keeps only the numbers of its findings, as all of a large folder's take hundreds of megabytes.
  void forget_findings();
  [[nodiscard]] Tallies tallies() const;
  [[nodiscard]] std::size_t count(Severity severity) const;
  [[nodiscard]] bool has_bad_input() const;
  /// Whether there is unread code that the user has not allowed.
  [[nodiscard]] bool is_incomplete() const { return !unread.empty() && !allows_unread; }
  /// Whether it is incomplete, or has an error or, if `is_strict`, any finding.
  [[nodiscard]] bool fails(bool is_strict) const;
  /// `messages`, then one for each piece of unread code.
  [[nodiscard]] Diagnostics all_messages() const;

  std::vector<Finding> findings;
  Tallies forgotten;
  Diagnostics messages;  ///< about the inputs: errors for bad ones, and notes
  std::vector<formats::Unread> unread;
  std::size_t files = 0;
  std::size_t functions = 0;
  std::size_t allowed = 0;  ///< findings left out by a flag or a comment
  std::size_t known = 0;    ///< findings left out by a baseline
  bool allows_unread = false;
};

/// As the function's format spells it, without an encoding's suffix.
std::string mnemonic_of(const ir::Instruction& instruction, const ir::Function& function);

/// MIR may hold such a function among others. It is lifted as if for `--mcpu`, whose rules say
/// nothing of it.
bool has_unsupported_target(const ir::Function& function);

/// Whether `fix` repairs it.
bool is_fixable(const hazards::Finding& finding);

/// `document` is the file called `file`, or a member of it.
CheckResult check_document(const formats::Document& document, const std::string& file,
                           std::span<const std::string> allowed_rules);

}  // namespace wavehone::driver
