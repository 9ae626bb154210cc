// The edits to the statements of a source.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "mc/codec.h"
#include "support/bytes.h"

namespace wavehone::formats {

/// An instruction that is inserted next to a statement.
struct Insertion {
  Bytes code;
  std::optional<std::uint32_t> moved_from;  ///< the original statement of a moved instruction
  mc::VgprHighBits high_bits;
};

struct Change {
  [[nodiscard]] std::size_t statement_count() const {
    return inserted.size() + (is_deleted ? 0 : 1) + appended.size();
  }

  std::vector<Insertion> inserted;  ///< before the statement
  std::vector<Insertion> appended;  ///< after the statement, which ends a block
  std::optional<Bytes> replacement;
  mc::VgprHighBits high_bits;  ///< of the replacement
  bool is_deleted = false;
  bool is_moved = false;       ///< deleted here; its comment moves with it
  bool keeps_spelling = true;  ///< the author's spelling of operands may be kept
};

using Changes = std::map<std::uint32_t, Change>;  ///< by statement

}  // namespace wavehone::formats
