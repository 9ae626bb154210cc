// An input of any format: its code as IR, and the way back to its own form.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "ir/module.h"
#include "support/bytes.h"
#include "support/diagnostic.h"

namespace wavehone::formats {

/// Settings from the user, for what an input does not state itself.
struct InputOptions {
  std::string cpu;       ///< such as "gfx90a", or "gfx90a:xnack-"
  std::string features;  ///< as `--mattr` takes them
  std::vector<std::string> include_folders;
  std::vector<std::pair<std::string, std::int64_t>> symbols;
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

  // These two take a function of this document's module, or an edited copy. Any thread may ask.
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
