#include "formats/coverage/closed_cfg.h"

#include <map>
#include <set>

#include <llvm/ADT/IntEqClasses.h>

namespace wavehone::formats {
namespace {

using Kind = OpenEdge::Kind;

constexpr std::size_t max_edges = 1'000'000;

/// Whether an indirect jump within the function may enter the block. The start is only for callers.
bool is_inner_entry(const ir::Function& function, ir::BlockIndex index) {
  const ir::Block& block = function.blocks[index];
  return index != 0 && block.is_entry && !block.is_fixed && !block.instructions.empty();
}

bool has_inner_entry(const ir::Function& function) {
  for (ir::BlockIndex index = 0; index < function.blocks.size(); ++index) {
    if (is_inner_entry(function, index)) return true;
  }
  return false;
}

class GraphBuilder {
 public:
  GraphBuilder(const ir::Module& module, const FunctionGroup& group)
      : module_(module), group_(group) {}

  std::optional<ir::Function> build() && {
    const ir::Function& first = module_.functions[group_.functions.front()];
    graph_ = {.name = first.name, .isa = first.isa, .kernel = first.kernel};
    std::set<std::size_t> split;
    for (const OpenEdge& edge : group_.edges) {
      if (edge.kind == Kind::to_anywhere) split.insert(edge.function);
    }
    for (const std::size_t function : group_.functions) copy(function, split.contains(function));
    std::size_t edges = 0;
    for (const OpenEdge& edge : group_.edges) {
      add(edge);
      edges += graph_.blocks[source_of(edge)].successors.size();
      if (edges > max_edges) return {};
    }
    return std::move(graph_);
  }

 private:
  void link(ir::BlockIndex from, ir::BlockIndex to) {
    graph_.blocks[from].successors.push_back(to);
    graph_.blocks[to].predecessors.push_back(from);
  }

  [[nodiscard]] ir::BlockIndex size() const {
    return static_cast<ir::BlockIndex>(graph_.blocks.size());
  }

  /// If `splits`, each instruction gets a block of its own, so that an edge can lead to it.
  void copy(std::size_t index, bool splits) {
    const ir::Function& function = module_.functions[index];
    std::vector<ir::BlockIndex>& starts = starts_[index];
    graph_.inherits_expert_mode |= function.inherits_expert_mode;
    for (const ir::Block& block : function.blocks) {
      starts.push_back(size());
      if (splits && !block.instructions.empty()) {
        append_pieces(block);
      } else {
        graph_.blocks.push_back(block);
        graph_.blocks.back().successors.clear();
        graph_.blocks.back().predecessors.clear();
      }
    }
    starts.push_back(size());
    for (ir::BlockIndex from = 0; from < function.blocks.size(); ++from) {
      for (const ir::BlockIndex to : function.blocks[from].successors)
        link(starts[from + 1] - 1, starts[to]);
    }
  }

  void append_pieces(const ir::Block& block) {
    const ir::BlockIndex first = size();
    for (const ir::Instruction& each : block.instructions) {
      graph_.blocks.push_back({.instructions = {each}, .source = each.source});
      if (size() - 1 != first) link(size() - 2, size() - 1);
    }
    graph_.blocks[first].is_entry = block.is_entry;
    graph_.blocks.back().is_exit = block.is_exit;
  }

  [[nodiscard]] ir::BlockIndex source_of(const OpenEdge& edge) const {
    return starts_.at(edge.function)[edge.from.block + 1] - 1;
  }

  void add(const OpenEdge& edge) {
    const std::vector<ir::BlockIndex>& starts = starts_[edge.function];
    const ir::BlockIndex from = source_of(edge);
    const ir::Function& function = module_.functions[edge.function];
    switch (edge.kind) {
      case Kind::direct: graph_.add_edge(from, starts_[edge.to_function][edge.to_block]); break;
      case Kind::to_entry:
        for (ir::BlockIndex to = 0; to < function.blocks.size(); ++to) {
          if (is_inner_entry(function, to)) link(from, starts[to]);
        }
        break;
      case Kind::to_anywhere:
        // Not to the first instruction, which is for callers.
        for (ir::BlockIndex to = starts.front() + 1; to < starts.back(); ++to) {
          if (!graph_.blocks[to].instructions.empty()) link(from, to);
        }
        break;
    }
  }

  const ir::Module& module_;
  const FunctionGroup& group_;
  ir::Function graph_;
  /// By function: where each of its blocks starts in the graph, and where the last ends.
  std::map<std::size_t, std::vector<ir::BlockIndex>> starts_;
};

}  // namespace

std::vector<FunctionGroup> group_functions(const ir::Module& module,
                                           std::span<const OpenEdge> edges) {
  const auto id = [](std::size_t function) { return static_cast<std::uint32_t>(function); };
  llvm::IntEqClasses connected(module.functions.size());
  for (const OpenEdge& edge : edges) connected.join(id(edge.function), id(edge.to_function));

  std::map<std::uint32_t, FunctionGroup> by_leader;
  for (const OpenEdge& edge : edges) {
    if (edge.kind != Kind::to_entry || has_inner_entry(module.functions[edge.function]))
      by_leader[connected.findLeader(id(edge.function))].edges.push_back(edge);
  }
  for (std::size_t function = 0; function < module.functions.size(); ++function) {
    const auto group = by_leader.find(connected.findLeader(id(function)));
    if (group != by_leader.end()) group->second.functions.push_back(function);
  }
  std::vector<FunctionGroup> groups;
  groups.reserve(by_leader.size());
  for (auto& [leader, group] : by_leader) groups.push_back(std::move(group));
  return groups;
}

std::optional<ir::Function> closed_graph_of(const ir::Module& module, const FunctionGroup& group) {
  return GraphBuilder(module, group).build();
}

}  // namespace wavehone::formats
