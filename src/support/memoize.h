// The one design of per-thread cache, for pure functions that are called with few distinct keys.
#pragma once

#include <cstdint>
#include <string_view>

#include <llvm/ADT/StringMap.h>

namespace wavehone {

/// Returns `make()`, which must depend on `key` alone. Each lambda type, and so each call site, has
/// its own cache. A full cache is emptied, because keys may come from the input.
template <typename Make>
auto memoize(std::string_view key, Make make) {
  constexpr unsigned max_entries = 30'000;
  thread_local llvm::StringMap<decltype(make())> cache;
  if (const auto found = cache.find(key); found != cache.end()) return found->second;
  if (cache.size() == max_entries) cache.clear();
  return cache.try_emplace(key, make()).first->second;
}

template <typename Make>
auto memoize(std::uint64_t key, Make make) {
  return memoize({reinterpret_cast<const char*>(&key), sizeof key}, make);
}

}  // namespace wavehone
