// Sets of lanes, as binary decision diagrams: equal sets have equal numbers.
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

class Masks {
 public:
  /// Higher variables stand nearer the root. The highest is true in lanes 32 to 63.
  static constexpr std::uint32_t upper_lanes = std::numeric_limits<std::uint32_t>::max();

  struct Node {
    std::uint32_t variable = 0;  ///< 0 for `none` and `all`
    Mask if_set = Mask::none;
    Mask if_clear = Mask::none;

    friend bool operator==(const Node&, const Node&) = default;
  };

  /// The size of the function sets how much work is allowed.
  explicit Masks(std::size_t instructions);

  [[nodiscard]] Node operator[](Mask mask) const { return nodes_[static_cast<std::size_t>(mask)]; }

  Mask variable(std::uint32_t number) { return make({number, Mask::all, Mask::none}); }
  Mask choose(Mask condition, Mask if_set, Mask if_clear);

  Mask both(Mask left, Mask right) { return choose(left, right, Mask::none); }
  Mask either(Mask left, Mask right) { return choose(left, Mask::all, right); }
  Mask without(Mask whole, Mask part) { return choose(part, Mask::none, whole); }
  Mask complement(Mask mask) { return without(Mask::all, mask); }
  bool covers(Mask whole, Mask part) { return part == whole || without(part, whole) == Mask::none; }

  /// `mask` where `variable`, which is not below its root, has this value.
  [[nodiscard]] Mask given(Mask mask, std::uint32_t variable, bool value) const;
  [[nodiscard]] bool has_more_nodes_than(Mask mask, std::size_t limit);
  /// The work that has been done so far.
  [[nodiscard]] std::size_t steps() const { return steps_; }

 private:
  struct Choice {
    Mask condition = Mask::none;
    Mask if_set = Mask::none;
    Mask if_clear = Mask::none;
    Mask result = Mask::none;
  };

  Mask make(Node node);

  std::size_t max_nodes_;
  std::vector<Node> nodes_{2};
  NodeTable<3> table_;
  std::vector<Choice> recent_{256};
  std::size_t steps_ = 0;
  std::vector<std::uint32_t> last_visit_;  ///< by node
  std::uint32_t visit_ = 0;
};

}  // namespace wavehone::prover
