// The instruction and rule descriptions of `explain` as text.
#include <algorithm>
#include <map>

#include <fmt/ranges.h>

#include "report/text.h"
#include "support/text.h"

namespace wavehone::report {
namespace {

using namespace explain;

std::string encoding_text(const EncodingRow& encoding) {
  const std::size_t others = encoding.opcodes.size() - 1;
  std::string text =
      fmt::format("  {}, {} bytes ({}{})\n", encoding.format, encoding.size,
                  encoding.opcodes.front(), others == 0 ? "" : fmt::format(" and {} more", others));
  for (const auto& [name, access, accepts, notes] : encoding.operands) {
    text += fmt::format("    {:9} {:7} {}{}\n", name, access, accepts,
                        notes.empty() ? "" : fmt::format(" ({})", notes));
  }
  const auto add = [&](std::string_view head, std::span<const std::string> items) {
    if (!items.empty()) text += fmt::format("    {:17} {}\n", head, fmt::join(items, ", "));
  };
  add("implicit  reads", encoding.implicit_reads);
  add("implicit  writes", encoding.implicit_writes);
  add("takes", encoding.modifiers);
  return text;
}

std::string matrix_text(const MatrixRow& matrix) {
  return fmt::format("  matrix: {}{}, {}, {} passes{}, class {}\n", matrix.shape,
                     matrix.is_sparse ? " with sparse A" : "", count_of(matrix.blocks, "block"),
                     matrix.passes,
                     matrix.max_passes == matrix.passes
                         ? ""
                         : fmt::format(" ({} if A or B has 8 bits)", matrix.max_passes),
                     matrix.kind);
}

std::string form_lines(const std::vector<RelatedForm>& forms) {
  std::size_t width = 0;
  for (const RelatedForm& form : forms) width = std::max(width, form.relation.size() + 1);
  std::string text;
  for (const auto& [relation, mnemonic, opcode] : forms)
    text += fmt::format("    {:{}} {} ({})\n", relation + ':', width, mnemonic, opcode);
  return text;
}

}  // namespace

std::string to_text(std::span<const InstructionDescription> descriptions) {
  std::string text;
  for (const InstructionDescription& each : descriptions) {
    text += fmt::format("{}{} on {}\n", text.empty() ? "" : "\n", each.mnemonic,
                        fmt::join(each.targets, ", "));
    if (each.matrix) text += matrix_text(*each.matrix);
    for (const EncodingRow& encoding : each.encodings) text += encoding_text(encoding);
    if (!each.constraints.empty())
      text += fmt::format("  rules:\n    {}\n", fmt::join(each.constraints, "\n    "));
    if (!each.forms.empty()) text += "  forms:\n" + form_lines(each.forms);
    if (!each.hazards.empty()) text += "  hazards:\n";
    for (const auto& [rule, row] : each.hazards) {
      text += fmt::format("    {}: {}", rule, row.summary);
      text +=
          row.targets == each.targets ? "\n" : fmt::format(" ({})\n", fmt::join(row.targets, ", "));
    }
  }
  return text;
}

std::string to_text(std::span<const RuleDescription> rules) {
  std::string text;
  for (const RuleDescription& rule : rules) {
    const std::string_view caveat = rule.report_only  ? "; unsettled, so fix leaves it"
                                    : rule.has_remedy ? ""
                                                      : "; fix cannot repair it";
    text += fmt::format(
        "{}{}: {}\n  targets:  {}\n  needs:    {}\n  severity: {}{}\n  source:   {}\n",
        text.empty() ? "" : "\n", rule.name, rule.summary, fmt::join(rule.targets, ", "),
        rule.requirement, name_of(rule.severity), caveat, rule.source);
    if (rule.pedantic != "never") text += fmt::format("  pedantic: {}\n", rule.pedantic);
    if (!rule.evidence.empty()) text += fmt::format("  evidence: {}\n", rule.evidence);
  }
  return text;
}

std::string summary_of(std::span<const RuleDescription> rules) {
  std::map<std::string_view, std::string_view> summaries;
  std::size_t width = 0;
  for (const RuleDescription& rule : rules) {
    summaries.emplace(rule.name, rule.summary);
    width = std::max(width, rule.name.size());
  }
  std::string text;
  for (const auto& [name, summary] : summaries)
    text += fmt::format("{:{}}  {}\n", name, width, summary);
  return text;
}

}  // namespace wavehone::report
