// Taint analysis of one loop at a time. Its loads are the sources, and the branches that leave it
// are the sinks. Taint follows data dependence and control dependence.
#include "prover/memory/polling.h"

#include <algorithm>
#include <bitset>
#include <map>

namespace wavehone::prover {
namespace {

using Units = std::bitset<StateLayout::unit_count>;

struct Graph {
  explicit Graph(const ProductCfg& cfg) : ranks(cfg.nodes.size()), predecessors(cfg.nodes.size()) {
    for (std::size_t rank = 0; rank < cfg.order.size(); ++rank) {
      const NodeIndex node = cfg.order[rank];
      ranks[node] = rank;
      for (const NodeIndex next : cfg.nodes[node].successors) predecessors[next].push_back(node);
    }
  }

  std::vector<std::size_t> ranks;  ///< in reverse postorder
  std::vector<std::vector<NodeIndex>> predecessors;
};

class LoopTaint {
 public:
  LoopTaint(const ir::Function& function, const ProductCfg& cfg, const Graph& graph, NodeIndex head)
      : function_(function), cfg_(cfg), graph_(graph) {
    for (std::vector pending{head}; !pending.empty();) {
      const NodeIndex node = pending.back();
      pending.pop_back();
      for (const NodeIndex from : graph.predecessors[node]) {
        if (graph.ranks[from] < graph.ranks[head]) continue;
        if (body_.try_emplace(graph.ranks[from]).second && from != head) pending.push_back(from);
      }
    }
    for (const auto& [rank, node] : body_) {
      for (const Step& step : cfg.steps_of(cfg.order[rank], Side::original))
        changes_exec_ = changes_exec_ || (step.at && function[*step.at].writes(mc::named::exec));
    }
  }

  bool reaches_an_exit() {
    while (std::exchange(has_grown_, false)) {
      for (auto& [rank, node] : body_) {
        Units tainted = node.on_entry;
        const bool branches_on_taint = run(rank, node.is_control_dependent, tainted);
        for (const NodeIndex next : cfg_.nodes[cfg_.order[rank]].successors) {
          const auto inside = body_.find(graph_.ranks[next]);
          if (inside == body_.end()) {
            if (branches_on_taint) return true;
          } else if ((tainted & ~inside->second.on_entry).any()) {
            inside->second.on_entry |= tainted;
            has_grown_ = true;
          }
        }
        if (branches_on_taint) mark_control_dependent(rank);
      }
    }
    return false;
  }

 private:
  struct BodyNode {
    Units on_entry;
    bool is_control_dependent = false;  ///< on a tainted branch
  };

  /// Returns whether the node's branch is tainted.
  bool run(std::size_t rank, bool is_control_dependent, Units& tainted) const {
    bool branches_on_taint = is_control_dependent;
    for (const Step& step : cfg_.steps_of(cfg_.order[rank], Side::original)) {
      if (step.leaves) continue;
      const ir::Instruction& instruction = function_[*step.at];
      const isa::Opcode& opcode = *instruction.opcode;
      bool is_tainted = is_control_dependent || !opcode.memory.spaces.empty();
      ir::for_each_read(instruction, [&](mc::Register reg) {
        for (unsigned dword = 0; dword < reg.dwords(); ++dword)
          is_tainted = is_tainted || tainted[StateLayout::unit_of(reg) + dword];
      });
      ir::for_each_write(instruction, [&](mc::Register reg) {
        // A write to some lanes leaves the others as they were.
        if (!is_tainted && changes_exec_ && !reg.is_scalar()) return;
        for (unsigned dword = 0; dword < reg.dwords(); ++dword)
          tainted[StateLayout::unit_of(reg) + dword] = is_tainted;
      });
      if (opcode.kinds.has(isa::Kind::branch)) branches_on_taint = branches_on_taint || is_tainted;
    }
    return branches_on_taint;
  }

  /// Marks the nodes up to the one where the paths from the branch of `rank` have met again.
  void mark_control_dependent(std::size_t rank) {
    std::size_t end = rank;
    std::size_t begin = rank + 1;
    for (auto each = body_.find(rank);
         each != body_.end() && (each->first == rank || each->first < end); ++each) {
      for (const NodeIndex next : cfg_.nodes[cfg_.order[each->first]].successors) {
        const std::size_t target = graph_.ranks[next];
        if (target <= rank) {
          begin = std::min(begin, target);
          end = std::max(end, each->first + 1);
        } else if (body_.contains(target)) {
          end = std::max(end, target);
        }
      }
    }
    for (auto each = body_.lower_bound(begin); each != body_.end() && each->first < end; ++each) {
      if (!std::exchange(each->second.is_control_dependent, true)) has_grown_ = true;
    }
  }

  const ir::Function& function_;
  const ProductCfg& cfg_;
  const Graph& graph_;
  std::map<std::size_t, BodyNode> body_;  ///< by rank
  bool changes_exec_ = false;
  bool has_grown_ = true;
};

}  // namespace

bool has_polling_loop(const ir::Function& original, const ProductCfg& cfg) {
  const Graph graph(cfg);
  return std::ranges::any_of(cfg.order, [&](NodeIndex head) {
    return LoopTaint(original, cfg, graph, head).reaches_an_exit();
  });
}

}  // namespace wavehone::prover
