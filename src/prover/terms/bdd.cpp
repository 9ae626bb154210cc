#include "prover/terms/bdd.h"

#include <algorithm>

#include <llvm/ADT/SetVector.h>

namespace wavehone::prover {
namespace {

/// With its tables, some 25 MB.
constexpr std::size_t max_nodes_of_small_function = 500'000;
constexpr std::size_t nodes_per_instruction = 32;
constexpr std::size_t steps_per_node = 20;
constexpr std::size_t max_cache_entries = 1U << 18U;
constexpr std::size_t cache_entries_near_node = 1U << 13U;

std::uint32_t hash_of(std::uint32_t first, Mask second, Mask third) {
  return mix(mix(first, static_cast<std::uint32_t>(second)), static_cast<std::uint32_t>(third));
}

}  // namespace

Bdd::Bdd(std::size_t instructions)
    : max_nodes_(std::max(max_nodes_of_small_function, nodes_per_instruction * instructions)) {}

Mask Bdd::make(Node node) {
  if (node.if_set == node.if_clear) return node.if_set;
  const auto fresh = static_cast<std::uint32_t>(nodes_.size());
  const std::uint32_t found = table_.find_or_add(
      static_cast<std::uint32_t>(std::max(node.if_set, node.if_clear)),
      [&] { return hash_of(node.variable, node.if_set, node.if_clear); }, fresh,
      [&](std::uint32_t index) { return nodes_[index] == node; });
  if (found == fresh) nodes_.push_back(node);
  if (nodes_.size() > max_nodes_) throw TooComplex();
  if (nodes_.size() > computed_.size() && computed_.size() < max_cache_entries)
    computed_.assign(4 * computed_.size(), {});
  return Mask{found};
}

Mask Bdd::cofactor(Mask mask, std::uint32_t variable, bool value) const {
  const Node node = (*this)[mask];
  if (node.variable != variable) return mask;
  return value ? node.if_set : node.if_clear;
}

Mask Bdd::ite(Mask condition, Mask if_set, Mask if_clear) {
  if (if_set == condition) if_set = Mask::all;
  if (if_clear == condition) if_clear = Mask::none;
  if (condition == Mask::none) return if_clear;
  if (condition == Mask::all || if_set == if_clear) return if_set;
  if (if_set == Mask::all && if_clear == Mask::none) return condition;

  // The computed table is indexed near the youngest operand, for locality: work moves from old
  // nodes to new nodes.
  const std::size_t slot =
      static_cast<std::size_t>(std::max({condition, if_set, if_clear})) +
      hash_of(static_cast<std::uint32_t>(condition), if_set, if_clear) % cache_entries_near_node;
  const IteCacheEntry& known = computed_[slot & (computed_.size() - 1)];
  if (known.condition == condition && known.if_set == if_set && known.if_clear == if_clear) {
    return known.result;
  }
  if (++steps_ > steps_per_node * max_nodes_) throw TooComplex();

  const std::uint32_t top =
      std::max({(*this)[condition].variable, (*this)[if_set].variable, (*this)[if_clear].variable});
  const auto branch = [&](bool value) {
    return ite(cofactor(condition, top, value), cofactor(if_set, top, value),
               cofactor(if_clear, top, value));
  };
  const Mask result = make({top, branch(true), branch(false)});
  computed_[slot & (computed_.size() - 1)] = {condition, if_set, if_clear, result};
  return result;
}

bool Bdd::has_more_nodes_than(Mask mask, std::size_t limit) const {
  llvm::SmallSetVector<Mask, 16> found;
  found.insert(mask);
  for (std::size_t next = 0; next < found.size() && found.size() <= limit; ++next) {
    const Node node = (*this)[found[next]];
    found.insert(node.if_set);
    found.insert(node.if_clear);
  }
  return found.size() > limit;
}

}  // namespace wavehone::prover
