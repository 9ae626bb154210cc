// Each command's result as a JSON document.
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

/// The document of a command that failed: only its messages.
std::string to_json(const Diagnostics& messages);
std::string to_json(const driver::CheckResult& result);
std::string to_json(const driver::FixResult& result);
std::string to_json(const driver::OptimiseResult& result);
std::string to_json(const driver::StatsResult& result);
std::string to_json(const driver::VerifyResult& result);
std::string to_json(const driver::RunResult& result);
std::string to_json(const driver::RunComparison& result);
std::string to_json(std::span<const explain::InstructionDescription> descriptions);
std::string to_json(std::span<const explain::RuleDescription> rules);

/// SARIF 2.1.0, the format that code review tools read.
std::string to_sarif(const driver::CheckResult& result, std::string_view tool_version);

}  // namespace wavehone::report
