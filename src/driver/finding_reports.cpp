#include "driver/finding_reports.h"

#include <map>

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "driver/table.h"
#include "support/text.h"

namespace wavehone::driver {
namespace {

// Parameters of a terminal's "select graphic rendition".
constexpr std::string_view bold = "1";

std::string_view style_of(Severity severity) {
  switch (severity) {
    case Severity::note: return "1;36";
    case Severity::warning: return "1;35";
    case Severity::error: break;
  }
  return "1;31";
}

/// Writes messages as `to_string(Diagnostic)` does, but in colour, and piece by piece into one
/// text.
class Printer {
 public:
  using Pieces = std::initializer_list<std::string_view>;

  explicit Printer(Colour colour) : colour_(colour) {}

  void print(Severity severity, const Location& location, Pieces message) {
    if (!location.file.empty()) {
      where_.clear();
      append_to(where_, location);
      paint({where_, ":"}, bold);
      text += ' ';
    }
    paint({name_of(severity), ":"}, style_of(severity));
    text += ' ';
    paint(message, severity == Severity::note ? "" : bold);
    if (!location.excerpt.empty()) {
      text += "\n    ";
      append(location.excerpt);
    }
    text += '\n';
  }

  std::string text;

 private:
  void append(std::string_view piece) {
    unsigned char highest = 0;  // no early exit, so that many bytes are tested at once
    for (const char each : piece)
      highest = std::max(highest, static_cast<unsigned char>(each - ' '));
    text += highest <= '~' - ' ' ? piece : std::string_view(printable(piece));
  }

  void paint(Pieces pieces, std::string_view style) {
    const bool is_styled = colour_ == Colour::on && !style.empty();
    if (is_styled) text += fmt::format("\x1b[{}m", style);
    for (const std::string_view piece : pieces) append(piece);
    if (is_styled) text += "\x1b[0m";
  }

  Colour colour_;
  std::string where_;
};

/// "1 error and 2 warnings".
std::string totals_of(const CheckResult& checked) {
  std::vector<std::string> totals;
  for (const Severity severity : {Severity::error, Severity::warning}) {
    const std::size_t count = checked.count(severity);
    if (count != 0) totals.push_back(count_of(count, name_of(severity)));
  }
  return totals.empty() ? "no findings" : fmt::format("{}", fmt::join(totals, " and "));
}

Json to_json(const Site& party) {
  return {{"mnemonic", party.mnemonic}, {"location", driver::to_json(party.location)}};
}

Json text_or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }

Json to_json(const Finding& finding) {
  Json wait_states;
  if (const auto& states = finding.wait_states) {
    wait_states = {{"found", states->found}, {"needed", states->needed}};
  }
  return {{"rule", finding.rule},
          {"severity", name_of(finding.severity)},
          {"message", finding.problem},
          {"file", finding.file},
          {"function", finding.function},
          {"target", finding.target},
          {"consumer", to_json(finding.consumer)},
          {"producer", finding.producer ? to_json(*finding.producer) : Json()},
          {"register", text_or_null(finding.shared)},
          {"wait_states", std::move(wait_states)},
          {"remedy", text_or_null(finding.remedy)},
          {"fixable", finding.is_fixable}};
}

/// Continues a line of totals.
std::string unread_total_of(const CheckResult& checked) {
  if (checked.unread.empty()) return "";
  return fmt::format("; GPU code not read in {} ({})", count_of(checked.unread.size(), "place"),
                     checked.allows_unread ? "allowed" : "--allow-unread accepts that");
}

/// "inserted 2 s_nop, 1 s_waitcnt".
std::string listed(std::string_view verb, const std::map<std::string, std::size_t>& counts) {
  std::vector<std::string> items;
  items.reserve(counts.size());
  for (const auto& [mnemonic, count] : counts) {
    items.push_back(fmt::format("{} {}", count, mnemonic));
  }
  return fmt::format("{} {}", verb, fmt::join(items, ", "));
}

}  // namespace

std::string to_text(std::span<const Finding> findings, Colour colour) {
  constexpr std::size_t usual_length = 700;
  Printer printer(colour);
  printer.text.reserve(usual_length * findings.size());
  for (const Finding& finding : findings) {
    printer.print(finding.severity, finding.consumer.location,
                  {finding.problem, " [", finding.rule, "]"});
    if (finding.producer)
      printer.print(Severity::note, finding.producer->location, {finding.producer_role});
    if (!finding.remedy.empty()) {
      printer.print(Severity::note, {},
                    {finding.remedy, finding.is_fixable ? ", or run `wavehone fix`" : ""});
    }
  }
  return std::move(printer.text);
}

std::string summary_of(const CheckResult& checked) {
  std::string text;
  if (checked.count(Severity::error) + checked.count(Severity::warning) > 1) {
    std::vector<Row> rows{{"rule", "errors", "warnings"}};
    for (const auto& [rule, tally] : checked.tallies()) {
      rows.push_back({rule, std::to_string(tally.errors), std::to_string(tally.warnings)});
    }
    text = '\n' + format_table(rows);
  }
  text += fmt::format("{} in {} of {}", totals_of(checked), count_of(checked.functions, "function"),
                      count_of(checked.files, "file"));
  if (checked.allowed != 0) text += fmt::format("; {} allowed", checked.allowed);
  if (checked.known != 0) text += fmt::format("; {} in the baseline", checked.known);
  return text + unread_total_of(checked) + '\n';
}

Json to_json(const CheckResult& checked) {
  Json findings = Json::array();
  for (const Finding& finding : checked.findings) findings.push_back(to_json(finding));
  Json rules = Json::object();
  for (const auto& [rule, tally] : checked.tallies()) {
    rules[rule] = {{"errors", tally.errors}, {"warnings", tally.warnings}};
  }
  Json unread = Json::array();
  for (const auto& [location, reason, function] : checked.unread) {
    unread.push_back({{"location", driver::to_json(location)},
                      {"function", text_or_null(function)},
                      {"reason", reason}});
  }
  return {{"findings", std::move(findings)},
          {"unread", std::move(unread)},
          {"summary",
           {{"files", checked.files},
            {"functions", checked.functions},
            {"errors", checked.count(Severity::error)},
            {"warnings", checked.count(Severity::warning)},
            {"allowed", checked.allowed},
            {"in_baseline", checked.known},
            {"unread", checked.unread.size()},
            {"rules", std::move(rules)}}},
          {"messages", to_json(checked.all_messages())}};
}

std::string summary_of(const FixResult& fixed) {
  Repairs all;
  for (const Repairs& repairs : fixed.repairs) {
    for (const auto& [mnemonic, count] : repairs.inserted) all.inserted[mnemonic] += count;
    for (const auto& [mnemonic, count] : repairs.changed) all.changed[mnemonic] += count;
  }
  std::vector<std::string> parts;
  if (!all.inserted.empty()) parts.push_back(listed("inserted", all.inserted));
  if (!all.changed.empty()) parts.push_back(listed("changed", all.changed));
  std::string text = fixed.repairs.empty() ? "nothing to repair"
                                           : fmt::format("repaired {}: {}",
                                                         count_of(fixed.repairs.size(), "function"),
                                                         fmt::join(parts, "; "));
  if (!fixed.left.findings.empty()) text += fmt::format("; {} left", totals_of(fixed.left));
  return text + unread_total_of(fixed.left) + '\n';
}

Json to_json(const FixResult& fixed) {
  Json repairs = Json::array();
  for (const auto& [document, function, inserted, changed] : fixed.repairs) {
    repairs.push_back(
        {{"file", document}, {"function", function}, {"inserted", inserted}, {"changed", changed}});
  }
  Json json{{"repairs", std::move(repairs)}};
  json.update(to_json(fixed.left));
  return json;
}

}  // namespace wavehone::driver
