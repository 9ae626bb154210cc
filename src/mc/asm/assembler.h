// Assembles text in memory, and records which statement made which bytes.
#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "mc/asm/trace.h"
#include "mc/codec.h"
#include "support/bytes.h"

namespace wavehone::mc {

struct AssemblerOptions {
  Processor processor;
  std::string triple;
  std::vector<std::string> include_folders;
  std::vector<std::pair<std::string, std::int64_t>> symbols;
};

/// Text that the assembler read. The first buffer is the input.
struct SourceBuffer {
  enum class Kind : std::uint8_t { input, include, expansion };

  Kind kind = Kind::input;
  std::string name;
  std::string text;  ///< of an expansion: the body, repeated and with its arguments in place
  /// The start of the macro call, `.rept` or `.irp`; or a place in the line of the `.include`.
  SourcePosition parent;
};

struct Statement {
  enum class Kind : std::uint8_t { instruction, data, alignment };

  Kind kind = Kind::instruction;
  SourcePosition position;
  std::uint32_t section = 0;  ///< index in the object file
  std::uint64_t offset = 0;
  std::uint64_t size = 0;
  std::uint64_t alignment = 1;
  std::uint32_t max_padding = 0;  ///< the limit of `.p2align 5,,4`; 0 if it has none
};

struct Assembled {
  Bytes object;
  std::vector<SourceBuffer> buffers;
  std::vector<Statement> statements;  ///< those in code sections, in the order that they were read
  Trace trace;
};

/// Throws `Error` with the assembler's messages, or `LimitError`.
Assembled assemble(const std::string& name, std::string_view text, const AssemblerOptions& options);

}  // namespace wavehone::mc
