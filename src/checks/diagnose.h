// All that `check` reports of a document. `opt` and `verify` do not ask for its mistakes.
#pragma once

#include <vector>

#include "checks/findings.h"

namespace wavehone::formats {
class Document;
}

namespace wavehone::checks {

/// Accepts the violations that are not selected, and those that lie only on infeasible paths. Each
/// result serves one function, which may be edited between calls.
Tolerance tolerance_for(Selection selection);

/// The selected hazards and missing waits within one function, in program order.
Findings find_violations(const ir::Function& function, Selection selection);

/// By function and in program order: its violations, those across its calls, and its mistakes.
std::vector<Findings> diagnose(const formats::Document& document, Selection selection);

/// A rule that `after` breaks more often than `before` on the paths through their calls, or null.
const Rule* worsened_through_calls(const formats::Document& before, const formats::Document& after);

/// Whether it takes more than the consumer's function to find `finding`, or a mistake's rule.
bool needs_context(const Finding& finding);

}  // namespace wavehone::checks
