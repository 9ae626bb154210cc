// Follows LLVM's parser through the input, included files and expansions, and collects its
// messages.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include <llvm/ADT/StringSet.h>
#include <llvm/Support/SourceMgr.h>

#include "mc/asm/assembler.h"
#include "support/limits.h"

namespace wavehone::mc {

class SourceManager {
 public:
  SourceManager(const std::string& name, std::string_view text, const AssemblerOptions& options);
  SourceManager(const SourceManager&) = delete;
  SourceManager& operator=(const SourceManager&) = delete;

  /// Must be called for each statement that could open a buffer. Throws `Error` if the source is
  /// past a limit or has reached the maximum number of errors.
  void start_statement(llvm::SMLoc start);
  /// Registers the buffers that the last statement opened. Throws `Error` if a buffer is past a
  /// limit, or is an included file in UTF-16 or with lines of the C preprocessor.
  void follow_new_buffers();
  void enter_conditional();
  void leave_conditional();

  /// Accounts for expansion work that opens no buffer.
  void count_expanded(std::uint64_t statements, std::uint64_t bytes);

  /// Throws a `LimitError` that points into a file: at `place`, by default the statement that is
  /// being read, or at the call that it is expanded from.
  [[noreturn]] void refuse(const Limit& limit, llvm::SMLoc place = {}) const {
    limit.refuse(locate(place.isValid() ? place : statement_));
  }
  void require(const Limit& limit, std::uint64_t amount, llvm::SMLoc place = {}) const {
    if (amount > limit.max) refuse(limit, place);
  }

  /// From `place` to the end of its buffer.
  llvm::StringRef text_from(llvm::SMLoc place);

  /// Also adds the buffer that contains `place`, and its ancestors, to `buffers`.
  SourcePosition position_of(llvm::SMLoc place);

  void receive(const llvm::SMDiagnostic& message);

  llvm::SourceMgr manager;
  std::vector<SourceBuffer> buffers;
  Diagnostics errors;

 private:
  class Files;

  struct OpenBuffer {
    const llvm::MemoryBuffer* memory;
    SourceBuffer::Kind kind = SourceBuffer::Kind::input;
    llvm::SMLoc parent;
    bool is_repeated = false;  ///< an expansion, or a file that was included before
    unsigned include_depth = 0;
    unsigned expansion_depth = 0;
    unsigned conditional_depth = 0;      ///< so far
    std::optional<std::uint32_t> index;  ///< in `buffers`
  };

  [[nodiscard]] std::optional<std::size_t> find(llvm::SMLoc place) const;
  [[nodiscard]] Location locate(llvm::SMLoc place) const;

  std::vector<OpenBuffer> opened_;  ///< in the order of `manager`, whose own search is linear
  std::map<const char*, std::size_t> by_address_;
  llvm::StringSet<> included_;
  llvm::SMLoc statement_;
  std::size_t current_ = 0;  ///< the buffer of `statement_`
  std::uint64_t inclusions_ = 0;
  std::uint64_t expanded_statements_ = 0;
  std::uint64_t expanded_bytes_ = 0;
  bool is_reporting_ = false;
};

}  // namespace wavehone::mc
