#include "checks/diagnose.h"

#include "checks/check.h"
#include "formats/document.h"
#include "support/parallel.h"

namespace wavehone::checks {

Tolerance tolerance_for(Selection selection) {
  return [selection](const CodeView& /*code*/, const Finding& finding) {
    return selection.has(finding) ? 0 : finding.shortfall();
  };
}

Findings find_violations(const ir::Function& function, Selection selection) {
  return check(
      function, [&](const Rule& rule) { return selection.has(rule); }, tolerance_for(selection));
}

std::vector<Findings> diagnose(const formats::Document& document, Selection selection) {
  const std::vector<ir::Function>& functions = document.module().functions;
  return parallel_map(functions.size(), [&](std::size_t index) {
    const ir::Function& function = functions[index];
    const bool has_other_target = function.is_mir() && !function.skip_reason.empty();
    if (has_other_target || function.instruction_count() == 0) return Findings();
    return find_violations(function, selection);
  });
}

bool needs_context(const Finding& finding) { return finding.producer_function != nullptr; }

}  // namespace wavehone::checks
