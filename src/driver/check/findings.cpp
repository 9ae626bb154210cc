#include "driver/check/findings.h"

#include <algorithm>
#include <iterator>
#include <set>

#include "checks/check.h"
#include "checks/diagnose.h"
#include "checks/messages.h"
#include "driver/check/suppressions.h"
#include "formats/coverage/closed_cfg.h"
#include "isa/names.h"

namespace wavehone::driver {
namespace {

Site site_at(ir::Position at, const formats::Document& document, const ir::Function& function) {
  return {document.provenance_of(function, function[at]), mnemonic_of(function[at], function)};
}

/// "line 212", or "kernel+0x40" without the source line that may follow it.
std::string short_place(const Location& location) {
  if (location.line != 0) return fmt::format("line {}", location.line);
  return location.place.substr(0, location.place.find(", "));
}

std::string registers_of(const ir::Instruction& instruction) {
  std::string names;
  for (const ir::Operand& operand : instruction.operands) {
    if (!operand.is_register()) continue;
    for (unsigned index = 0; index < operand.reg().dwords(); ++index)
      names += mc::to_string(operand.reg().element(index)) + ' ';
  }
  return names;
}

/// An insertion there would also have to change the `s_clause`.
bool is_in_clause(ir::Position at, const ir::Function& function) {
  constexpr std::int64_t length_bits = 0x3f;  // of a clause's length, less one
  for (std::uint32_t between = 0; between < at.index && between <= length_bits; ++between) {
    const ir::Instruction& each = function[{at.block, at.index - between - 1}];
    if (each.opcode->has(isa::Trait::starts_clause))
      return between <= (each.operands[0].number() & length_bits);
  }
  return false;
}

Finding describe(const hazards::Finding& finding, const formats::Document& document,
                 const ir::Function& function, const std::string& file) {
  checks::FindingText wording = checks::describe(finding, function);
  Finding described{.rule = std::string(finding.rule->name),
                    .severity = finding.severity,
                    .file = file,
                    .function = function.name,
                    .target = std::string(function.target().chip->name),
                    .consumer = site_at(finding.consumer, document, function),
                    .problem = std::move(wording.problem),
                    .producer_role = std::move(wording.producer),
                    .is_fixable = is_fixable(finding)};
  if (finding.producer)
    described.producer = site_at(*finding.producer, document, finding.home_of_producer(function));
  if (finding.shared) described.shared = mc::to_string(*finding.shared);
  if (finding.rule->remedy == hazards::Remedy::nop) {
    described.wait_states = {finding.found, finding.needed};
  }
  if (finding.rule->is_dataflow)
    described.consumer_registers = registers_of(function[finding.consumer]);
  if (described.is_fixable && !function.is_mir() && !is_in_clause(finding.consumer, function))
    described.insertions = std::move(wording.insertions);
  if (!wording.remedy.empty()) {
    described.remedy =
        fmt::format("{} {}", wording.remedy, short_place(described.consumer.location));
  }
  return described;
}

bool has_code(const ir::Function& function) {
  return std::ranges::any_of(function.blocks,
                             [](const ir::Block& block) { return !block.instructions.empty(); });
}

/// Describes an error that appears only in `graph`, the group's CFG with its open edges added.
/// `known` holds the findings of each function of the module.
std::optional<std::string> new_error_in(const ir::Function& graph,
                                        const formats::FunctionGroup& group,
                                        const formats::Document& document,
                                        std::span<const hazards::Findings> known,
                                        std::span<const std::string> allowed_rules) {
  const ir::Module& module = document.module();
  std::set<std::pair<std::string_view, std::uint32_t>> reported;
  for (const std::size_t index : group.functions) {
    for (const hazards::Finding& finding : known[index]) {
      if (finding.severity == Severity::error)
        reported.emplace(finding.rule->name,
                         module.functions[index][finding.consumer].source.offset);
    }
  }
  const std::uint32_t section = module.functions[group.functions.front()].section;
  for (const hazards::Finding& finding : checks::find_violations(graph, {.errors_only = true})) {
    const ir::Instruction& consumer = graph[finding.consumer];
    if (reported.contains({finding.rule->name, consumer.source.offset})) continue;
    const ir::Function& home =
        module.functions[ir::function_at(module, section, consumer.source.offset).value()];
    if (suppression_for(document, home, allowed_rules)(*finding.rule, consumer)) continue;
    return fmt::format("at {}, {} [{}]", short_place(document.locate(home, consumer)),
                       checks::describe(finding, graph).problem, finding.rule->name);
  }
  return {};
}

/// Reports the control-flow paths that the per-function checks did not follow. An open edge is
/// checked here against every possible target, and is not reported if no target adds an error.
std::vector<formats::Unread> unfollowed_paths(const formats::Document& document,
                                              std::span<const hazards::Findings> known,
                                              std::span<const std::string> allowed_rules) {
  const ir::Module& module = document.module();
  formats::OpenFlow flow = formats::find_open_flow(document);
  for (const formats::FunctionGroup& group : formats::group_functions(module, flow.edges)) {
    const std::optional<ir::Function> graph = formats::closed_graph_of(module, group);
    const std::optional<std::string> error =
        graph ? new_error_in(*graph, group, document, known, allowed_rules)
              : "there are too many paths to try";
    if (!error) continue;
    const formats::OpenEdge& edge = group.edges.front();
    const ir::Function& function = module.functions[edge.function];
    const std::string_view where = edge.kind == formats::OpenEdge::Kind::direct
                                       ? "control passes into another function"
                                       : "it is not known where this jump goes";
    flow.gaps.push_back({document.locate(function, function[edge.from]),
                         fmt::format("{}, and that may matter: {}", where, *error), function.name});
  }
  return std::move(flow.gaps);
}

}  // namespace

void CheckResult::add(CheckResult more) {
  if (findings.empty()) std::swap(findings, more.findings);
  std::ranges::move(more.findings, std::back_inserter(findings));
  std::ranges::move(more.messages, std::back_inserter(messages));
  std::ranges::move(more.unread, std::back_inserter(unread));
  for (const auto& [rule, tally] : more.dropped_tallies) {
    dropped_tallies[rule].errors += tally.errors;
    dropped_tallies[rule].warnings += tally.warnings;
  }
  files += more.files;
  functions += more.functions;
  allowed += more.allowed;
  known += more.known;
}

void CheckResult::drop_findings() {
  dropped_tallies = tallies();
  findings = std::vector<Finding>();
}

Tallies CheckResult::tallies() const {
  Tallies all = dropped_tallies;
  for (const Finding& finding : findings) {
    Tally& tally = all[finding.rule];
    ++(finding.severity == Severity::error ? tally.errors : tally.warnings);
  }
  return all;
}

std::size_t CheckResult::count(Severity severity) const {
  std::size_t total = 0;
  for (const auto& [rule, tally] : tallies())
    total += severity == Severity::error ? tally.errors : tally.warnings;
  return total;
}

bool CheckResult::has_bad_input() const {
  return std::ranges::count(messages, Severity::error, &Diagnostic::severity) != 0;
}

bool CheckResult::fails(bool is_strict) const {
  return is_incomplete() || count(Severity::error) != 0 ||
         (is_strict && count(Severity::warning) != 0);
}

Diagnostics CheckResult::all_messages() const {
  Diagnostics all = messages;
  for (const auto& [location, reason, function] : unread) {
    all.push_back({allows_unread ? Severity::note : Severity::error, location,
                   function.empty()
                       ? "not read: " + reason
                       : fmt::format("{} was not fully checked: {}", function, reason)});
  }
  return all;
}

std::string mnemonic_of(const ir::Instruction& instruction, const ir::Function& function) {
  const isa::Opcode& opcode = *instruction.opcode;
  return std::string(
      isa::stem_of(function.is_mir() ? opcode.name : function.isa->mnemonic(opcode)));
}

bool is_fixable(const hazards::Finding& finding) {
  return finding.rule->remedy != hazards::Remedy::none && !finding.rule->report_only;
}

CheckResult check_document(const formats::Document& document, const std::string& file,
                           std::span<const std::string> allowed_rules, bool is_pedantic) {
  CheckResult result;
  const std::vector<ir::Function>& functions = document.module().functions;
  std::vector<hazards::Findings> found = checks::diagnose(document, {.is_pedantic = is_pedantic});
  result.unread = unfollowed_paths(document, found, allowed_rules);
  for (std::size_t index = 0; index < functions.size(); ++index) {
    const ir::Function& function = functions[index];
    if (function.is_unread) {
      result.unread.push_back({{document.name()}, function.skip_reason, function.name});
      continue;
    }
    if (!has_code(function)) continue;
    ++result.functions;

    // Suppress before deduplicating, or a suppressed finding would hide its duplicates too.
    const checks::Suppression is_allowed = suppression_for(document, function, allowed_rules);
    hazards::Findings findings = std::move(found[index]);
    result.allowed += std::erase_if(findings, [&](const hazards::Finding& finding) {
      return is_allowed(*finding.rule, function[finding.consumer]);
    });
    findings = checks::deduplicate(std::move(findings));
    if (result.findings.empty()) result.findings.reserve(findings.size());
    for (const hazards::Finding& finding : findings) {
      result.findings.push_back(describe(finding, document, function, file));
    }
  }
  return result;
}

}  // namespace wavehone::driver
