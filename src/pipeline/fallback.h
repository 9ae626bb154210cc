// Runs an edit over one document until its result can be written and is accepted.
#pragma once

#include <functional>
#include <memory>
#include <span>

#include "formats/document.h"
#include "pipeline/acceptance.h"
#include "pipeline/pass_registry.h"

namespace wavehone::pipeline {

/// Changes each function of a copy of the input as far as its level allows. It may lower a level
/// that it made no use of, so that a rejection does not lead to the same result again.
using Edit = std::function<void(ir::Module&, std::span<Level> levels)>;

/// How much a function may be changed, and why no more.
struct Restriction {
  Level level = Level::full;
  ir::WriteError cause;  ///< has no reason if there is nothing to report
};

struct EditResult {
  std::unique_ptr<formats::Document> document;  ///< null if nothing changed
  Diagnostics notes;
  std::vector<Restriction> restrictions;  ///< by function
};

/// `start` has each function's first restriction. A function that cannot be written or is not
/// accepted falls to a lower level, and the edit runs again.
EditResult edit_document(const formats::Document& input, const Edit& edit,
                         std::vector<Restriction> start, const AcceptancePolicy& policy);

/// One note for each level and reason.
Diagnostics explain_restrictions(const formats::Document& input,
                                 std::span<const Restriction> restrictions);

}  // namespace wavehone::pipeline
