// Removes MIR's repeated writes of M0, which instruction selection puts before each reader.
#include "ir/editor.h"
#include "ir/effects.h"
#include "passes/fold/copy_propagation.h"
#include "passes/fold/fold.h"

namespace wavehone::passes {
namespace {

using ir::Instruction;
using ir::Operand;
using ir::Position;
using mc::named::m0;

/// Whether the instruction gives M0 a value that is the same wherever it stands.
bool sets_m0(const Instruction& instruction, Position at, const analysis::DefUse& def_use) {
  if (!is_copy(instruction) || !instruction.operands[0].is(m0) ||
      instruction.operands[0].flags.has(ir::OperandFlag::dead))
    return false;
  const Operand& source = instruction.operands[1];
  if (!source.is_register()) return true;
  return is_virtual_in(source, mc::Bank::sgpr) && !source.flags.has(ir::OperandFlag::undef) &&
         def_use.definition(source.reg(), at);
}

}  // namespace

// m0 = COPY s
// x = DS_READ_B32 a           m0 = COPY s
// m0 = COPY s            =>   x = DS_READ_B32 a
// y = DS_READ_B32 b           y = DS_READ_B32 b
void remove_repeated_m0_writes(ir::Function& function, analysis::AnalysisManager& analyses) {
  const auto& def_use = analyses.get<analysis::DefUse>();
  ir::Editor editor(function);
  std::vector<Position> repeated;
  std::optional<Position> last;  // the latest write of the value that M0 holds
  function.for_each_position([&](Position at) {
    const Instruction& instruction = function[at];
    if (at.index == 0) last.reset();
    if (!sets_m0(instruction, at, def_use)) {
      if (last && (instruction.writes(m0) || ir::clobbers_all_registers(instruction))) last.reset();
      return;
    }
    if (last && function[*last].opcode == instruction.opcode &&
        function[*last].operands[1].same_value(instruction.operands[1])) {
      for (Position between = *last; between < at; ++between.index) editor.clear_kills(between, m0);
      repeated.push_back(at);
    }
    last = at;
  });
  editor.erase_all(repeated);
}

}  // namespace wavehone::passes
