// A side is *drained* if it has waited for `vm_vsrc` since its last vector access. A dataflow
// analysis finds which combinations of the two sides' states each node may be entered with.
#include "prover/memory/source_waits.h"

#include <set>

#include "isa/depctr.h"
#include "support/text.h"

namespace wavehone::prover {
namespace {

/// Whether the original is drained, and whether the changed function is.
using Drained = std::pair<bool, bool>;

bool drains(const ir::Instruction& instruction) {
  return is(instruction, isa::Kind::alu_wait) &&
         isa::waits_for_all(instruction.operands[0].number(), isa::AluCounter::memory_sources);
}

/// Runs one side of a node.
class Cursor {
 public:
  Cursor(const ir::Function& function, std::span<const Step> steps, bool is_drained)
      : function_(function), rest_(steps), is_drained_(is_drained) {}

  /// The state just before `end`, or after the node if that is null.
  bool advance_to(const Step* end) {
    for (; !rest_.empty() && rest_.data() != end; rest_ = rest_.subspan(1)) {
      if (rest_.front().leaves) continue;
      const ir::Instruction& instruction = function_[*rest_.front().at];
      is_drained_ = drains(instruction) || (is_drained_ && !instruction.opcode->is_vector_memory());
    }
    return is_drained_;
  }

 private:
  const ir::Function& function_;
  std::span<const Step> rest_;
  bool is_drained_;
};

Drained run_node(Functions functions, const ProductCfg& cfg, NodeIndex node,
                 std::span<const EffectPair> pairs, Drained on_entry) {
  Cursor original(*functions.original, cfg.steps_of(node, Side::original), on_entry.first);
  Cursor changed(*functions.changed, cfg.steps_of(node, Side::changed), on_entry.second);
  for (const EffectPair& pair : pairs) {
    const Step& step = *pair.step.original;
    if (step.leaves || !contains((*functions.original)[*step.at].opcode->name, "_BARRIER"))
      continue;
    if (original.advance_to(&step) && !changed.advance_to(pair.step.changed)) {
      throw ProofFailure({step.at, pair.step.changed->at,
                          "only the first program waits for vm_vsrc before this barrier"});
    }
  }
  return {original.advance_to(nullptr), changed.advance_to(nullptr)};
}

}  // namespace

void check_source_waits(Functions functions, const ProductCfg& cfg, const Pairing& pairing) {
  if (!functions.original->any_instruction(drains)) return;
  std::vector<std::set<Drained>> on_entry(cfg.nodes.size());
  for (const NodeIndex node : cfg.order) {
    if (cfg.nodes[node].is_entry) on_entry[node].emplace(false, false);
  }
  std::set<Drained> on_exit;
  cfg.solve(
      [&](NodeIndex node) {
        on_exit.clear();
        for (const Drained each : on_entry[node])
          on_exit.insert(run_node(functions, cfg, node, pairing[node], each));
      },
      [&](NodeIndex next) {
        const std::size_t known = on_entry[next].size();
        on_entry[next].insert(on_exit.begin(), on_exit.end());
        return on_entry[next].size() != known;
      });
}

}  // namespace wavehone::prover
