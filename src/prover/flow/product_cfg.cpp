#include "prover/flow/product_cfg.h"

#include <algorithm>
#include <map>

namespace wavehone::prover {
namespace {

using isa::Control;

/// An instruction that branches, or that does not fall through.
struct Terminator {
  ir::Position at;
  std::size_t after = 0;  ///< the step that follows it
  bool falls_through = false;
  std::optional<ir::BlockIndex> target;
};

/// The control flow of one side's machine code, in terms of its steps.
struct ControlFlow {
  std::vector<std::size_t> block_starts;
  std::vector<Terminator> terminators;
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

ControlFlow control_flow_of(const ir::Function& function, std::vector<Step>& steps) {
  ControlFlow flow;
  for (ir::BlockIndex index = 0; index < function.blocks.size(); ++index) {
    const ir::Block& block = function.blocks[index];
    flow.block_starts.push_back(steps.size());
    if (block.is_entry) flow.entries.push_back(index);
    if (block.instructions.empty()) continue;
    add_steps(block, index, block.is_exit, steps);

    const Control control = block.instructions.back().opcode->control;
    const bool jumps = control == Control::jump || control == Control::indirect_jump;
    const bool falls_through = !jumps && std::ranges::count(block.successors, index + 1) != 0;
    const bool branches = jumps || control == Control::conditional_jump;
    if (falls_through && !branches) continue;
    Terminator terminator{*steps.back().at, steps.size(), falls_through};
    if (branches && block.successors.size() > (falls_through && block.is_exit ? 1 : 0)) {
      terminator.target = block.successors.back();
    }
    flow.terminators.push_back(terminator);
  }
  return flow;
}

void require_same_shape(const PerSide<ControlFlow>& flows) {
  const auto& [first, second] = flows;
  for (std::size_t index = 0; index < std::max(first.terminators.size(), second.terminators.size());
       ++index) {
    const Terminator* left = index < first.terminators.size() ? &first.terminators[index] : nullptr;
    const Terminator* right =
        index < second.terminators.size() ? &second.terminators[index] : nullptr;
    if (left == nullptr) throw ProofFailure({{}, right->at, "the first program lacks this branch"});
    if (right == nullptr)
      throw ProofFailure({left->at, {}, "the second program lacks this branch"});
    if (left->falls_through != right->falls_through ||
        left->target.has_value() != right->target.has_value()) {
      throw ProofFailure({left->at, right->at, "control goes on from these in different ways"});
    }
  }
  if (first.entries.size() != second.entries.size()) {
    throw ProofFailure({.reason = "they can be entered at different places"});
  }
}

// Branches are paired in order, and a node starts at each pair of targets. Padding may therefore
// split blocks differently on the two sides, and one side of a node may be empty.
ProductCfg pair_machine_code(Functions functions) {
  ProductCfg cfg;
  const PerSide<ControlFlow> flows{control_flow_of(*functions.original, cfg.steps.original),
                                   control_flow_of(*functions.changed, cfg.steps.changed)};
  require_same_shape(flows);
  const auto& [first, second] = flows;
  using Cut = PerSide<std::size_t>;
  const auto after = [&](std::size_t terminator) {
    return Cut{first.terminators[terminator].after, second.terminators[terminator].after};
  };
  const auto start_of = [&](ir::BlockIndex left, ir::BlockIndex right) {
    return Cut{first.block_starts[left], second.block_starts[right]};
  };
  const auto target = [&](std::size_t terminator) {
    return start_of(*first.terminators[terminator].target, *second.terminators[terminator].target);
  };
  const auto entry = [&](std::size_t index) {
    return start_of(first.entries[index], second.entries[index]);
  };

  const Cut end{cfg.steps.original.size(), cfg.steps.changed.size()};
  std::map<Cut, NodeIndex> cuts{{Cut{}, 0}, {end, 0}};
  for (std::size_t index = 0; index < first.entries.size(); ++index) cuts[entry(index)];
  for (std::size_t terminator = 0; terminator < first.terminators.size(); ++terminator) {
    cuts[after(terminator)];
    if (first.terminators[terminator].target) cuts[target(terminator)];
  }
  for (auto& [cut, index] : cuts) {
    index = static_cast<NodeIndex>(cfg.nodes.size());
    if (index != 0) {
      Node& before = cfg.nodes.back();
      if (cut.changed < before.begin.changed) {
        throw ProofFailure({cfg.steps.original[before.begin.original].at,
                            cfg.steps.changed[cut.changed].at,
                            "a branch goes to different places"});
      }
      before.end = cut;
      before.successors = {index};
    }
    cfg.nodes.push_back({cut, cut});
  }
  for (std::size_t terminator = 0; terminator < first.terminators.size(); ++terminator) {
    Node& node = cfg.nodes[cuts[after(terminator)] - 1];
    if (node.begin.original == node.end.original || node.begin.changed == node.end.changed) {
      throw ProofFailure({first.terminators[terminator].at, second.terminators[terminator].at,
                          "a branch goes before one of these, and after the other"});
    }
    if (!first.terminators[terminator].falls_through) node.successors.clear();
    if (first.terminators[terminator].target) node.successors.push_back(cuts[target(terminator)]);
  }
  for (std::size_t index = 0; index < first.entries.size(); ++index) {
    Node& node = cfg.nodes[cuts[entry(index)]];
    node.is_entry = true;
    node.is_start = index == 0 || functions.original->blocks[first.entries[index]].is_fixed;
  }
  return cfg;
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
  ProductCfg cfg;
  for (ir::BlockIndex index = 0; index < functions.original->blocks.size(); ++index) {
    Node node{.successors = functions.original->blocks[index].successors,
              .is_entry = index == 0,
              .is_start = index == 0};
    for (const Side side : sides) {
      const ir::Block& block = functions[side]->blocks[index];
      if (block.successors != node.successors) {
        throw ProofFailure({.reason = "a block has different successors"});
      }
      node.begin[side] = cfg.steps[side].size();
      add_steps(block, index, returns(block), cfg.steps[side]);
      node.end[side] = cfg.steps[side].size();
    }
    cfg.nodes.push_back(std::move(node));
  }
  return cfg;
}

/// Visits the later successors first, which keeps the result close to the program's order.
std::vector<NodeIndex> reverse_postorder(const ProductCfg& cfg) {
  std::vector<NodeIndex> order;
  std::vector<bool> is_seen(cfg.nodes.size());
  for (NodeIndex root = 0; root < cfg.nodes.size(); ++root) {
    if (!cfg.nodes[root].is_entry || is_seen[root]) continue;
    is_seen[root] = true;
    for (std::vector path{root}; !path.empty();) {
      std::optional<NodeIndex> next;
      for (const NodeIndex successor : cfg.nodes[path.back()].successors) {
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

}  // namespace

ProductCfg build_product_cfg(Functions functions) {
  ProductCfg cfg =
      functions.original->is_mir() ? pair_mir(functions) : pair_machine_code(functions);
  cfg.order = reverse_postorder(cfg);
  return cfg;
}

}  // namespace wavehone::prover
