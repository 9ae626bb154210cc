// Diagnostics, and the findings and totals of `check` and `fix`, as text.
#include <array>
#include <map>
#include <set>
#include <utility>

#include <llvm/ADT/SmallVectorExtras.h>
#include <llvm/ADT/StringExtras.h>

#include "report/text.h"
#include "report/text/table.h"
#include "support/text.h"

namespace wavehone::report {
namespace {

using namespace driver;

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

/// Formats messages as `to_string(Diagnostic)` does, but in colour and into one buffer.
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

  void print_expansions(const Site& site) {
    for (const auto& [name, location] : site.expansions)
      print(Severity::note, location, {"in the expansion of ", name});
  }

  std::string text;

 private:
  void append(std::string_view piece) {
    unsigned char highest = 0;  // no early exit, so that the loop vectorises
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

bool have_same_expansions(const Site& first, const Site& second) {
  const auto where = [](const formats::Expansion& each) { return to_string(each.location); };
  return std::ranges::equal(first.expansions, second.expansions, {}, where, where);
}

void print_finding(Printer& printer, const Finding& finding) {
  printer.print(finding.severity, finding.consumer.location,
                {finding.problem, " [", finding.rule, "]"});
  printer.print_expansions(finding.consumer);
  if (finding.producer) {
    printer.print(Severity::note, finding.producer->location, {finding.producer_role});
    if (!have_same_expansions(finding.consumer, *finding.producer))
      printer.print_expansions(*finding.producer);
  }
  if (!finding.remedy.empty()) {
    printer.print(Severity::note, {},
                  {finding.remedy, finding.is_fixable ? ", or run `wavehone fix`" : ""});
  }
}

/// Groups the findings of one function that have the same rule, severity and pair of mnemonics, in
/// the order of each group's first.
std::vector<std::vector<const Finding*>> group_repeats(std::span<const Finding> findings) {
  std::vector<std::vector<const Finding*>> groups;
  std::map<std::array<std::string_view, 7>, std::size_t> group_of;
  for (const Finding& each : findings) {
    const std::string_view producer = each.producer ? each.producer->mnemonic : std::string_view();
    const auto [entry, is_new] =
        group_of.insert({{each.consumer.location.file, each.target, each.function, each.rule,
                          name_of(each.severity), each.consumer.mnemonic, producer},
                         groups.size()});
    if (is_new) groups.emplace_back();
    groups[entry->second].push_back(&each);
  }
  return groups;
}

/// "5 more like this in gemm, at lines 20, 24, 28, ...; --repeats lists them"
std::string repeats_note(std::span<const Finding* const> group) {
  constexpr std::size_t max_lines = 3;
  std::vector<std::string> lines;
  std::set<unsigned> seen{group.front()->consumer.location.line};
  for (const Finding* repeat : group) {
    const unsigned line = repeat->consumer.location.line;
    if (!seen.insert(line).second) continue;  // a macro, or a binary without lines
    lines.push_back(lines.size() < max_lines ? std::to_string(line) : "...");
    if (lines.size() > max_lines) break;
  }
  std::string note = fmt::format("{} more like this in {}", group.size() - 1, group[0]->function);
  if (!lines.empty())
    note += fmt::format(", at line{} {}", lines.size() > 1 ? "s" : "", llvm::join(lines, ", "));
  return note + "; --repeats lists them";
}

/// "1 error and 2 warnings".
std::string totals_of(const CheckResult& result) {
  std::vector<std::string> totals;
  for (const Severity severity : {Severity::error, Severity::warning}) {
    const std::size_t count = result.count(severity);
    if (count != 0) totals.push_back(count_of(count, name_of(severity)));
  }
  return totals.empty() ? "no findings" : llvm::join(totals, " and ");
}

/// The suffix of a totals line that counts unread code.
std::string unread_total_of(const CheckResult& result) {
  if (result.unread.empty()) return "";
  return fmt::format("; GPU code not read in {} ({})", count_of(result.unread.size(), "place"),
                     result.allows_unread ? "allowed" : "--allow-unread accepts that");
}

/// "inserted 2 s_nop, 1 s_waitcnt".
std::string listed(std::string_view verb, const std::map<std::string, std::size_t>& counts) {
  const auto item = [](const auto& each) { return fmt::format("{} {}", each.second, each.first); };
  return fmt::format("{} {}", verb, llvm::join(llvm::map_to_vector(counts, item), ", "));
}

}  // namespace

std::string to_text(const Diagnostics& diagnostics) {
  std::string text;
  for (const Diagnostic& diagnostic : diagnostics) text += to_string(diagnostic);
  return text;
}

std::string to_text(std::span<const Finding> findings, Colour colour) {
  constexpr std::size_t usual_length = 700;
  Printer printer(colour);
  printer.text.reserve(usual_length * findings.size());
  for (const Finding& finding : findings) print_finding(printer, finding);
  return std::move(printer.text);
}

std::string to_folded_text(std::span<const Finding> findings, Colour colour) {
  Printer printer(colour);
  for (const std::vector<const Finding*>& group : group_repeats(findings)) {
    print_finding(printer, *group.front());
    if (group.size() > 1) printer.print(Severity::note, {}, {repeats_note(group)});
  }
  return std::move(printer.text);
}

std::string summary_of(const CheckResult& result) {
  std::string text;
  if (result.count(Severity::error) + result.count(Severity::warning) > 1) {
    std::vector<Row> rows{{"rule", "errors", "warnings"}};
    for (const auto& [rule, tally] : result.tallies()) {
      rows.push_back({rule, std::to_string(tally.errors), std::to_string(tally.warnings)});
    }
    text = '\n' + format_table(rows);
  }
  text += fmt::format("{} in {} of {}", totals_of(result), count_of(result.functions, "function"),
                      count_of(result.files, "file"));
  if (result.allowed != 0) text += fmt::format("; {} allowed", result.allowed);
  if (result.known != 0) text += fmt::format("; {} in the baseline", result.known);
  return text + unread_total_of(result) + '\n';
}

std::string summary_of(const FixResult& result) {
  Repairs all;
  for (const Repairs& repairs : result.repairs) {
    for (const auto& [mnemonic, count] : repairs.inserted) all.inserted[mnemonic] += count;
    for (const auto& [mnemonic, count] : repairs.changed) all.changed[mnemonic] += count;
  }
  std::vector<std::string> parts;
  if (!all.inserted.empty()) parts.push_back(listed("inserted", all.inserted));
  if (!all.changed.empty()) parts.push_back(listed("changed", all.changed));
  const std::string functions = count_of(result.repairs.size(), "function");
  std::string text = result.repairs.empty()
                         ? "nothing to repair"
                         : fmt::format("repaired {}: {}", functions, llvm::join(parts, "; "));
  if (!result.remaining.findings.empty())
    text += fmt::format("; {} left", totals_of(result.remaining));
  return text + unread_total_of(result.remaining) + '\n';
}

}  // namespace wavehone::report
