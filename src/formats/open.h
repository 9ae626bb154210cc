// Detects an input's format from its contents, and opens its documents.
#pragma once

#include <functional>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "formats/document.h"
#include "support/sink.h"

namespace wavehone::formats {

/// Any input but a container. Throws `Error` for bad input. MIR is read in place, so its `bytes`
/// must outlive the document.
std::unique_ptr<Document> open_document(const std::string& name, ByteView bytes,
                                        const InputOptions& options);

// A file is one document. A container or an archive has one for each supported code object.
// They are numbered from 0 in file order, and several threads may each be given one at a time.
using DocumentVisitor = std::function<void(const Document&, std::size_t number)>;
/// Returns the document's new bytes, or nothing to leave it as it is.
using DocumentEditor = std::function<std::optional<Bytes>(const Document&, std::size_t number)>;

/// Returns notes on what was passed over. Throws `Error`, naming the file, for bad input.
Diagnostics visit_documents(const std::string& name, ByteView bytes, const InputOptions& options,
                            const DocumentVisitor& visit);

/// GPU code that was not read, and that `--mcpu` did not deselect.
struct Unread {
  Location location;
  std::string reason;
  std::string function;  ///< empty unless it is one function
};

/// How much of a file's GPU code was visited.
struct Coverage {
  std::size_t documents = 0;
  std::vector<Unread> unread;
  std::set<std::string> deselected;  ///< the processors of the code that `--mcpu` left out
};

/// As `visit_documents`, for any file that `is_compiled` but an archive. It need not hold a
/// document, or any GPU code. Throws `Error` only if what should be read is malformed.
Coverage visit_compiled_file(const std::string& name, ByteView bytes, const InputOptions& options,
                             const DocumentVisitor& visit);

struct EditedFile {
  Diagnostics notes;
  std::vector<std::string> not_stored;  ///< documents whose edit found no room in their container
  std::vector<Unread> unread;
};

/// As `visit_documents`, and gives the edited file to `output`.
EditedFile edit_documents(const std::string& name, ByteView bytes, const InputOptions& options,
                          const DocumentEditor& edit, const ByteSink& output);

/// A code object as assembly; assembly as it is. Throws `Error` for MIR.
std::string as_assembly(const Document& document);

}  // namespace wavehone::formats
