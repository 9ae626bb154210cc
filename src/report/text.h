// Each command's result as text for people.
#pragma once

#include <span>
#include <string>

#include "driver/fix.h"
#include "driver/optimise.h"
#include "driver/run/compare_runs.h"
#include "driver/verify.h"
#include "explain/instruction.h"
#include "explain/rules.h"

namespace wavehone::report {

enum class Colour : std::uint8_t { off, on };

std::string to_text(const Diagnostics& diagnostics);
/// For each finding: the consumer, the producer and the remedy.
std::string to_text(std::span<const driver::Finding> findings, Colour colour);
/// The same, but the repeats of a finding in its function are one note with their count.
std::string to_folded_text(std::span<const driver::Finding> findings, Colour colour);
/// A table of the findings by rule, if there are several, and a line of totals.
std::string summary_of(const driver::CheckResult& result);
/// The instructions that were inserted and changed, and the number of findings that remain.
std::string summary_of(const driver::FixResult& result);

std::string to_text(const driver::OptimiseResult& result);
std::string to_text(const driver::StatsResult& result);
std::string to_text(const driver::VerifyResult& result);
std::string to_text(const driver::RunResult& result);
std::string to_text(const driver::ProfileReport& profile);
std::string to_text(const driver::RunComparison& result);

std::string to_text(std::span<const explain::InstructionDescription> descriptions);
std::string to_text(std::span<const explain::RuleDescription> rules);
/// One line for each rule.
std::string summary_of(std::span<const explain::RuleDescription> rules);

}  // namespace wavehone::report
