// Remembers what was worked out from a name.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "support/index_table.h"

namespace wavehone {

/// FNV-1a, which suits short names.
constexpr std::uint32_t hash_of(std::string_view name) {
  std::uint32_t hash = 0x811c9dc5;
  for (const char letter : name) hash = (hash ^ static_cast<unsigned char>(letter)) * 0x1000193;
  return hash;
}

/// Starts afresh when it has grown large, as the names may come from any input.
template <typename Value>
class NameCache {
 public:
  template <typename Make>
  Value get(std::string_view name, Make make) {
    constexpr std::size_t max_names = 30'000;
    const std::uint32_t hash = hash_of(name);
    const auto is_same = [&](std::uint32_t index) { return entries_[index].first == name; };
    if (const std::uint32_t index = table_.find(hash, is_same)) return entries_[index].second;
    Value value = make();
    if (entries_.size() == max_names) *this = {};
    entries_.emplace_back(name, value);
    table_.find_or_add(hash, static_cast<std::uint32_t>(entries_.size() - 1), is_same);
    return value;
  }

 private:
  IndexTable table_;
  std::vector<std::pair<std::string, Value>> entries_{1};  ///< the table has no index 0
};

}  // namespace wavehone
