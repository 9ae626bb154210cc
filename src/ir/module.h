// A file's code: its functions, and the sections of machine code that hold them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "ir/function.h"
#include "support/bytes.h"

namespace wavehone::ir {

/// A PC-relative field. All offsets are those of the input's section.
struct Fixup {
  enum class Kind : std::uint8_t {
    branch,            ///< the low 16 bits of the holder, in dwords; or its literal, in bytes
    distance,          ///< the holder's literal, in bytes
    negated_distance,  ///< the same, counted down
    fixed_distance,    ///< an inline constant, which we cannot change
    relocated,         ///< the linker fills it in
  };

  /// Whether the field is a literal, which then follows the holder's first dword.
  [[nodiscard]] bool is_literal() const { return holder_size > 4; }

  Kind kind = Kind::branch;
  std::uint32_t holder = 0;  ///< the instruction that has the field
  std::uint32_t base = 0;    ///< where the distance counts from
  std::int64_t target = 0;   ///< may lie outside the section
  std::uint8_t holder_size = 4;
};

/// A section of machine code.
struct Section {
  std::uint32_t index = 0;  ///< in the ELF file
  std::uint64_t address = 0;
  Bytes contents;
  std::vector<Fixup> references;  ///< sorted by holder
};

struct Module {
  std::vector<Function> functions;  ///< by section, then by address
  std::vector<Section> sections;
  bool functions_stay = false;  ///< they keep their addresses while they fit; not so in assembly
};

/// A function whose edits cannot be written.
struct WriteError {
  std::size_t function = 0;
  std::string reason;
  bool lacks_room = false;  ///< the function has outgrown its place in a code object
};
using WriteErrors = std::vector<WriteError>;

/// The function that holds `offset` of the section with the ELF index `section`.
std::optional<std::size_t> function_at(const Module& module, std::uint32_t section,
                                       std::int64_t offset);

}  // namespace wavehone::ir
