#include "passes/dce.h"

#include <algorithm>

#include "ir/editing.h"

namespace wavehone::passes {
namespace {

/// A load is counted by the waits around it, so only ALU instructions and MIR's copies may go.
bool is_pure(const ir::Instruction& instruction) {
  const isa::Opcode& opcode = *instruction.opcode;
  if (instruction.is_pinned || opcode.has_side_effects || opcode.may_load || opcode.may_store ||
      opcode.is_terminator || opcode.control != isa::Control::none ||
      analysis::is_barrier(instruction)) {
    return false;
  }
  return opcode.kinds.has({isa::Kind::valu, isa::Kind::salu}) || opcode.has(isa::Trait::is_move) ||
         opcode.has(isa::Trait::gathers);
}

struct Sweep {
  std::vector<ir::Position> dead;  ///< in program order
  bool is_complete = true;
};

/// From the end backwards, so that what fed only dead instructions goes with them. A reader that is
/// reached over a back edge has not been looked at yet, and may call for another sweep.
Sweep find_dead(const analysis::Facts& facts, bool (*may_go)(const isa::Opcode&)) {
  const ir::Function& function = facts.function();
  std::vector<ir::Position> dead;
  std::vector<ir::Position> undecided;
  const auto is_found = [&](ir::Position at) {
    return std::ranges::binary_search(dead, at, std::greater());
  };
  ir::Position at;
  const analysis::ReaderFilter is_gone = [&](ir::Position reader) {
    if (reader < at) undecided.push_back(reader);
    return is_found(reader);
  };
  for (at.block = static_cast<ir::BlockIndex>(function.blocks.size()); at.block-- > 0;) {
    const std::size_t size = function.blocks[at.block].instructions.size();
    // A block of finished code keeps an instruction, whose sources must then stay too.
    const std::size_t most_dead = dead.size() + size - (function.is_mir ? 0 : 1);
    for (at.index = static_cast<std::uint32_t>(size); at.index-- > 0 && dead.size() < most_dead;) {
      if (may_go(*function[at].opcode) && is_removable(facts, at, is_gone)) dead.push_back(at);
    }
  }
  return {{dead.rbegin(), dead.rend()}, std::ranges::none_of(undecided, is_found)};
}

void remove_dead(ir::Function& function, analysis::FactsCache& cache,
                 bool (*may_go)(const isa::Opcode&)) {
  constexpr unsigned most_sweeps = 32;
  for (unsigned count = 0; count < most_sweeps; ++count) {
    const Sweep sweep = find_dead(cache.of(function, analysis::Facts::Made::lazily), may_go);
    if (!ir::erase_all(function, sweep.dead) || sweep.is_complete) break;
  }
}

}  // namespace

bool is_removable(const analysis::Facts& facts, ir::Position at,
                  const analysis::ReaderFilter& is_ignored) {
  const ir::Function& function = facts.function();
  const ir::Instruction& instruction = function[at];
  bool writes = false;
  for (const ir::Operand& operand : instruction.operands) {
    // Nothing but a hazard's remedy writes to null, or moves a register to itself. LLVM's verifier
    // wants a physical register of MIR defined wherever it is listed as live.
    if (!operand.is_definition() || operand.overlaps(mc::named::null)) continue;
    const bool is_listed =
        function.is_mir && !operand.reg().is_virtual() && !operand.marks.has(ir::Mark::dead);
    if (is_listed || !is_pure(instruction) || !facts.is_dead(at, operand.reg(), is_ignored))
      return false;
    writes = true;
  }
  return writes;
}

void remove_dead_copies(ir::Function& function, analysis::FactsCache& cache) {
  remove_dead(function, cache, [](const isa::Opcode& opcode) {
    return opcode.has(isa::Trait::is_move) || opcode.has(isa::Trait::copies_accumulator) ||
           opcode.has(isa::Trait::gathers);
  });
}

void remove_dead_code(ir::Function& function, Context& context) {
  if (analysis::Facts::can_describe(function))
    remove_dead(function, context.facts, [](const isa::Opcode& /*opcode*/) { return true; });
}

}  // namespace wavehone::passes
