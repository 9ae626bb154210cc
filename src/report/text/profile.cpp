// The tables of `run --profile`.
#include <array>

#include <fmt/format.h>

#include "report/text.h"
#include "support/text.h"

namespace wavehone::report {
namespace {

template <typename Cell>
std::string row(const std::array<Cell, 5>& cells, std::string_view subject) {
  return fmt::format("{:>13}  {}\n", fmt::join(cells, ""), subject);
}

std::string heading(std::string_view subject) {
  return row<std::string_view>({"executions", "taken", "LDS cycles", "conflicts", "cache lines"},
                               subject);
}

/// A count is blank where it cannot apply.
std::string row(const emulator::Counts& counts, bool has_branch, std::string_view subject) {
  const auto cell = [](std::uint64_t count, bool applies) {
    return applies ? std::to_string(count) : "";
  };
  const bool uses_lds = counts.lds_cycles != 0;
  return row<std::string>({cell(counts.executions, true), cell(counts.taken, has_branch),
                           cell(counts.lds_cycles, uses_lds), cell(counts.lds_conflicts, uses_lds),
                           cell(counts.cache_lines, counts.cache_lines != 0)},
                          printable(subject));
}

}  // namespace

std::string to_text(const driver::ProfileReport& profile) {
  std::string text = heading("instruction");
  for (const driver::ProfiledInstruction& each : profile.instructions) {
    text += row(each.counts, each.is_branch,
                fmt::format("{}+{:#x}: {}", each.function, each.offset, each.text));
  }
  text += row(profile.total, true, "total");
  if (!profile.lines.empty()) text += '\n' + heading("line");
  for (const driver::ProfiledLine& each : profile.lines)
    text += row(each.counts, each.counts.taken != 0, fmt::format("{}:{}", each.file, each.line));
  return text;
}

}  // namespace wavehone::report
