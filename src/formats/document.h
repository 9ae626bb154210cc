// An input of any format: its code as IR, and the way back to its own form.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "formats/provenance.h"
#include "ir/module.h"
#include "support/bytes.h"
#include "support/diagnostic.h"

namespace wavehone::formats {

/// How a change inside a macro, a repetition or an included file is written.
enum class Expansions : std::uint8_t {
  expand,       ///< the construct is written out in full
  edit_bodies,  ///< in the body if every expansion has the same change, else as `expand`
  keep,         ///< not at all
};

/// The changes that can be written at an instruction.
enum class Editable : std::uint8_t { freely, insert_before, no };

/// Settings from the user, for what an input does not state itself.
struct InputOptions {
  std::string cpu;       ///< such as "gfx90a", or "gfx90a:xnack-"
  std::string features;  ///< as `--mattr` takes them
  std::vector<std::string> include_folders;
  std::vector<std::pair<std::string, std::int64_t>> symbols;
  std::vector<std::string> macros;  ///< for the C preprocessor: "NAME" or "NAME=TEXT"
  /// Whether a `.S` file goes through the C preprocessor. Its document must not be written.
  bool preprocesses = false;
  Expansions expansions = Expansions::expand;
  /// Told how many bytes of a container are done, on the thread that opened the container.
  std::function<void(std::uint64_t done, std::uint64_t total)> progress;
};

/// Bytes that the document owns, or a view of bytes that outlive it.
using Contents = std::variant<Bytes, ByteView>;

class Document;
struct ElfFile;

/// Machine code is always lifted again after writing, because only that shows the final result.
enum class Reread : std::uint8_t { always, if_needed };

struct WriteResult {
  std::unique_ptr<Document> result;  ///< the new bytes, lifted again; null if there are errors
  ir::WriteErrors errors;
  Diagnostics notes;
};

class Document {
 public:
  Document(const Document&) = delete;
  Document& operator=(const Document&) = delete;
  virtual ~Document() = default;

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] ByteView bytes() const {
    return std::visit([](ByteView each) { return each; }, contents_);
  }
  [[nodiscard]] Bytes take_bytes() && {
    return std::visit([](auto& each) { return Bytes(std::move(each)); }, contents_);
  }
  [[nodiscard]] const ir::Module& module() const { return module_; }

  /// The document's code object, or the object that it assembles to. Null for MIR.
  [[nodiscard]] virtual const ElfFile* object() const { return nullptr; }

  /// Where `instruction` of this document's own module stands in the input.
  [[nodiscard]] virtual Location locate(const ir::Function& function,
                                        const ir::Instruction& instruction) const = 0;

  /// As `locate`, which stops at the outermost macro call, but in full.
  [[nodiscard]] virtual Provenance provenance_of(const ir::Function& function,
                                                 const ir::Instruction& instruction) const {
    return {locate(function, instruction)};
  }

  // These three take a function of this document's module, or an edited copy. Any thread may ask.
  /// Restricted only under `Expansions::keep`.
  [[nodiscard]] virtual Editable editable(const ir::Function& /*function*/,
                                          const ir::Instruction& /*instruction*/) const {
    return Editable::freely;
  }
  /// False in assembly for an instruction that has no line of its own to take along: it comes from
  /// a macro, a repetition or an include, is written as data, or shares its statement.
  [[nodiscard]] virtual bool is_movable(const ir::Function& /*function*/,
                                        const ir::Instruction& /*instruction*/) const {
    return true;
  }
  /// Whether the source has something that no instruction may cross, such as a conditional, an
  /// assignment or a label, between `instruction` and the one before it. Pass the block's own
  /// element and not a copy: only then does the answer allow for earlier erasures and moves.
  [[nodiscard]] virtual bool follows_directive(const ir::Function& /*function*/,
                                               const ir::Instruction& /*instruction*/) const {
    return false;
  }

  /// This document with `edited`, a changed copy of its module, as its code.
  [[nodiscard]] virtual WriteResult write(ir::Module edited, Reread reread) const = 0;

 protected:
  Document(std::string name, Contents contents)
      : name_(std::move(name)), contents_(std::move(contents)) {}
  void set_module(ir::Module module) { module_ = std::move(module); }

 private:
  std::string name_;
  Contents contents_;
  ir::Module module_;
};

}  // namespace wavehone::formats
