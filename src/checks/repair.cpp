#include "checks/repair.h"

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <tuple>
#include <utility>
#include <vector>

#include "checks/check.h"
#include "checks/diagnose.h"
#include "checks/fixups.h"
#include "checks/trim_nops.h"
#include "hazards/checker.h"
#include "hazards/rules/errata.h"
#include "ir/editor.h"
#include "waits/depctr/expert_waits.h"
#include "waits/depctr/sgpr_waits.h"
#include "waits/missing_waits.h"
#include "waits/replay.h"

namespace wavehone::checks {
namespace {

using ir::InstId;
using ir::Position;

void apply_remedies(ir::Function& function, const Findings& findings) {
  ir::Editor editor(function);
  // An edit precedes the later consumers, so their distance from the block's end stays the same.
  std::vector<std::uint32_t> to_end;
  to_end.reserve(findings.size());
  for (const Finding& each : findings)
    to_end.push_back(editor.end_of(each.consumer.block).index - each.consumer.index);
  for (std::size_t index = 0; index < findings.size(); ++index) {
    Position at = editor.end_of(findings[index].consumer.block);
    at.index -= to_end[index];
    apply_remedy(editor, at, findings[index]);
  }
  editor.commit();
}

/// Any instruction is a wait state, so the other remedies come before `s_nop`.
Position repair_consumer(ir::Editor& editor, hazards::Checker& checker, Position at) {
  std::vector<const Rule*> tried;
  for (;;) {
    Findings findings;
    checker.check(at, findings);
    if (findings.empty()) return at;
    std::erase_if(findings, [&](const Finding& each) {
      return each.rule->remedy == Remedy::none || std::ranges::count(tried, each.rule) != 0;
    });
    if (findings.empty()) return at;
    const Finding& next = *std::ranges::max_element(findings, {}, [](const Finding& each) {
      return std::pair(each.rule->remedy != Remedy::nop, each.shortfall());
    });
    tried.push_back(next.rule);
    at = apply_remedy(editor, at, next);
  }
}

/// Repairs the rules that search backwards from a consumer.
void repair_pairs(ir::Function& function, const Tolerance& tolerated) {
  ir::Editor editor(function);
  const CodeView code(editor);
  hazards::Checker checker(code, {}, tolerated);
  code.for_each_position([&](Position& at) { at = repair_consumer(editor, checker, at); });
  editor.commit();
}

/// The violations of the input, by instruction id. They are computed on the first query.
class InputViolations {
 public:
  explicit InputViolations(const ir::Function& input) : input_(input) {}

  /// A pair may keep the shortfall that it had in the input. If the input's hazard has only moved
  /// to another instruction, it is tolerated too: a remedy would be a wait that the input lacked.
  unsigned tolerated(const CodeView& edited, const Finding& finding) {
    if (!std::exchange(is_listed_, true)) list(edited);
    const InstId consumer = id_of(edited, finding.consumer);
    const InstId producer = id_of(edited, finding.producer);
    const auto same = shortfalls_.find({finding.rule, consumer, producer});
    if (same != shortfalls_.end()) return same->second;
    const bool has_moved = loose_consumers_.contains({finding.rule, consumer}) ||
                           loose_producers_.contains({finding.rule, producer});
    return has_moved ? finding.shortfall() : 0;
  }

 private:
  static InstId id_of(const CodeView& code, std::optional<Position> at) {
    return at ? code[*at].id : InstId::none;
  }

  void list(const CodeView& edited) {
    std::vector<InstId> survivors{InstId::none};
    edited.for_each_position([&](Position at) { survivors.push_back(id_of(edited, at)); });
    std::ranges::sort(survivors);
    for (const Violation& each : list_violations(input_.function())) {
      const InstId consumer = id_of(input_, each.consumer);
      const InstId producer = id_of(input_, each.producer);
      const auto is_new = [&](Position at) { return input_[at].is_synthetic(); };
      if (is_new(each.consumer) || (each.producer && is_new(*each.producer))) continue;
      shortfalls_[{each.rule, consumer, producer}] = each.shortfall;
      // Wait states belong to one pair. Any other remedy serves all pairs of an instruction.
      const auto is_loose = [&](InstId partner) {
        return each.rule->remedy != Remedy::nop || !std::ranges::binary_search(survivors, partner);
      };
      if (is_loose(producer)) loose_consumers_.emplace(each.rule, consumer);
      if (producer != InstId::none && is_loose(consumer))
        loose_producers_.emplace(each.rule, producer);
    }
  }

  CodeView input_;
  bool is_listed_ = false;
  std::map<std::tuple<const Rule*, InstId, InstId>, unsigned> shortfalls_;  ///< consumer first
  // The instructions of the pairs whose partner may have changed.
  std::set<std::pair<const Rule*, InstId>> loose_consumers_;
  std::set<std::pair<const Rule*, InstId>> loose_producers_;
};

/// How many instructions at the end of a block are the padding of a `.p2align`.
std::size_t padding_in(const ir::Function& function, ir::BlockIndex block) {
  const std::vector<ir::Instruction>& code = function.blocks[block].instructions;
  if (block + 1 == function.blocks.size() || function.blocks[block + 1].alignment == 1 ||
      function.blocks[block].is_exit) {
    return 0;
  }
  const auto last = std::find_if_not(code.rbegin(), code.rend(), [](const ir::Instruction& each) {
    return each.is_pinned && each.opcode->has(isa::Trait::is_nop);
  });
  return static_cast<std::size_t>(last - code.rbegin());
}

bool has_padding(const ir::Function& function) {
  for (ir::BlockIndex block = 0; block < function.blocks.size(); ++block) {
    if (padding_in(function, block) != 0) return true;
  }
  return false;
}

/// The assembler regenerates the padding, and there may be none once code has moved. So `edit` runs
/// on the function without its padding.
template <typename Edit>
void without_padding(ir::Function& function, Edit edit) {
  std::vector<std::vector<ir::Instruction>> paddings(function.blocks.size());
  for (ir::BlockIndex block = 0; block < function.blocks.size(); ++block) {
    std::vector<ir::Instruction>& code = function.blocks[block].instructions;
    const auto padding = code.end() - static_cast<std::ptrdiff_t>(padding_in(function, block));
    paddings[block].assign(padding, code.end());
    code.erase(padding, code.end());
  }
  edit();
  for (ir::BlockIndex block = 0; block < function.blocks.size(); ++block) {
    std::vector<ir::Instruction>& code = function.blocks[block].instructions;
    code.insert(code.end(), paddings[block].begin(), paddings[block].end());
  }
}

/// `ignored` accepts the violations that `check` would not find, and `tolerated` also those that
/// it would find and that stay.
void repair_violations(ir::Function& function, const Tolerance& ignored,
                       const Tolerance& tolerated) {
  // As in `check`, a suppressed finding counts as repaired.
  const auto add_waits = [&](Findings findings) {
    const CodeView code(function);
    std::erase_if(findings, [&](const Finding& each) { return tolerated(code, each) != 0; });
    apply_remedies(function, findings);
  };
  if (!function.is_mir()) {
    add_waits(waits::find_missing_counter_waits(function, ignored));
    add_waits(waits::find_missing_sgpr_waits(function, ignored));
    repair_pairs(function, tolerated);
    // These come last, as the other remedies may use VGPRs.
    add_waits(waits::find_missing_replay_waits(function, ignored));
    add_waits(waits::find_missing_expert_waits(function, ignored));
    if (function.is_edited()) without_padding(function, [&] { repair_pairs(function, tolerated); });
    return;
  }
  repair_pairs(function, tolerated);
  // In MIR this field is a placeholder, which the hazard pass fills in.
  function.for_each_position([&](Position at) {
    const auto slot = function[at].opcode->slot_of(mc::Role::valu_wait);
    if (!slot || function[at].is_pinned) return;
    const unsigned limit = valu_limit_of(CodeView(function), at).first;
    if (function[at].field(mc::Role::valu_wait) != limit)
      ir::Editor(function).set_operand(at, *slot, ir::Operand::field(limit));
  });
}

}  // namespace

void repair(ir::Function& function) {
  repair_violations(function, {}, [](const CodeView& /*code*/, const Finding& finding) {
    return finding.rule->report_only ? finding.shortfall() : 0;
  });
}

void repair(ir::Function& function, const Findings& diagnosed, Selection selection,
            const Suppression& is_allowed) {
  const auto stays = [&](const CodeView& code, const Finding& finding) {
    return finding.rule->report_only || is_allowed(*finding.rule, code[finding.consumer]);
  };
  Findings wanted = diagnosed;
  std::erase_if(wanted, [&](const Finding& each) {
    return each.rule->remedy == Remedy::none || stays(CodeView(function), each);
  });
  if (wanted.empty() && !function.is_mir()) return;

  // The function's own violations are found again as the code changes. The others cannot be.
  std::erase_if(wanted, [](const Finding& each) { return !needs_context(each); });
  apply_remedies(function, deduplicate(std::move(wanted)));
  const Tolerance ignored = tolerance_for(selection);
  repair_violations(function, ignored, [&](const CodeView& code, const Finding& finding) {
    return stays(code, finding) ? finding.shortfall() : ignored(code, finding);
  });
}

void repair_edits(ir::Function& edited, const ir::Function& original, bool trims_nops) {
  const auto trim = [&](const ir::Function* input) {
    without_padding(edited, [&] { trim_nops(edited, input); });
  };
  if (trims_nops || !has_padding(original)) {
    trim(trims_nops ? nullptr : &original);
  } else {
    ir::Function copy = original;
    without_padding(copy, [&] { trim(&copy); });
  }
  if (!edited.is_edited()) return;
  InputViolations input(original);
  const Tolerance tolerated = std::bind_front(&InputViolations::tolerated, &input);
  // No edit may need a wait for a load: only the input can lack one.
  without_padding(edited, [&] {
    if (!edited.is_mir()) apply_remedies(edited, waits::find_missing_sgpr_waits(edited, tolerated));
    repair_pairs(edited, tolerated);
    if (edited.is_mir()) return;
    apply_remedies(edited, waits::find_missing_replay_waits(edited, tolerated));
    apply_remedies(edited, waits::find_missing_expert_waits(edited, tolerated,
                                                            waits::ForeignCode::uses_every_vgpr));
  });
}

}  // namespace wavehone::checks
