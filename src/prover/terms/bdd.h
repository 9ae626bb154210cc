// Sets of lanes as reduced, ordered binary decision diagrams. Equal sets have equal numbers.
#pragma once

#include <cstdint>
#include <exception>
#include <limits>
#include <vector>

#include "support/index_table.h"

namespace wavehone::prover {

/// A Boolean function of variables that each give one bit for every lane.
enum class Mask : std::uint32_t { none, all };

/// Thrown where a proof would take too much time or memory.
struct TooComplex : std::exception {};

class Bdd {
 public:
  /// Higher variables are nearer the root. The highest variable is true in lanes 32 to 63.
  static constexpr std::uint32_t upper_lanes = std::numeric_limits<std::uint32_t>::max();

  struct Node {
    std::uint32_t variable = 0;  ///< 0 for `none` and `all`
    Mask if_set = Mask::none;
    Mask if_clear = Mask::none;

    friend bool operator==(const Node&, const Node&) = default;
  };

  /// The function's size sets the limits on nodes and steps.
  explicit Bdd(std::size_t instructions);

  [[nodiscard]] Node operator[](Mask mask) const { return nodes_[static_cast<std::size_t>(mask)]; }

  Mask variable(std::uint32_t number) { return make({number, Mask::all, Mask::none}); }
  Mask ite(Mask condition, Mask if_set, Mask if_clear);

  Mask intersect(Mask left, Mask right) { return ite(left, right, Mask::none); }
  Mask unite(Mask left, Mask right) { return ite(left, Mask::all, right); }
  Mask subtract(Mask whole, Mask part) { return ite(part, Mask::none, whole); }
  Mask complement(Mask mask) { return subtract(Mask::all, mask); }
  bool covers(Mask whole, Mask part) {
    return part == whole || subtract(part, whole) == Mask::none;
  }

  /// `mask` with `variable` set to `value`. The variable must not be below the root of `mask`.
  [[nodiscard]] Mask cofactor(Mask mask, std::uint32_t variable, bool value) const;
  [[nodiscard]] bool has_more_nodes_than(Mask mask, std::size_t limit) const;
  /// The number of `ite` calls so far that missed the cache.
  [[nodiscard]] std::size_t steps() const { return steps_; }

 private:
  struct IteCacheEntry {
    Mask condition = Mask::none;
    Mask if_set = Mask::none;
    Mask if_clear = Mask::none;
    Mask result = Mask::none;
  };

  Mask make(Node node);

  std::size_t max_nodes_;
  std::vector<Node> nodes_{2};
  NodeTable<3> table_;
  std::vector<IteCacheEntry> computed_{256};
  std::size_t steps_ = 0;
};

}  // namespace wavehone::prover
