// Checks one document. The findings are plain data, which may outlive it and change threads.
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
struct Site : formats::Provenance {
  std::string mnemonic;
};

struct WaitStates {
  unsigned found = 0;
  unsigned needed = 0;
};

struct Finding {
  std::string rule;
  Severity severity = Severity::error;
  std::string file;  ///< the input; locations may name its members or included files
  std::string function;
  std::string target;
  Site consumer;
  std::optional<Site> producer;
  std::string shared;                     ///< the register, if there is one
  std::optional<WaitStates> wait_states;  ///< if `s_nop` is the remedy

  std::string problem;
  std::string producer_role;  ///< "written here"
  std::string remedy;         ///< "insert `s_nop 4` before line 212"; empty if there is none
  std::vector<std::string> insertions;  ///< the lines that `remedy` puts before the consumer
  bool is_fixable = false;
  /// For a missing counter wait: the consumer's registers, separated by spaces.
  std::string consumer_registers;
};

struct Tally {
  std::size_t errors = 0;
  std::size_t warnings = 0;
};
using Tallies = std::map<std::string, Tally>;  ///< by rule

struct CheckResult {
  void add(CheckResult more);
  /// Frees the findings, which may take hundreds of megabytes, but keeps their tallies.
  void drop_findings();
  [[nodiscard]] Tallies tallies() const;
  [[nodiscard]] std::size_t count(Severity severity) const;
  [[nodiscard]] bool has_bad_input() const;
  /// Whether there is unread code that the user has not allowed.
  [[nodiscard]] bool is_incomplete() const { return !unread.empty() && !allows_unread; }
  /// Whether the check is incomplete or found an error; with `is_strict`, a warning also fails.
  [[nodiscard]] bool fails(bool is_strict) const;
  /// `messages`, followed by a message for each piece of unread code.
  [[nodiscard]] Diagnostics all_messages() const;

  std::vector<Finding> findings;
  Tallies dropped_tallies;
  Diagnostics messages;  ///< about the inputs: errors for bad ones, and notes
  std::vector<formats::Unread> unread;
  std::size_t files = 0;
  std::size_t functions = 0;
  std::size_t allowed = 0;  ///< findings left out by a flag or a comment
  std::size_t known = 0;    ///< findings left out by a baseline
  bool allows_unread = false;
};

/// The mnemonic as the function's format spells it, without an encoding's suffix.
std::string mnemonic_of(const ir::Instruction& instruction, const ir::Function& function);

/// Whether `fix` repairs the finding.
bool is_fixable(const hazards::Finding& finding);

/// `document` is the file called `file`, or a member of it.
CheckResult check_document(const formats::Document& document, const std::string& file,
                           std::span<const std::string> allowed_rules, bool is_pedantic);

}  // namespace wavehone::driver
