// A wave's epoch is the number of barriers that it has passed. Waves may take different paths, and
// meet at different barrier instructions, so only epochs say what may run at the same time. A
// congruence analysis gives the epochs in which each instruction may run.
#include "prover/memory/barrier_epochs.h"

#include <algorithm>
#include <numeric>
#include <set>

#include "support/text.h"

namespace wavehone::prover {
namespace {

/// The epochs `first + n * step` for n from 0.
struct Epochs {
  [[nodiscard]] Epochs joined(Epochs other) const {
    return {std::min(first, other.first),
            std::gcd(std::gcd(step, other.step), first - other.first)};
  }
  [[nodiscard]] bool may_meet(Epochs other) const {
    if ((step == 0 && first < other.first) || (other.step == 0 && other.first < first))
      return false;
    const int common = std::gcd(step, other.step);
    return common == 0 || (first - other.first) % common == 0;
  }

  friend auto operator<=>(Epochs, Epochs) = default;

  int first = 0;
  int step = 0;
};

enum class Barrier : std::uint8_t { none, signal, wait, unknown };

Barrier barrier_in(const ir::Function& function, const EffectPair& pair) {
  if (pair.kind != EffectKind::fence || pair.step.original->leaves) return Barrier::none;
  const ir::Instruction& instruction = function[*pair.step.original->at];
  const std::string_view name = instruction.opcode->name;
  if (!contains(name, "_BARRIER")) return Barrier::none;
  if (name == "S_BARRIER") return Barrier::wait;
  constexpr std::uint16_t of_workgroup = 0xffff;
  if (instruction.operands.empty() || instruction.operands[0].is_register() ||
      static_cast<std::uint16_t>(instruction.operands[0].number()) != of_workgroup)
    return Barrier::unknown;
  if (name == "S_BARRIER_SIGNAL_IMM") return Barrier::signal;
  return name == "S_BARRIER_WAIT" ? Barrier::wait : Barrier::unknown;
}

/// By node: the epochs in which it may be entered.
std::vector<std::optional<Epochs>> epochs_on_entry(const ir::Function& function,
                                                   const ProductCfg& cfg, const Pairing& pairing) {
  std::vector<std::optional<Epochs>> on_entry(cfg.nodes.size());
  for (const NodeIndex node : cfg.order) {
    if (cfg.nodes[node].is_entry) on_entry[node] = Epochs{0, cfg.nodes[node].is_start ? 0 : 1};
  }
  Epochs on_exit;
  cfg.solve(
      [&](NodeIndex node) {
        on_exit = on_entry[node].value();
        for (const EffectPair& pair : pairing[node])
          on_exit.first += barrier_in(function, pair) == Barrier::wait ? 1 : 0;
      },
      [&](NodeIndex next) {
        const Epochs joined = on_entry[next] ? on_entry[next]->joined(on_exit) : on_exit;
        return std::exchange(on_entry[next], joined) != joined;
      });
  return on_entry;
}

}  // namespace

llvm::DenseSet<const Step*> steps_that_loads_may_lag(const ir::Function& original,
                                                     const ProductCfg& cfg,
                                                     const Pairing& pairing) {
  const std::vector<std::optional<Epochs>> on_entry = epochs_on_entry(original, cfg, pairing);
  std::set<Epochs> of_stores;
  std::vector<std::pair<Epochs, std::vector<const Step*>>> barriers;  // with the epoch after each
  for (const NodeIndex node : cfg.order) {
    Epochs now = on_entry[node].value();
    std::vector<const Step*> leading;
    for (const EffectPair& pair : pairing[node]) {
      if (kinds::global_writers.has(pair.kind)) of_stores.insert(now);
      if (pair.kind == EffectKind::lds_store) leading.push_back(pair.step.original);
      if (pair.kind != EffectKind::fence) continue;
      const Barrier barrier = barrier_in(original, pair);
      if (barrier == Barrier::unknown) return {};
      leading.push_back(pair.step.original);
      if (barrier != Barrier::none) barriers.emplace_back(Epochs{now.first + 1, now.step}, leading);
      if (barrier == Barrier::wait) ++now.first;
      leading.clear();
    }
  }
  llvm::DenseSet<const Step*> steps;
  for (const auto& barrier : barriers) {
    if (std::ranges::none_of(of_stores, [&](Epochs each) { return each.may_meet(barrier.first); }))
      steps.insert_range(barrier.second);
  }
  return steps;
}

}  // namespace wavehone::prover
