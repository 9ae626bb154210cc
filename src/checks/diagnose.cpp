#include "checks/diagnose.h"

#include <algorithm>
#include <map>
#include <memory>
#include <ranges>

#include "checks/check.h"
#include "checks/mistakes/mistakes.h"
#include "checks/paths/calls.h"
#include "checks/paths/feasible_paths.h"
#include "formats/document.h"
#include "formats/object/descriptor.h"
#include "ir/entry.h"
#include "support/parallel.h"
#include "waits/missing_waits.h"

namespace wavehone::checks {
namespace {

using formats::KernelDescriptor;

bool is_in(std::span<const Rule> table, const Rule& rule) {
  return std::ranges::any_of(table, [&](const Rule& each) { return &each == &rule; });
}

void append(Findings& findings, Findings more) {
  std::ranges::move(more, std::back_inserter(findings));
}

/// A finding, with the function of its consumer.
using PlacedFinding = std::pair<std::size_t, Finding>;

class Diagnosis {
 public:
  Diagnosis(const formats::Document& document, Selection selection)
      : functions_(document.module().functions),
        selection_(selection),
        descriptors_(functions_.size()) {
    if (document.object() == nullptr) return;
    calls_.emplace(document.module(), *document.object());
    for (const formats::KernelSymbol& kernel : find_kernels(*document.object())) {
      const std::optional<std::size_t> index = ir::function_at(
          document.module(), kernel.entry.section, static_cast<std::int64_t>(kernel.entry.offset));
      if (index && functions_[*index].kernel && functions_[*index].name == kernel.name)
        descriptors_[*index] = kernel.descriptor;
    }
  }

  [[nodiscard]] Findings within(std::size_t index) const {
    const ir::Function& function = functions_[index];
    if (function.is_unread || function.instruction_count() == 0) return {};
    Findings findings = find_violations(function, selection_);
    if (function.is_mir()) return findings;
    append(findings, find_lost_compares(function));
    append(findings, find_lds_races(function));
    append(findings, find_early_flags(function));
    if (const std::optional<KernelDescriptor>& descriptor = descriptors_[index]) {
      const bool has_next =
          index + 1 < functions_.size() && functions_[index + 1].section == function.section;
      append(findings, find_missing_end(function, has_next ? &functions_[index + 1] : nullptr));
      append(findings, find_registers_beyond(function, *descriptor));
      append(findings, find_unset_registers(function, *descriptor));
    }
    return findings;
  }

  /// The findings on the paths through the function's calls, many of which `within` has too.
  [[nodiscard]] std::vector<PlacedFinding> through_calls(std::size_t index) const {
    const std::optional<InlinedFunction> inlined =
        calls_ ? calls_->inline_calls(index) : std::nullopt;
    if (!inlined) return {};
    // The other dataflow rules already ask for a wait at each call and return.
    const auto is_wanted = [&](const Rule& rule) {
      return selection_.has(rule) && (!rule.is_dataflow || is_in(waits::counter_rules(), rule));
    };
    Findings findings = check(inlined->graph, is_wanted, tolerance_for(selection_));
    std::erase_if(findings, [](const Finding& each) { return !each.producer; });
    if (descriptors_[index])
      append(findings, find_registers_beyond(inlined->graph, *descriptors_[index]));

    std::vector<PlacedFinding> placed;
    for (Finding& finding : findings) {
      const BlockPlace consumer = inlined->origins[finding.consumer.block];
      finding.consumer.block = consumer.block;
      if (finding.producer) {
        const BlockPlace producer = inlined->origins[finding.producer->block];
        finding.producer->block = producer.block;
        finding.producer_function = &functions_[producer.function];
      }
      placed.emplace_back(consumer.function, std::move(finding));
    }
    return placed;
  }

 private:
  const std::vector<ir::Function>& functions_;
  Selection selection_;
  std::vector<std::optional<KernelDescriptor>> descriptors_;  ///< by function
  std::optional<CallGraph> calls_;
};

/// Of the findings of one rule at one instruction, keeps the first of the worst.
void merge(Findings& findings, Findings more) {
  if (more.empty()) return;
  std::map<std::pair<ir::Position, const Rule*>, std::size_t> known;
  for (std::size_t index = 0; index < findings.size(); ++index)
    known.try_emplace({findings[index].consumer, findings[index].rule}, index);
  const auto grade = [](const Finding& each) { return std::pair(each.severity, each.shortfall()); };
  for (Finding& finding : more) {
    const auto [same, is_new] =
        known.try_emplace({finding.consumer, finding.rule}, findings.size());
    if (is_new) {
      findings.push_back(std::move(finding));
    } else if (grade(findings[same->second]) < grade(finding)) {
      findings[same->second] = std::move(finding);
    }
  }
}

/// The findings of one instruction keep their order.
Findings in_program_order(Findings findings) {
  if (std::ranges::is_sorted(findings, {}, &Finding::consumer)) return findings;
  std::multimap<ir::Position, Finding> sorted;
  for (Finding& each : findings) sorted.emplace(ir::Position(each.consumer), std::move(each));
  std::ranges::move(std::views::values(sorted), findings.begin());
  return findings;
}

}  // namespace

Tolerance tolerance_for(Selection selection) {
  return [selection, paths = std::make_shared<FeasiblePaths>()](const CodeView& code,
                                                                const Finding& finding) {
    return selection.has(finding) ? paths->infeasible_shortfall(code, finding)
                                  : finding.shortfall();
  };
}

Findings find_violations(const ir::Function& function, Selection selection) {
  return check(
      function, [&](const Rule& rule) { return selection.has(rule); }, tolerance_for(selection));
}

std::vector<Findings> diagnose(const formats::Document& document, Selection selection) {
  const Diagnosis diagnosis(document, selection);
  const std::size_t count = document.module().functions.size();
  std::vector<Findings> found =
      parallel_map(count, [&](std::size_t index) { return diagnosis.within(index); });
  std::vector<Findings> across(count);
  for (std::vector<PlacedFinding>& of_caller :
       parallel_map(count, [&](std::size_t index) { return diagnosis.through_calls(index); })) {
    for (auto& [function, finding] : of_caller) across[function].push_back(std::move(finding));
  }
  for (std::size_t index = 0; index < count; ++index) {
    merge(found[index], std::move(across[index]));
    std::erase_if(found[index], [&](const Finding& each) { return !selection.has(each); });
    found[index] = in_program_order(std::move(found[index]));
  }
  return found;
}

const Rule* worsened_through_calls(const formats::Document& before,
                                   const formats::Document& after) {
  const auto has_calls = [](const ir::Function& each) { return each.any_instruction(ir::is_call); };
  if (std::ranges::none_of(after.module().functions, has_calls)) return nullptr;
  const auto counts_in = [](const formats::Document& document) {
    const Diagnosis diagnosis(document, {.is_pedantic = true});
    const std::vector<ir::Function>& functions = document.module().functions;
    std::map<std::string_view, std::pair<const Rule*, std::size_t>> counts;
    for (const std::vector<PlacedFinding>& of_caller : parallel_map(
             functions.size(), [&](std::size_t index) { return diagnosis.through_calls(index); })) {
      for (const auto& [function, finding] : of_caller) {
        if (finding.producer_function == nullptr ||
            finding.producer_function == &functions[function])
          continue;
        ++counts.try_emplace(finding.rule->name, finding.rule, 0).first->second.second;
      }
    }
    return counts;
  };
  const auto now = counts_in(after);
  if (now.empty()) return nullptr;
  auto was = counts_in(before);
  for (const auto& [name, found] : now) {
    if (found.second > was[name].second) return found.first;
  }
  return nullptr;
}

bool needs_context(const Finding& finding) {
  return finding.producer_function != nullptr || is_in(mistake_rules(), *finding.rule);
}

}  // namespace wavehone::checks
