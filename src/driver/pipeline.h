// Runs an edit over one document, and keeps only what can be written safely.
#pragma once

#include <functional>
#include <memory>

#include "formats/document.h"

namespace wavehone::driver {

/// Changes the functions that are not frozen.
using Edit = std::function<void(ir::Module&)>;

/// Looks at a changed function as it was read back. Returns the reason if it must not be kept.
/// Several threads may call it at once.
using Audit = std::function<std::optional<std::string>(const ir::Function& before,
                                                       const ir::Function& after)>;

/// What a function gets once its edits have been turned down.
enum class Retry : std::uint8_t { never, with_less };

struct Edited {
  std::unique_ptr<formats::Document> result;  ///< null if nothing changed
  Diagnostics notes;
  ir::WriteErrors refusals;  ///< functions that the edit changed, and that stay as they were
  ir::WriteErrors only_shrunk;
  ir::WriteErrors not_renumbered;
};

struct Scrutiny {
  Audit audit;
  /// Looks at a function that has only moved. What it finds counts against the last changed
  /// function before it.
  Audit audit_move;
  /// Looks at the whole result, once each function has passed. What it finds counts against every
  /// changed function.
  std::function<std::optional<std::string>(const formats::Document& before,
                                           const formats::Document& after)>
      audit_document;
  Retry retry = Retry::never;
  formats::Reread reread = formats::Reread::always;
};

/// A function that cannot be written, or that an audit turns down, is frozen, and the edit runs
/// again without it.
Edited edit_document(const formats::Document& input, const Edit& edit,
                     const Scrutiny& scrutiny = {});

/// One note for each reason that functions of `input` were left alone for.
Diagnostics explain_refusals(const formats::Document& input, const ir::WriteErrors& refusals,
                             std::string_view fate = "left alone");

}  // namespace wavehone::driver
