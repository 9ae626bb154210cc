#include "pipeline/kept_lines.h"

#include <optional>
#include <vector>

#include "ir/editor.h"

namespace wavehone::pipeline {

using formats::Editable;

std::size_t pin_kept_lines(ir::Function& function, const formats::Document& document) {
  std::size_t count = 0;
  for (ir::Block& block : function.blocks) {
    for (ir::Instruction& each : block.instructions) {
      if (document.editable(function, each) == Editable::freely) continue;
      // A pinned s_clause would silently keep a length that has become wrong.
      each.is_pinned = each.is_pinned || !each.opcode->has(isa::Trait::starts_clause);
      count += each.opcode->has(isa::Trait::is_padding) ? 0 : 1;
    }
  }
  return count;
}

void hoist_wait_states(ir::Function& function, const formats::Document& document) {
  ir::Editor editor(function);
  std::optional<ir::Position> run_start;
  std::vector<ir::Position> nops;  // since the last instruction of the input
  function.for_each_position([&](ir::Position at) {
    if (at.index == 0) {
      run_start.reset();
      nops.clear();
    }
    if (function[at].is_synthetic()) {
      if (function[at].opcode->has(isa::Trait::is_nop)) nops.push_back(at);
      return;
    }
    const Editable editable = document.editable(function, function[at]);
    if (editable != Editable::no) {
      run_start = editable == Editable::insert_before ? std::optional(at) : std::nullopt;
    } else if (run_start) {
      for (const ir::Position nop : nops) editor.move(nop, *run_start);
    }
    nops.clear();
  });
  editor.commit();
}

}  // namespace wavehone::pipeline
