// The symbolic store: the term of each cell at one program point.
#pragma once

#include <array>
#include <memory>
#include <vector>

#include "prover/terms/terms.h"

namespace wavehone::prover {

/// A copy-on-write radix tree. Each block keeps a store, and MIR has cells in proportion to its
/// blocks, so copies share their unchanged parts.
class Store {
 public:
  Store() = default;
  /// Each cell must be set before it is read.
  explicit Store(unsigned size) : branches_((size + branch_cells - 1) / branch_cells) {}

  [[nodiscard]] Term operator[](unsigned cell) const {
    return (*(*branches_[cell / branch_cells])[cell / width % width])[cell % width];
  }

  void set(unsigned cell, Term value) {
    own(own(branches_[cell / branch_cells])[cell / width % width])[cell % width] = value;
  }

  /// The cells in which `other`, of the same size, has another term, in ascending order.
  [[nodiscard]] std::vector<unsigned> differences(const Store& other) const {
    std::vector<unsigned> cells;
    for (unsigned branch = 0; branch < branches_.size(); ++branch) {
      if (branches_[branch] == other.branches_[branch]) continue;
      for (unsigned leaf = 0; leaf < width; ++leaf) {
        const Leaf* ours = (*branches_[branch])[leaf].get();
        const Leaf* theirs = (*other.branches_[branch])[leaf].get();
        for (unsigned index = 0; ours != theirs && index < width; ++index) {
          if ((*ours)[index] != (*theirs)[index])
            cells.push_back(branch * branch_cells + leaf * width + index);
        }
      }
    }
    return cells;
  }

 private:
  static constexpr unsigned width = 64;
  static constexpr unsigned branch_cells = width * width;
  using Leaf = std::array<Term, width>;
  using Branch = std::array<std::shared_ptr<Leaf>, width>;

  template <typename Node>
  static Node& own(std::shared_ptr<Node>& node) {
    if (node.use_count() != 1)
      node = node ? std::make_shared<Node>(*node) : std::make_shared<Node>();
    return *node;
  }

  std::vector<std::shared_ptr<Branch>> branches_;
};

}  // namespace wavehone::prover
