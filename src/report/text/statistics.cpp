// The tables of `opt` and `stats`.
#include <algorithm>

#include "report/analysis/terms.h"
#include "report/text.h"
#include "report/text/table.h"
#include "support/text.h"

namespace wavehone::report {
namespace {

using namespace driver;

struct Column {
  std::string_view heading;
  std::uint64_t Statistics::* member;
};

constexpr std::array columns = std::to_array<Column>({
    {"bytes", &Statistics::bytes},
    {"instructions", &Statistics::instructions},
    {"wait states", &Statistics::wait_states},
    {"AGPR copies", &Statistics::agpr_copies},
    {"in loops", &Statistics::agpr_copies_in_loops},
    {"split fetches", &Statistics::split_fetches},
    {"est. cycles/trip", &Statistics::estimated_cycles},
});

/// Mangled names run to hundreds of characters.
std::string shortened(std::string_view name) {
  constexpr std::size_t half = 22;
  if (name.size() <= 2 * half + 3) return printable(name);
  return printable(fmt::format("{}...{}", name.substr(0, half), name.substr(name.size() - half)));
}

std::string cell_of(std::uint64_t before, std::uint64_t after) {
  return before == after ? std::to_string(before) : fmt::format("{} -> {}", before, after);
}

Row row_of(std::string label, const Comparison& comparison) {
  Row row{std::move(label)};
  for (const Column& column : columns)
    row.push_back(cell_of(comparison.before.*column.member, comparison.after.*column.member));
  return row;
}

bool changes_occupancy(const Comparison& comparison) {
  return comparison.before.occupancy != comparison.after.occupancy;
}

/// An empty line and a table with a row for each loop; "" if there is no loop.
std::string table_of_loops(const DocumentStats& document) {
  std::vector<Row> rows{{"loop", "depth", "split fetches", "est. cycles/trip"}};
  for (const Statistics& stats : document.functions) {
    for (const timing::LoopEstimate& loop : stats.loops) {
      rows.push_back(
          {shortened(stats.name) + (loop.offset ? fmt::format("+{:#x}", *loop.offset) : ""),
           std::to_string(loop.depth), std::to_string(loop.split_fetches),
           std::to_string(loop.cycles)});
    }
  }
  return rows.size() == 1 ? "" : '\n' + format_table(rows);
}

/// A line to follow the tables, if they show cycles for which the target has no source.
std::string timing_caveat(const Statistics& stats) {
  if (stats.estimated_cycles == 0 || isa::sched_model(stats.target).has_source) return {};
  return describe_missing_timing(stats.target) + '\n';
}

}  // namespace

std::string to_text(const OptimiseResult& result) {
  constexpr std::size_t max_rows = 12;
  const std::vector<Comparison>& functions = result.functions;
  std::vector<Row> rows{{"function"}};
  for (const Column& column : columns) rows[0].emplace_back(column.heading);
  const bool shows_occupancy = std::ranges::any_of(functions, changes_occupancy);
  if (shows_occupancy) rows[0].emplace_back("occupancy");

  // A long list is cut to the functions whose occupancy changed, followed by the functions that
  // saved the most bytes.
  using Rank = std::pair<bool, std::int64_t>;
  std::vector<std::pair<Rank, std::size_t>> shown;
  Comparison total;
  std::string caveat;
  for (const Comparison& each : functions) {
    if (caveat.empty()) caveat = timing_caveat(each.before);
    const auto growth = static_cast<std::int64_t>(each.after.bytes - each.before.bytes);
    const Rank rank{!changes_occupancy(each), growth};
    shown.emplace_back(functions.size() > max_rows ? rank : Rank{}, shown.size());
    for (const Column& column : columns) {
      total.before.*column.member += each.before.*column.member;
      total.after.*column.member += each.after.*column.member;
    }
  }
  std::ranges::sort(shown);
  shown.resize(std::min(shown.size(), max_rows));
  for (const auto& [rank, index] : shown) {
    const Comparison& each = functions[index];
    Row& row = rows.emplace_back(row_of(shortened(each.before.name), each));
    if (shows_occupancy) row.push_back(cell_of(each.before.occupancy, each.after.occupancy));
  }
  if (functions.size() != 1)
    rows.push_back(row_of("all " + count_of(functions.size(), "function"), total));
  std::string text;
  for (const pipeline::Remark& remark : result.remarks) {
    text += to_string(Diagnostic{Severity::note, remark.location,
                                 fmt::format("{} [{}]", remark.message, remark.pass)});
  }
  return text + format_table(rows) + caveat;
}

std::string to_text(const StatsResult& result) {
  std::string text;
  for (const DocumentStats& document : result.documents) {
    std::vector<Row> rows{{"function"}};
    for (const Column& column : columns) rows[0].emplace_back(column.heading);
    rows[0].insert(rows[0].end(), category_names.begin(), category_names.end());
    rows[0].insert(rows[0].end(), {"SGPRs", "VGPRs", "AGPRs", "occupancy"});
    std::string caveat;
    for (const Statistics& stats : document.functions) {
      if (caveat.empty()) caveat = timing_caveat(stats);
      Row row = row_of(shortened(stats.name), {.before = stats, .after = stats});
      for (const std::uint64_t count : stats.mix) row.push_back(std::to_string(count));
      for (const unsigned count :
           {stats.registers.sgprs, stats.registers.vgprs, stats.registers.agprs, stats.occupancy}) {
        row.push_back(std::to_string(count));
      }
      rows.push_back(std::move(row));
    }
    text += fmt::format("{}{}: ", text.empty() ? "" : "\n", printable(document.name));
    text +=
        document.functions.empty()
            ? "no code\n"
            : fmt::format("{}\n{}", document.functions[0].target.chip->name, format_table(rows));
    text += table_of_loops(document) + caveat;
  }
  return text;
}

}  // namespace wavehone::report
