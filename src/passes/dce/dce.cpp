#include "passes/dce/dce.h"

#include <algorithm>

#include "ir/editor.h"

namespace wavehone::passes {
namespace {

struct Sweep {
  std::vector<ir::Position> dead;  ///< in program order
  bool is_complete = true;
};

/// Walks backwards, so that instructions that feed only dead code die too. A use over a back edge
/// has not been visited yet, and may need another sweep.
Sweep find_dead(const analysis::DefUse& def_use, bool (*may_go)(const isa::Opcode&)) {
  const ir::Function& function = def_use.function();
  std::vector<ir::Position> dead;
  std::vector<ir::Position> undecided;
  const auto is_found = [&](ir::Position at) {
    return std::ranges::binary_search(dead, at, std::greater());
  };
  ir::Position at;
  const analysis::UseFilter is_gone = [&](ir::Position reader) {
    if (reader < at) undecided.push_back(reader);
    return is_found(reader);
  };
  for (at.block = static_cast<ir::BlockIndex>(function.blocks.size()); at.block-- > 0;) {
    const std::size_t size = function.blocks[at.block].instructions.size();
    // A block of machine code keeps an instruction, whose sources must then stay too.
    const std::size_t max_dead = dead.size() + size - (function.is_mir() ? 0 : 1);
    for (at.index = static_cast<std::uint32_t>(size); at.index-- > 0 && dead.size() < max_dead;) {
      if (may_go(*function[at].opcode) && is_removable(def_use, at, is_gone)) dead.push_back(at);
    }
  }
  return {{dead.rbegin(), dead.rend()}, std::ranges::none_of(undecided, is_found)};
}

void remove_dead(ir::Function& function, analysis::AnalysisManager& analyses,
                 bool (*may_go)(const isa::Opcode&)) {
  constexpr unsigned max_sweeps = 32;
  for (unsigned count = 0; count < max_sweeps; ++count) {
    const Sweep sweep = find_dead(analyses.get<analysis::DefUse>(), may_go);
    if (!ir::Editor(function).erase_all(sweep.dead) || sweep.is_complete) break;
  }
}

}  // namespace

bool is_pure(const ir::Instruction& instruction) {
  const isa::Opcode& opcode = *instruction.opcode;
  if (instruction.is_pinned || opcode.has_side_effects || opcode.may_load || opcode.may_store ||
      opcode.is_terminator || opcode.control != isa::Control::none ||
      ir::clobbers_all_registers(instruction)) {
    return false;
  }
  return opcode.kinds.has({isa::Kind::valu, isa::Kind::salu}) || opcode.has(isa::Trait::is_move) ||
         opcode.has(isa::Trait::is_copy_like);
}

bool is_removable(const analysis::DefUse& def_use, ir::Position at,
                  const analysis::UseFilter& is_ignored) {
  const ir::Function& function = def_use.function();
  const ir::Instruction& instruction = function[at];
  bool writes = false;
  for (const ir::Operand& operand : instruction.operands) {
    // Only a hazard's remedy has null as its sole result. LLVM's verifier requires a physical
    // register of MIR to be defined wherever it is listed as live.
    if (!operand.is_definition() || operand.overlaps(mc::named::null)) continue;
    const bool is_listed = function.is_mir() && !operand.reg().is_virtual() &&
                           !operand.flags.has(ir::OperandFlag::dead);
    if (is_listed || !is_pure(instruction) || !def_use.is_dead(at, operand.reg(), is_ignored))
      return false;
    writes = true;
  }
  return writes;
}

void remove_dead_copies(ir::Function& function, analysis::AnalysisManager& analyses) {
  remove_dead(function, analyses, [](const isa::Opcode& opcode) {
    return opcode.has(isa::Trait::is_move) || opcode.has(isa::Trait::copies_accumulator) ||
           opcode.has(isa::Trait::is_copy_like);
  });
}

void remove_dead_code(ir::Function& function, Context& context) {
  if (analysis::DefUse::can_describe(function))
    remove_dead(function, context.analyses, [](const isa::Opcode& /*opcode*/) { return true; });
}

}  // namespace wavehone::passes
