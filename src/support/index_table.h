// Hash tables for hash-consing. They store indices into their owner's array of nodes.
#pragma once

#include <array>
#include <cstdint>
#include <utility>
#include <vector>

namespace wavehone {

constexpr std::uint32_t mix(std::uint32_t hash, std::uint32_t more) {
  constexpr std::uint64_t golden_ratio = 0x9e3779b97f4a7c15;
  const std::uint64_t product = (std::uint64_t{hash} << 32U | more) * golden_ratio;
  return static_cast<std::uint32_t>((product ^ product >> 32U) * golden_ratio >> 32U);
}

class IndexTable {
 public:
  /// The index with this hash that `is_same` accepts, or 0.
  template <typename IsSame>
  [[nodiscard]] std::uint32_t find(std::uint32_t hash, IsSame is_same) const {
    for (std::size_t at = hash;; ++at) {
      const Entry entry = entries_[at & (entries_.size() - 1)];
      if (entry.index == 0 || (entry.hash == hash && is_same(entry.index))) return entry.index;
    }
  }

  /// As `find`, but if there is none, adds `fresh`, which is never 0.
  template <typename IsSame>
  std::uint32_t find_or_add(std::uint32_t hash, std::uint32_t fresh, IsSame is_same) {
    if (2 * count_ >= entries_.size()) grow();
    for (std::size_t at = hash;; ++at) {
      Entry& entry = entries_[at & (entries_.size() - 1)];
      if (entry.index == 0) {
        entry = {hash, fresh};
        ++count_;
        return fresh;
      }
      if (entry.hash == hash && is_same(entry.index)) return entry.index;
    }
  }

 private:
  struct Entry {
    std::uint32_t hash = 0;
    std::uint32_t index = 0;
  };

  void grow() {
    const std::vector<Entry> old = std::exchange(entries_, std::vector<Entry>(4 * entries_.size()));
    for (const Entry& entry : old) {
      if (entry.index == 0) continue;
      std::size_t at = entry.hash;
      while (entries_[at & (entries_.size() - 1)].index != 0) ++at;
      entries_[at & (entries_.size() - 1)] = entry;
    }
  }

  std::vector<Entry> entries_ = std::vector<Entry>(256);
  std::size_t count_ = 0;
};

/// Hash-consing for DAG nodes. The first few parents of a node's youngest child are stored next to
/// that child, whose cache line is warm; only further parents go to the hash table.
template <unsigned MaxListed>
class NodeTable {
 public:
  /// As `IndexTable::find_or_add`. `youngest` is the index of that child.
  template <typename Hash, typename IsSame>
  std::uint32_t find_or_add(std::uint32_t youngest, Hash hash, std::uint32_t fresh,
                            IsSame is_same) {
    constexpr std::size_t stride = 1024;
    if (youngest >= parents_.size()) parents_.resize(youngest + stride);
    for (std::uint32_t& parent : parents_[youngest]) {
      if (parent == 0) return parent = fresh;
      if (is_same(parent)) return parent;
    }
    return others_.find_or_add(hash(), fresh, is_same);
  }

 private:
  std::vector<std::array<std::uint32_t, MaxListed>> parents_;  ///< by child
  IndexTable others_;
};

}  // namespace wavehone
