// How large and how deep an input may be. docs/limits.md states the same table for users.
#pragma once

#include <cstdint>
#include <string_view>

#include "support/diagnostic.h"

namespace wavehone {

/// The input is past a limit, so reading it with other options would only take longer to fail.
class LimitError : public Error {
 public:
  using Error::Error;
};

struct Limit {
  enum class Unit : std::uint8_t { count, bytes };

  std::string_view subject;
  std::uint64_t max;
  Unit unit = Unit::count;

  [[noreturn]] void refuse(Location location = {}) const;

  /// Throws `LimitError` if `amount` is too much.
  void require(std::uint64_t amount) const {
    if (amount > max) refuse();
  }
};

namespace limits {

inline constexpr std::uint64_t mebi = std::uint64_t{1} << 20U;
inline constexpr std::uint64_t gibi = std::uint64_t{1} << 30U;
inline constexpr Limit::Unit bytes = Limit::Unit::bytes;

inline constexpr Limit stream_size{"the size of input from a pipe or device", gibi, bytes};

inline constexpr Limit source_size{"the size of an assembly source", gibi, bytes};
inline constexpr Limit included_size{"the size of an included file", 256 * mebi, bytes};
inline constexpr Limit inclusions{"the number of .include and .incbin", 10'000};
inline constexpr Limit include_depth{"the nesting of .include", 64};
inline constexpr Limit expansion_depth{"the nesting of macros and repetitions", 256};
inline constexpr Limit expanded_statements{"the number of expanded statements", 1'000'000};
inline constexpr Limit expanded_size{"the size of expanded text", 128 * mebi, bytes};
inline constexpr Limit conditional_depth{"the nesting of conditionals", 256};
inline constexpr Limit expression_operators{"the number of operators in an expression", 1024};
inline constexpr Limit symbol_depth{"the nesting of symbols' definitions", 2048};
inline constexpr Limit symbol_terms{"the number of terms that symbols stand for", 20'000'000};
inline constexpr Limit data_in_code{"the size of data and padding among code", 16 * mebi, bytes};
inline constexpr Limit filler_size{"the size of filler", 64 * mebi, bytes};
inline constexpr Limit object_size{"the size of the assembled object", 256 * mebi, bytes};
inline constexpr Limit file_number{"the number in a .file directive", 100'000};
inline constexpr Limit codeview_number{"the number of a CodeView file or function", 1000};
inline constexpr Limit subsection_number{"the number of a subsection", 8192};

inline constexpr Limit yaml_depth{"the nesting of YAML", 64};
inline constexpr Limit json_depth{"the nesting of JSON", 64};
inline constexpr Limit message_pack_depth{"the nesting of MessagePack", 32};

inline constexpr Limit bundle_entries{"the number of entries in a bundle", 1024};
inline constexpr Limit decompressed_size{"the size of a decompressed bundle", 16 * gibi, bytes};
inline constexpr Limit compression_ratio{"the compression ratio of a bundle over 256 MiB", 1000};
inline constexpr std::uint64_t size_at_any_ratio = 256 * mebi;

}  // namespace limits
}  // namespace wavehone
