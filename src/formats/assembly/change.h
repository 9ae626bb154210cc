// What becomes of the statements of a source.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "support/bytes.h"

namespace wavehone::formats {

struct Change {
  [[nodiscard]] std::size_t statement_count() const {
    return inserted.size() + (is_deleted ? 0 : 1);
  }

  std::vector<Bytes> inserted;  ///< instructions that go before the statement
  std::optional<Bytes> replacement;
  bool is_deleted = false;
  bool uses_own_names = true;  ///< the author's spelling of operands may be kept
};

using Changes = std::map<std::uint32_t, Change>;  ///< by statement

}  // namespace wavehone::formats
