// The text report of `analyze`.
#include "support/text.h"

#include <algorithm>
#include <functional>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "report/analysis.h"
#include "report/analysis/terms.h"

namespace wavehone::report {
namespace {

using namespace driver;
using Row = std::vector<std::string>;

/// `alignments` has `<` or `>` for each column. A column that is empty below its heading is left
/// out, so a report shows only what its input has.
std::string indented_table(const std::vector<Row>& rows, std::string_view alignments) {
  std::vector<std::size_t> widths(alignments.size());
  for (std::size_t column = 0; column < widths.size(); ++column) {
    for (const Row& row : std::span(rows).subspan(1))
      widths[column] = std::max(widths[column], row[column].size());
    if (widths[column] != 0) widths[column] = std::max(widths[column], rows[0][column].size());
  }
  std::string text;
  for (const Row& row : rows) {
    text += "  ";
    for (std::size_t column = 0; column < widths.size(); ++column) {
      if (widths[column] == 0) continue;
      const std::string padding(widths[column] - row[column].size(), ' ');
      text += "  " + (alignments[column] == '<' ? row[column] + padding : padding + row[column]);
    }
    text.resize(text.find_last_not_of(' ') + 1);
    text += '\n';
  }
  return text;
}

std::string name_of(const FileLine& place) {
  return place.line == 0 ? "" : printable(fmt::format("{}:{}", place.file, place.line));
}

/// Its line in the input or, in a binary, its offset.
std::string place_of(const ListedInstruction& instruction) {
  if (instruction.input.line != 0) return std::to_string(instruction.input.line);
  return fmt::format("{:#x}", instruction.offset.value_or(0));
}

std::string place_heading(const LoopReport& loop) {
  return loop.input.line != 0 ? "line" : "offset";
}

/// Empty if it would only repeat the line in the input.
std::string source_of(const ListedInstruction& instruction) {
  return instruction.source == instruction.input ? "" : name_of(instruction.source);
}

std::string unless_zero(std::uint64_t number) { return number == 0 ? "" : std::to_string(number); }

std::string cause_cell(Stall cause) {
  return cause == Stall::none ? "" : std::string(term_for(cause).key);
}

/// The cell of a bank in which nothing is live throughout the loop is empty.
std::string live_cell(const LoopReport& loop, const std::optional<isa::RegisterCounts>& live,
                      unsigned isa::RegisterCounts::* bank) {
  return live && (*loop.peak_live).*bank != 0 ? std::to_string((*live).*bank) : "";
}

/// A tab would break the columns.
std::string one_line(std::string text) {
  std::ranges::replace(text, '\t', ' ');
  return printable(text);
}

std::string listing_of(const LoopReport& loop) {
  using Counts = isa::RegisterCounts;
  std::vector<Row> rows{{place_heading(loop), "time", "stall", "cause", "waits for", "VGPRs",
                         "AGPRs", "SGPRs", "conflicts", "source", "instruction"}};
  for (const ListedInstruction& each : loop.listing) {
    rows.push_back(
        {place_of(each), std::to_string(each.step.time), unless_zero(each.step.stall),
         cause_cell(each.step.cause), each.waits_for ? place_of(loop.listing[*each.waits_for]) : "",
         live_cell(loop, each.live, &Counts::vgprs), live_cell(loop, each.live, &Counts::agprs),
         live_cell(loop, each.live, &Counts::sgprs),
         unless_zero(each.observed ? each.observed->lds_conflicts : 0), source_of(each),
         one_line(each.text)});
  }
  return '\n' + indented_table(rows, ">>><>>>>><<");
}

/// Empty if each instruction is a line of the input, so that the table would repeat the listing.
std::string lines_of(const LoopReport& loop) {
  using Counts = isa::RegisterCounts;
  if (loop.lines.empty() || (loop.source.line == 0 && loop.lines.size() == loop.instructions))
    return {};
  std::vector<Row> rows{{"source", "instructions", "issue", "stall", "share", "cause", "VGPRs",
                         "AGPRs", "SGPRs", "text"}};
  for (const LineTotal& each : loop.lines) {
    rows.push_back({each.source.line == 0 ? "(no line)" : name_of(each.source),
                    std::to_string(each.instructions), std::to_string(each.issue),
                    unless_zero(each.stall), percent(loop.share(each.issue + each.stall)),
                    cause_cell(each.cause), live_cell(loop, each.live, &Counts::vgprs),
                    live_cell(loop, each.live, &Counts::agprs),
                    live_cell(loop, each.live, &Counts::sgprs), one_line(each.text)});
  }
  return '\n' + indented_table(rows, "<>>>><>>><");
}

std::string breakdown_of(const LoopReport& loop) {
  std::vector<std::pair<Stall, Cycle>> parts = loop.losses();
  parts.emplace(parts.begin(), Stall::none, loop.analysis.useful);
  std::vector<Row> rows{{"cycles", "share", "one wave is"}};
  for (const auto& [cause, cycles] : parts) {
    rows.push_back(
        {std::to_string(cycles), percent(loop.share(cycles)), std::string(term_for(cause).phrase)});
  }
  return '\n' + indented_table(rows, ">><");
}

std::string longest_stalls_of(const LoopReport& loop) {
  if (loop.longest_stalls.empty()) return {};
  std::vector<Row> rows{{"cycles", "cause", place_heading(loop), "source", "longest stalls"}};
  for (const ListedInstruction& each : loop.longest_stalls) {
    rows.push_back({std::to_string(each.step.stall), cause_cell(each.step.cause), place_of(each),
                    source_of(each), one_line(each.text)});
  }
  return '\n' + indented_table(rows, "><><<");
}

std::string utilisation_of(const LoopReport& loop) {
  std::vector<std::pair<Cycle, isa::Unit>> units;
  for (unsigned unit = 0; unit < isa::execution_unit_count; ++unit) {
    if (loop.analysis.busy[unit] != 0)
      units.emplace_back(loop.analysis.busy[unit], static_cast<isa::Unit>(unit));
  }
  std::ranges::sort(units, std::greater());
  Row cells;
  for (const auto& [busy, unit] : units)
    cells.push_back(fmt::format("{} {}", term_for(unit).phrase, percent(loop.share(busy))));
  if (cells.empty()) return {};
  return fmt::format("    busy: {}\n    lower bound: {} cycles, set by the {}\n",
                     fmt::join(cells, ", "), loop.analysis.lower_bound,
                     term_for(loop.busiest_unit()).phrase);
}

std::string profile_of(const LoopReport& loop) {
  if (!loop.profile) return {};
  const auto& [trips, lds_cycles, lds_conflicts] = *loop.profile;
  if (trips.per_wave == 0) return "    profile: never ran\n";
  std::string text = fmt::format(
      "    profile: {:.1f} trips per entry, {:.1f} trips and {:.0f} cycles per wave",
      trips.per_entry, trips.per_wave, trips.per_wave * static_cast<double>(loop.cycles()));
  if (lds_cycles != 0) {
    text +=
        fmt::format("; bank conflicts take {} of the LDS's time",
                    percent(static_cast<double>(lds_conflicts) / static_cast<double>(lds_cycles)));
  }
  return text + '\n';
}

std::string text_of(const LoopReport& loop, bool has_listing) {
  const timing::LoopAnalysis& analysis = loop.analysis;
  std::string text = "\n  loop " + printable(loop.label);
  if (loop.input.line != 0) text += " at " + name_of(loop.input);
  if (loop.source.line != 0) text += ", from " + name_of(loop.source);
  if (analysis.estimate.depth > 1) text += fmt::format(", depth {}", analysis.estimate.depth);
  text += fmt::format("\n    {} cycles per trip: {}\n", loop.cycles(), describe_bound(loop));
  text += utilisation_of(loop);
  text += fmt::format("    issue: {} in {} cycles, for a lone wave that never waits for memory\n",
                      count_of(loop.instructions, "instruction"), analysis.issue_cycles);
  if (analysis.residency.is_ping_pong)
    text += "    ping-pong: half of a workgroup's waves run one barrier behind the others\n";
  if (const std::optional<isa::RegisterCounts>& peak = loop.peak_live) {
    text += fmt::format("    live at most: {}, {}{}\n", count_of(peak->vgprs, "VGPR"),
                        peak->agprs == 0 ? "" : count_of(peak->agprs, "AGPR") + ", ",
                        count_of(peak->sgprs, "SGPR"));
  }
  text += profile_of(loop) + breakdown_of(loop);
  return text + (has_listing ? listing_of(loop) + lines_of(loop) : longest_stalls_of(loop));
}

std::string text_of(const FunctionAnalysis& function, bool has_listing) {
  const Occupancy& occupancy = function.occupancy;
  const auto [vector_registers, sgprs, lds_bytes] = occupancy.allocated;
  std::string text = fmt::format(
      "{}: {} on {}\n  occupancy: {}\n    {}, {}, {} of LDS, workgroups of {}\n",
      printable(function.file), printable(function.name), function.target.chip->name,
      describe_occupancy(function), count_of(vector_registers, "vector register"),
      count_of(sgprs, "SGPR"), count_of(lds_bytes, "byte"), count_of(occupancy.block, "thread"));
  if (occupancy.next_waves) text += fmt::format("    {}\n", describe_next_step(occupancy));
  if (function.loops.empty()) return text + "  no loops\n";
  if (function.waves != occupancy.waves)
    text += fmt::format("  modelled with {} per SIMD\n", count_of(function.waves, "wave"));
  if (!function.is_validated) text += fmt::format("  {}\n", describe_validation(function));
  for (const LoopReport& loop : function.loops) text += text_of(loop, has_listing);
  return text;
}

template <typename Value>
std::string change(const Value& before, const Value& after) {
  return before == after ? fmt::format("{}", before) : fmt::format("{} -> {}", before, after);
}

std::string comparison_of(const AnalyzeResult& result) {
  std::vector<Row> rows{{"function", "loop", "cycles/trip", "waves", "speed-up", "bound by"}};
  for (const FunctionPair& pair : result.pairs) {
    const FunctionAnalysis& before = result.functions[pair.before];
    const FunctionAnalysis& after = result.functions[pair.after];
    for (std::size_t index = 0; index < before.loops.size(); ++index) {
      const LoopReport& was = before.loops[index];
      const LoopReport& now = after.loops[index];
      rows.push_back({printable(before.name), printable(was.label),
                      change(was.cycles(), now.cycles()), change(before.waves, after.waves),
                      fmt::format("{:.2f}x", speedup(was, now)),
                      change(bound_key(was), bound_key(now))});
    }
  }
  if (rows.size() == 1) return {};
  return fmt::format("\n{} -> {}\n{}", printable(result.inputs.front()),
                     printable(result.inputs.back()), indented_table(rows, "<<>>><"));
}

}  // namespace

std::string to_text(const AnalyzeResult& result, bool has_listing) {
  Row parts;
  for (std::size_t input = 0; input < result.inputs.size(); ++input) {
    const std::size_t earlier = parts.size();
    for (const FunctionAnalysis& function : result.functions) {
      if (function.input == input) parts.push_back(text_of(function, has_listing));
    }
    if (parts.size() == earlier) parts.push_back(printable(result.inputs[input]) + ": no code\n");
  }
  return fmt::format("{}{}", fmt::join(parts, "\n"), comparison_of(result));
}

}  // namespace wavehone::report
