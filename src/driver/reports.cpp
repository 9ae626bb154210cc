#include "driver/reports.h"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "driver/table.h"
#include "support/text.h"

namespace wavehone::driver {
namespace {

struct Column {
  std::string_view heading;
  std::string_view key;
  std::uint64_t Statistics::* figure;
};

constexpr std::array columns = std::to_array<Column>({
    {"bytes", "bytes", &Statistics::bytes},
    {"instructions", "instructions", &Statistics::instructions},
    {"wait states", "wait_states", &Statistics::wait_states},
    {"AGPR copies", "agpr_copies", &Statistics::agpr_copies},
    {"in loops", "agpr_copies_in_loops", &Statistics::agpr_copies_in_loops},
    {"split fetches", "split_fetches", &Statistics::split_fetches},
    {"est. cycles/trip", "estimated_cycles_per_trip", &Statistics::estimated_cycles},
});

/// Mangled names run to hundreds of characters.
std::string shortened(std::string_view name) {
  constexpr std::size_t half = 22;
  if (name.size() <= 2 * half + 3) return printable(name);
  return printable(fmt::format("{}...{}", name.substr(0, half), name.substr(name.size() - half)));
}

Json figures_of(const Statistics& figures) {
  Json json;
  for (const Column& column : columns) json[column.key] = figures.*column.figure;
  for (std::size_t index = 0; index < figures.mix.size(); ++index) {
    json["mix"][category_names.at(index)] = figures.mix.at(index);
  }
  json["sgprs"] = figures.registers.sgprs;
  json["vgprs"] = figures.registers.vgprs;
  json["agprs"] = figures.registers.agprs;
  json["occupancy"] = figures.occupancy;
  json["loops"] = Json::array();
  for (const timing::LoopEstimate& loop : figures.loops) {
    Json& entry = json["loops"].emplace_back();
    if (loop.offset) entry["offset"] = *loop.offset;
    entry["depth"] = loop.depth;
    entry["split_fetches"] = loop.split_fetches;
    entry["estimated_cycles_per_trip"] = loop.cycles;
  }
  return json;
}

Json identity_of(const std::string& document, const Statistics& figures) {
  return {{"file", document},
          {"name", figures.name},
          {"target", figures.target.chip->name},
          {"wave_size", figures.target.wave_size},
          {"is_kernel", figures.is_kernel}};
}

std::string cell_of(std::uint64_t before, std::uint64_t after) {
  return before == after ? std::to_string(before) : fmt::format("{} -> {}", before, after);
}

Row row_of(std::string label, const Comparison& comparison) {
  Row row{std::move(label)};
  for (const Column& column : columns)
    row.push_back(cell_of(comparison.before.*column.figure, comparison.after.*column.figure));
  return row;
}

bool changes_occupancy(const Comparison& comparison) {
  return comparison.before.occupancy != comparison.after.occupancy;
}

/// A table with a row for each loop, after an empty line. Nothing if there is no loop.
std::string table_of_loops(const MeasuredDocument& document) {
  std::vector<Row> rows{{"loop", "depth", "split fetches", "est. cycles/trip"}};
  for (const Statistics& figures : document.functions) {
    for (const timing::LoopEstimate& loop : figures.loops) {
      rows.push_back(
          {shortened(figures.name) + (loop.offset ? fmt::format("+{:#x}", *loop.offset) : ""),
           std::to_string(loop.depth), std::to_string(loop.split_fetches),
           std::to_string(loop.cycles)});
    }
  }
  return rows.size() == 1 ? "" : '\n' + format_table(rows);
}

}  // namespace

std::string to_text(const Json& json) {
  return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

Json to_json(const Location& location) {
  Json json{{"file", location.file}};
  if (location.line != 0) json["line"] = location.line;
  if (location.column != 0) json["column"] = location.column;
  if (!location.place.empty()) json["place"] = location.place;
  if (!location.excerpt.empty()) json["excerpt"] = location.excerpt;
  return json;
}

Json to_json(const Diagnostics& diagnostics) {
  Json json = Json::array();
  for (const Diagnostic& diagnostic : diagnostics) {
    json.push_back({{"severity", name_of(diagnostic.severity)},
                    {"message", diagnostic.message},
                    {"location", to_json(diagnostic.location)}});
  }
  return json;
}

std::string to_text(const OptimiseResult& optimised) {
  constexpr std::size_t max_rows = 12;
  const std::vector<Comparison>& functions = optimised.functions;
  std::vector<Row> rows{{"function"}};
  for (const Column& column : columns) rows[0].emplace_back(column.heading);
  const bool shows_occupancy = std::ranges::any_of(functions, changes_occupancy);
  if (shows_occupancy) rows[0].emplace_back("occupancy");

  // A long list shows the functions whose occupancy changed, and then those that saved most.
  using Rank = std::pair<bool, std::int64_t>;
  std::vector<std::pair<Rank, std::size_t>> shown;
  Comparison total;
  for (const Comparison& each : functions) {
    const auto growth = static_cast<std::int64_t>(each.after.bytes - each.before.bytes);
    const Rank rank{!changes_occupancy(each), growth};
    shown.emplace_back(functions.size() > max_rows ? rank : Rank{}, shown.size());
    for (const Column& column : columns) {
      total.before.*column.figure += each.before.*column.figure;
      total.after.*column.figure += each.after.*column.figure;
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
  for (const pipeline::Remark& remark : optimised.remarks) {
    text += to_string(Diagnostic{Severity::note, remark.location,
                                 fmt::format("{} [{}]", remark.message, remark.pass)});
  }
  return text + format_table(rows);
}

Json to_json(const OptimiseResult& optimised) {
  Json functions = Json::array();
  for (const Comparison& each : optimised.functions) {
    Json& json = functions.emplace_back(identity_of(each.document, each.before));
    json["before"] = figures_of(each.before);
    json["after"] = figures_of(each.after);
  }
  Json json{{"functions", std::move(functions)}, {"messages", to_json(optimised.notes)}};
  for (const pipeline::Remark& remark : optimised.remarks) {
    json["remarks"].push_back({{"pass", remark.pass},
                               {"is_applied", remark.is_applied},
                               {"message", remark.message},
                               {"location", to_json(remark.location)}});
  }
  if (!optimised.diff.empty()) json["diff"] = optimised.diff;
  return json;
}

std::string to_text(const StatsResult& measured) {
  std::string text;
  for (const MeasuredDocument& document : measured.documents) {
    std::vector<Row> rows{{"function"}};
    for (const Column& column : columns) rows[0].emplace_back(column.heading);
    rows[0].insert(rows[0].end(), category_names.begin(), category_names.end());
    rows[0].insert(rows[0].end(), {"SGPRs", "VGPRs", "AGPRs", "occupancy"});
    for (const Statistics& figures : document.functions) {
      Row row = row_of(shortened(figures.name), {.before = figures, .after = figures});
      for (const std::uint64_t count : figures.mix) row.push_back(std::to_string(count));
      for (const unsigned count : {figures.registers.sgprs, figures.registers.vgprs,
                                   figures.registers.agprs, figures.occupancy}) {
        row.push_back(std::to_string(count));
      }
      rows.push_back(std::move(row));
    }
    text += fmt::format("{}{}: ", text.empty() ? "" : "\n", printable(document.name));
    text +=
        document.functions.empty()
            ? "no code\n"
            : fmt::format("{}\n{}", document.functions[0].target.chip->name, format_table(rows));
    text += table_of_loops(document);
  }
  return text;
}

Json to_json(const StatsResult& measured) {
  Json functions = Json::array();
  for (const MeasuredDocument& document : measured.documents) {
    for (const Statistics& figures : document.functions) {
      functions.emplace_back(identity_of(document.name, figures)).update(figures_of(figures));
    }
  }
  return {{"functions", std::move(functions)}, {"messages", to_json(measured.notes)}};
}

}  // namespace wavehone::driver
