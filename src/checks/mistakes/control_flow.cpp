// A kernel without an end, and a branch on the wrong SCC.
#include "analysis/cfg.h"
#include "checks/mistakes/mistakes.h"
#include "formats/object/cfg_recovery/code_map.h"
#include "ir/effects.h"
#include "isa/conditions.h"

namespace wavehone::checks {
namespace {

using ir::Block;
using ir::Instruction;

/// Whether the bytes after block `index` belong to no function that could continue the kernel.
/// Control that reaches data is reported as unread code instead.
bool is_followed_by_nothing(const ir::Function& kernel, ir::BlockIndex index,
                            const ir::Function* next) {
  if (index + 1 < kernel.blocks.size())
    return kernel.blocks[index + 1].kind == Block::Kind::padding;
  return next == nullptr || next->kernel || next->blocks.front().kind == Block::Kind::padding;
}

bool is_compare(const Instruction& instruction) {
  return instruction.opcode->is({isa::Flag::sopc, isa::Flag::sopk}) &&
         instruction.writes(mc::named::scc) && !instruction.operands[0].is_definition();
}

/// A carry-in also reads SCC, but writes it again.
bool reads_as_condition(const Instruction& instruction) {
  return instruction.reads(mc::named::scc) && !instruction.writes(mc::named::scc);
}

}  // namespace

Findings find_missing_end(const ir::Function& kernel, const ir::Function* next) {
  std::vector<bool> is_open(kernel.blocks.size(), true);
  analysis::Blocks reached;
  analysis::depth_first_search(kernel, 0, analysis::Edges::successors, is_open, reached);
  Findings findings;
  bool can_end = false;
  for (const ir::BlockIndex index : reached) {
    const Block& block = kernel.blocks[index];
    if (block.instructions.empty()) continue;
    // Neither a callee nor a trap handler need return.
    if (formats::ends_flow(block.instructions.back()) ||
        std::ranges::any_of(block.instructions, ir::clobbers_all_registers)) {
      can_end |= block.is_exit || block.successors.empty();
    } else if (block.is_exit && is_followed_by_nothing(kernel, index, next)) {
      ir::Position last{index, kernel.end_of(index).index - 1};
      while (last.index > 0 && kernel[last].is_pinned &&
             kernel[last].opcode->has(isa::Trait::is_nop))
        --last.index;  // alignment
      findings.push_back(finding_for(Mistake::missing_end, last,
                                     "lets control run off the kernel's end; add `s_endpgm`"));
    }
  }
  for (Finding& finding : findings)
    finding.severity = can_end ? Severity::warning : Severity::error;
  return findings;
}

// s_cmp_lt_u32 s4, 8
// s_add_u32 s0, s0, 64    ; the consumer
// s_cbranch_scc1 loop
Findings find_lost_compares(const ir::Function& function) {
  Findings findings;
  std::optional<ir::Position> compare;  // that nothing has read
  std::optional<ir::Position> overwrite;
  function.for_each_position([&](ir::Position at) {
    // Another successor of the previous block might read the compare.
    if (at.index == 0 && at.block != 0 &&
        !std::ranges::equal(function.blocks[at.block - 1].successors, std::array{at.block}))
      compare.reset();
    const Instruction& each = function[at];
    if (is_compare(each)) {
      compare = at;
      overwrite.reset();
    } else if (!compare) {
      return;
    } else if (overwrite && reads_as_condition(each)) {
      findings.push_back(finding_for(
          Mistake::lost_compare, *overwrite,
          fmt::format("overwrites scc before anything has read the compare, so {} does not see it",
                      function.isa->mnemonic(*each.opcode))));
      findings.back().producer = std::exchange(compare, {});
      findings.back().shared = mc::named::scc;
    } else if (ir::clobbers_all_registers(each) ||
               (!overwrite && (each.reads(mc::named::scc) || each.reads(mc::named::src_scc)))) {
      compare.reset();
    } else if (!overwrite && each.writes(mc::named::scc)) {
      overwrite = at;
    }
  });
  return findings;
}

}  // namespace wavehone::checks
