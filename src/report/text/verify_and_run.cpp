// The verdicts of `verify`, `run` and `verify --run` as text.
#include <algorithm>

#include <fmt/ranges.h>

#include "report/text.h"
#include "support/text.h"

namespace wavehone::report {
namespace {

std::string error_at(const Location& location, const std::string& message) {
  return to_string(Diagnostic{Severity::error, location, message});
}

std::string note_at(const Location& location, const std::string& message) {
  return to_string(Diagnostic{Severity::note, location, message});
}

std::string side_note(const pipeline::MismatchSide& side, std::string_view which) {
  if (side.location.line == 0 && side.location.place.empty()) return "";
  const std::string value = side.value.empty() ? "" : " it is " + side.value;
  return note_at(side.location, fmt::format("in the {} program{}", which, value));
}

std::string mismatch_error(const pipeline::Mismatch& mismatch) {
  const auto& [function, reason, first, second, differs] = mismatch;
  const Location file{second.location.file};
  const std::string subject = function.empty() ? "" : function + " is ";
  return error_at(file, fmt::format("{}not proved: {}", subject, reason)) +
         side_note(first, "first") + side_note(second, "second") +
         note_at(file, differs ? "the programs differ"
                               : "could not show that the programs agree, or that they differ");
}

std::string trap_error(const driver::RunResult& result) {
  if (!result.outcome.trap) return "";
  const emulator::Trap& trap = *result.outcome.trap;
  const auto thread = [](unsigned wave, std::optional<unsigned> lane) {
    return fmt::format("wave {}{}", wave, lane ? fmt::format(", lane {}", *lane) : "");
  };
  std::string text = error_at(
      result.location, fmt::format("{} {} (workgroup {}, {})", trap.mnemonic, trap.reason,
                                   fmt::join(trap.workgroup, ","), thread(trap.wave, trap.lane)));
  if (const std::optional<emulator::TrapCause>& cause = trap.cause) {
    text += note_at(result.cause_location, fmt::format("{} {} ({})", cause->mnemonic, cause->action,
                                                       thread(cause->wave, cause->lane)));
    text += note_at({result.location.file}, "missing: " + trap.missing);
  }
  return text;
}

}  // namespace

std::string to_text(const driver::VerifyResult& result) {
  std::string text;
  for (const pipeline::Mismatch& mismatch : result.mismatches) text += mismatch_error(mismatch);
  const auto unproved = std::ranges::count_if(
      result.mismatches, [](const pipeline::Mismatch& each) { return !each.function.empty(); });
  if (result.mismatches.empty())
    return fmt::format("proved {}\n", count_of(result.functions, "function"));
  if (unproved == 0 || result.functions + unproved == 1) return text;
  return text + fmt::format("{} of {} not proved\n", unproved,
                            count_of(result.functions + unproved, "function"));
}

std::string to_text(const driver::RunResult& result) {
  if (result.outcome.trap) return trap_error(result);
  return fmt::format("ran {} on {}: {}, {}\n", printable(result.kernel), result.target.chip->name,
                     count_of(result.outcome.waves, "wave"),
                     count_of(result.outcome.steps, "instruction"));
}

std::string to_text(const driver::RunComparison& result) {
  if (result.is_equal()) {
    return fmt::format("the results are {} on this input; that is a test, not a proof\n",
                       result.tolerance ? "within the tolerance" : "equal");
  }
  if (!result.difference) return trap_error(result.first) + trap_error(result.second);
  const auto& [argument, label, elements, differing, element, first, second] = *result.difference;
  return error_at(result.second.location,
                  fmt::format("the results differ in {} of the {} of argument {} ({})", differing,
                              count_of(elements, "element"), argument + 1, label)) +
         note_at(result.first.location, fmt::format("element {} is {}", element, first)) +
         note_at(result.second.location, fmt::format("element {} is {}", element, second));
}

}  // namespace wavehone::report
