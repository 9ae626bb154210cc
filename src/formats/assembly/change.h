// What becomes of the statements of a source.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "support/bytes.h"

namespace wavehone::formats {

/// An instruction that goes next to a statement.
struct Insertion {
  Bytes code;
  std::optional<std::uint32_t> moved_from;  ///< the statement that it was
};

struct Change {
  [[nodiscard]] std::size_t statement_count() const {
    return inserted.size() + (is_deleted ? 0 : 1) + appended.size();
  }

  std::vector<Insertion> inserted;  ///< before the statement
  std::vector<Insertion> appended;  ///< after it, which ends a block
  std::optional<Bytes> replacement;
  bool is_deleted = false;
  bool is_moved = false;       ///< it is deleted here, and its comment goes with it
  bool uses_own_names = true;  ///< the author's spelling of operands may be kept
};

using Changes = std::map<std::uint32_t, Change>;  ///< by statement

}  // namespace wavehone::formats
