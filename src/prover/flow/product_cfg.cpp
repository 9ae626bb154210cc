#include "prover/flow/product_cfg.h"

#include <algorithm>
#include <map>

#include "prover/proof_failure.h"

namespace wavehone::prover {
namespace {

using isa::Control;

/// Where control stops running straight on.
struct Fork {
  ir::Position at;
  std::size_t after = 0;  ///< the step that follows it
  bool runs_on = false;
  std::optional<ir::BlockIndex> target;
};

/// One side of finished code, as a list of steps.
struct Outline {
  std::vector<std::size_t> block_starts;
  std::vector<Fork> forks;
  std::vector<ir::BlockIndex> entries;
};

void add_steps(const ir::Block& block, ir::BlockIndex index, bool leaves,
               std::vector<Step>& steps) {
  std::optional<ir::Position> last;
  for (std::uint32_t at = 0; at < block.instructions.size(); ++at) {
    steps.push_back({last = ir::Position{index, at}});
  }
  if (leaves) steps.push_back({last, true});
}

Outline outline_of(const ir::Function& function, std::vector<Step>& steps) {
  Outline outline;
  for (ir::BlockIndex index = 0; index < function.blocks.size(); ++index) {
    const ir::Block& block = function.blocks[index];
    outline.block_starts.push_back(steps.size());
    if (block.is_entry) outline.entries.push_back(index);
    if (block.instructions.empty()) continue;
    add_steps(block, index, block.is_exit, steps);

    const Control control = block.instructions.back().opcode->control;
    const bool jumps = control == Control::jump || control == Control::indirect_jump;
    const bool runs_on = !jumps && std::ranges::count(block.successors, index + 1) != 0;
    const bool branches = jumps || control == Control::conditional_jump;
    if (runs_on && !branches) continue;
    Fork fork{*steps.back().at, steps.size(), runs_on};
    if (branches && block.successors.size() > (runs_on && block.is_exit ? 1 : 0)) {
      fork.target = block.successors.back();
    }
    outline.forks.push_back(fork);
  }
  return outline;
}

void require_alike(const Both<Outline>& outlines) {
  const auto& [first, second] = outlines;
  for (std::size_t index = 0; index < std::max(first.forks.size(), second.forks.size()); ++index) {
    const Fork* left = index < first.forks.size() ? &first.forks[index] : nullptr;
    const Fork* right = index < second.forks.size() ? &second.forks[index] : nullptr;
    if (left == nullptr) throw ProofFailure({{}, right->at, "the first program lacks this branch"});
    if (right == nullptr)
      throw ProofFailure({left->at, {}, "the second program lacks this branch"});
    if (left->runs_on != right->runs_on || left->target.has_value() != right->target.has_value()) {
      throw ProofFailure({left->at, right->at, "control goes on from these in different ways"});
    }
  }
  if (first.entries.size() != second.entries.size()) {
    throw ProofFailure({.reason = "they can be entered at different places"});
  }
}

// Branches pair in order. A node starts wherever a pair of them leads, so padding may split blocks
// differently on the two sides, and a stretch may be empty on one.
ProductCfg pair_finished(Functions functions) {
  ProductCfg pairing;
  const Both<Outline> outlines{outline_of(*functions.original, pairing.steps.original),
                               outline_of(*functions.changed, pairing.steps.changed)};
  require_alike(outlines);
  const auto& [first, second] = outlines;
  using Cut = Both<std::size_t>;
  const auto after = [&](std::size_t fork) {
    return Cut{first.forks[fork].after, second.forks[fork].after};
  };
  const auto start_of = [&](ir::BlockIndex left, ir::BlockIndex right) {
    return Cut{first.block_starts[left], second.block_starts[right]};
  };
  const auto target = [&](std::size_t fork) {
    return start_of(*first.forks[fork].target, *second.forks[fork].target);
  };
  const auto entry = [&](std::size_t index) {
    return start_of(first.entries[index], second.entries[index]);
  };

  const Cut end{pairing.steps.original.size(), pairing.steps.changed.size()};
  std::map<Cut, NodeIndex> cuts{{Cut{}, 0}, {end, 0}};
  for (std::size_t index = 0; index < first.entries.size(); ++index) cuts[entry(index)];
  for (std::size_t fork = 0; fork < first.forks.size(); ++fork) {
    cuts[after(fork)];
    if (first.forks[fork].target) cuts[target(fork)];
  }
  for (auto& [cut, index] : cuts) {
    index = static_cast<NodeIndex>(pairing.nodes.size());
    if (index != 0) {
      Node& before = pairing.nodes.back();
      if (cut.changed < before.begin.changed) {
        throw ProofFailure({pairing.steps.original[before.begin.original].at,
                            pairing.steps.changed[cut.changed].at,
                            "a branch goes to different places"});
      }
      before.end = cut;
      before.successors = {index};
    }
    pairing.nodes.push_back({cut, cut});
  }
  for (std::size_t fork = 0; fork < first.forks.size(); ++fork) {
    Node& node = pairing.nodes[cuts[after(fork)] - 1];
    if (node.begin.original == node.end.original || node.begin.changed == node.end.changed) {
      throw ProofFailure({first.forks[fork].at, second.forks[fork].at,
                          "a branch goes before one of these, and after the other"});
    }
    if (!first.forks[fork].runs_on) node.successors.clear();
    if (first.forks[fork].target) node.successors.push_back(cuts[target(fork)]);
  }
  for (std::size_t index = 0; index < first.entries.size(); ++index) {
    Node& node = pairing.nodes[cuts[entry(index)]];
    node.is_entry = true;
    node.is_start = index == 0 || functions.original->blocks[first.entries[index]].is_fixed;
  }
  return pairing;
}

bool returns(const ir::Block& block) {
  const auto ends_wave = [](const ir::Instruction& each) {
    return each.opcode->control == Control::end;
  };
  return block.successors.empty() && std::ranges::none_of(block.instructions, ends_wave);
}

ProductCfg pair_mir(Functions functions) {
  if (functions.original->blocks.size() != functions.changed->blocks.size()) {
    throw ProofFailure({.reason = "they have different numbers of blocks"});
  }
  ProductCfg pairing;
  for (ir::BlockIndex index = 0; index < functions.original->blocks.size(); ++index) {
    Node node{.successors = functions.original->blocks[index].successors,
              .is_entry = index == 0,
              .is_start = index == 0};
    for (const Side side : sides) {
      const ir::Block& block = functions[side]->blocks[index];
      if (block.successors != node.successors) {
        throw ProofFailure({.reason = "a block has different successors"});
      }
      node.begin[side] = pairing.steps[side].size();
      add_steps(block, index, returns(block), pairing.steps[side]);
      node.end[side] = pairing.steps[side].size();
    }
    pairing.nodes.push_back(std::move(node));
  }
  return pairing;
}

}  // namespace

ProductCfg pair_up(Functions functions) {
  return functions.original->is_mir() ? pair_mir(functions) : pair_finished(functions);
}

// Reverse postorder. To visit the later successors first keeps it close to the program's order.
std::vector<NodeIndex> forward_order(const ProductCfg& pairing) {
  std::vector<NodeIndex> order;
  std::vector<bool> is_seen(pairing.nodes.size());
  for (NodeIndex root = 0; root < pairing.nodes.size(); ++root) {
    if (!pairing.nodes[root].is_entry || is_seen[root]) continue;
    is_seen[root] = true;
    for (std::vector path{root}; !path.empty();) {
      std::optional<NodeIndex> next;
      for (const NodeIndex successor : pairing.nodes[path.back()].successors) {
        if (!is_seen[successor]) next = std::max(next.value_or(0), successor);
      }
      if (next) {
        is_seen[*next] = true;
        path.push_back(*next);
      } else {
        order.push_back(path.back());
        path.pop_back();
      }
    }
  }
  std::ranges::reverse(order);
  return order;
}

}  // namespace wavehone::prover
