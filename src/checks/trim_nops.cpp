#include "checks/trim_nops.h"

#include <algorithm>
#include <map>
#include <vector>

#include "checks/violations.h"
#include "hazards/backward_search.h"
#include "hazards/checker.h"
#include "hazards/rules/matchers.h"
#include "ir/editor.h"

namespace wavehone::checks {
namespace {

using ir::Instruction;
using ir::Position;

bool is_nop(const Instruction& instruction) { return instruction.opcode->has(isa::Trait::is_nop); }

/// Whether an instruction for which `holds` is true, or an exit, is within `window` wait states
/// after `from`. Memory instructions add no wait state here, as a clause may have any length.
template <typename Predicate>
bool any_ahead(const CodeView& code, Position from, unsigned window, Predicate holds) {
  std::map<ir::BlockIndex, unsigned> nearest;
  for (std::vector<std::pair<Position, unsigned>> pending{{from, 0}}; !pending.empty();) {
    auto [at, distance] = pending.back();
    pending.pop_back();
    for (; distance < window && at < code.end_of(at.block); ++at.index) {
      if (code.is_hidden(at)) continue;
      if (holds(at)) return true;
      if (!is(code[at], {Kind::smem, Kind::vmem})) distance += code[at].wait_states();
    }
    if (distance >= window) continue;
    const ir::Block& block = code.function().blocks[at.block];
    if (block.is_exit) return true;
    for (const ir::BlockIndex next : block.successors) {
      if (distance >= nearest.try_emplace(next, window).first->second) continue;
      nearest[next] = distance;
      pending.push_back({{next, 0}, distance});
    }
  }
  return false;
}

/// Whether a caller, or a function that was called, ran fewer than `window` wait states ago.
bool follows_other_code(const CodeView& code, Position nop, unsigned window) {
  const ir::Function& function = code.function();
  const auto is_entered = [&](Position at) {
    const bool starts_wave =
        function.kernel && (at.block == 0 || function.blocks[at.block].is_fixed);
    return at.index == 0 && function.blocks[at.block].is_entry && !starts_wave;
  };
  bool follows = is_entered(nop);
  walk_back(code, nop, 0U, [&](unsigned& distance, Position at) {
    distance += code[at].wait_states();
    follows = follows || code[at].opcode->is_call || (distance < window && is_entered(at));
    return !follows && distance < window;
  });
  return follows;
}

/// Beside these instructions, `s_nop` has a purpose that no rule describes: it drains the
/// instruction buffer, or lets a new priority or a message take effect.
bool controls_wave(const Instruction& instruction) {
  return instruction.opcode->has(isa::Trait::controls_wave);
}

struct Nop {
  Position at;
  bool is_beside_wave_control = false;
};

std::vector<Nop> nops_of(const ir::Function& function) {
  std::vector<Nop> nops;
  for (ir::BlockIndex block = 0; block < function.blocks.size(); ++block) {
    const std::span<const Instruction> code = function.blocks[block].instructions;
    for (auto next = std::ranges::find_if(code, is_nop); next != code.end();) {
      const auto end = std::find_if_not(next, code.end(), is_nop);
      const bool is_beside = (next != code.begin() && controls_wave(*std::prev(next))) ||
                             (end != code.end() && controls_wave(*end));
      for (; next != end; ++next)
        nops.push_back({{block, static_cast<std::uint32_t>(next - code.begin())}, is_beside});
      next = std::find_if(end, code.end(), is_nop);
    }
  }
  return nops;
}

/// Whether a path from the finding's producer to its consumer may pass through `gap`.
bool may_span(const Finding& finding, Position gap) {
  const Position producer = finding.producer.value_or(finding.consumer);
  const bool is_straight = producer.block == finding.consumer.block && producer < finding.consumer;
  return !is_straight || (producer < gap && gap <= finding.consumer);
}

/// For each of `nops`: whether it lies between two instructions that lack a wait. Such code works
/// only while enough time passes between the two instructions.
std::vector<bool> mask_missing_waits(const std::vector<Nop>& nops, const ir::Function& function) {
  std::vector<int> openings(nops.size() + 1);
  const auto number_at = [&](Position at) {
    return static_cast<std::size_t>(std::ranges::lower_bound(nops, at, {}, &Nop::at) -
                                    nops.begin());
  };
  const auto needs_more = [](const Rule& rule) { return rule.remedy != Remedy::nop; };
  for (const Violation& each : list_violations(function, needs_more)) {
    if (!each.producer) continue;
    const bool is_forward = *each.producer < each.consumer;
    ++openings[number_at(is_forward ? *each.producer : Position{each.consumer.block, 0})];
    --openings[number_at(is_forward ? each.consumer : Position{each.producer->block + 1, 0})];
  }
  std::vector<bool> masks_wait;
  masks_wait.reserve(openings.size());
  int open = 0;
  for (const int change : openings) masks_wait.push_back((open += change) != 0);
  return masks_wait;
}

/// Hides an `s_nop` from the checker, to see which rules then fail.
class NopProbe {
 public:
  explicit NopProbe(CodeView& code)
      : code_(code), checker_(code, [](const Rule& rule) { return rule.remedy == Remedy::nop; }) {}

  /// Whether `nop` may serve a purpose that the rules do not show.
  [[nodiscard]] bool is_beyond_rules(Nop nop) const {
    return nop.is_beside_wave_control || follows_other_code(code_, nop.at, checker_.max_window());
  }

  /// How many wait states of `nop` no rule needs.
  unsigned surplus_of(Nop nop) {
    const unsigned length = code_[nop.at].wait_states();
    const unsigned window = checker_.max_window();
    if (is_beyond_rules(nop)) return 0;

    unsigned needed = 0;
    code_.hide(nop.at);
    const bool needs_all = any_ahead(code_, nop.at, window, [&](Position next) {
      findings_.clear();
      checker_.check(next, findings_);
      for (const Finding& each : findings_) {
        if (may_span(each, nop.at)) needed = std::max(needed, each.shortfall());
      }
      return needed >= length;
    });
    code_.hide({});
    return needs_all ? 0 : length - needed;
  }

 private:
  CodeView& code_;
  hazards::Checker checker_;
  Findings findings_;
};

/// The wait states of an input that no rule explains.
class IntentionalNops {
 public:
  explicit IntentionalNops(const ir::Function& input) : code_(input), probe_(code_) {
    for (const Nop nop : nops_of(input)) by_id_[input[nop.at].id] = nop;
  }

  unsigned at(ir::InstId id) {
    const auto nop = by_id_.find(id);
    return nop == by_id_.end() ? 0 : probe_.surplus_of(nop->second);
  }

 private:
  CodeView code_;
  NopProbe probe_;
  std::map<ir::InstId, Nop> by_id_;
};

}  // namespace

void trim_nops(ir::Function& function, const ir::Function* original) {
  const std::vector<Nop> nops = nops_of(function);
  if (nops.empty()) return;
  ir::Editor editor(function);
  CodeView code(editor);
  NopProbe probe(code);
  std::optional<IntentionalNops> intentional;
  std::vector<std::uint32_t> erased(function.blocks.size());
  std::vector<bool> masks_wait;  // found before the first edit
  for (std::size_t number = 0; number < nops.size(); ++number) {
    Nop nop = nops[number];
    Position& at = nop.at;
    at.index -= erased[at.block];
    unsigned surplus = editor[at].is_pinned ? 0 : probe.surplus_of(nop);
    if (surplus != 0 && original != nullptr) {
      if (!intentional) intentional.emplace(*original);
      surplus -= std::min(surplus, intentional->at(editor[at].id));
    }
    if (surplus != 0 && masks_wait.empty()) masks_wait = mask_missing_waits(nops, function);
    if (surplus == 0 || masks_wait[number]) continue;
    const unsigned wanted = editor[at].wait_states() - surplus;
    // A block keeps one instruction, for the branches that come to it.
    if (wanted == 0 && editor.end_of(at.block).index > 1) {
      editor.erase(at);
      editor.flush();
      ++erased[at.block];
    } else if (std::max(wanted, 1U) < editor[at].wait_states()) {
      editor.replace(at, ir::make_nop(*function.isa, std::max(wanted, 1U)));
    }
  }
  editor.commit();
}

std::set<ir::InstId> find_unexplained_nops(const ir::Function& function) {
  CodeView code(function);
  NopProbe probe(code);
  std::set<ir::InstId> found;
  for (const Nop nop : nops_of(function)) {
    if (probe.is_beyond_rules(nop) || probe.surplus_of(nop) != 0) found.insert(function[nop.at].id);
  }
  return found;
}

}  // namespace wavehone::checks
