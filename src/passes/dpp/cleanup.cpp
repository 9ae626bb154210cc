#include "passes/dpp/cleanup.h"

#include <algorithm>
#include <set>

#include "analysis/def_use.h"
#include "ir/editor.h"
#include "ir/vopd.h"
#include "isa/delay_alu.h"
#include "passes/dce/dce.h"
#include "passes/dpp/move.h"
#include "passes/fold/copy_propagation.h"

namespace wavehone::passes {
namespace {

using ir::Instruction;
using ir::Position;
using mc::Register;

class DeadCandidates {
 public:
  void add(Register value) {
    if (value.is_virtual()) {
      virtual_ids_.insert(value.virtual_id);
    } else {
      units_.add(value);
    }
  }

  [[nodiscard]] bool are_written_by(const Instruction& instruction) const {
    if (instruction.operands.empty() || !instruction.operands[0].is_definition()) return false;
    const Register result = instruction.operands[0].reg();
    return result.is_virtual() ? virtual_ids_.contains(result.virtual_id)
                               : result.is_vector() && units_.contains(isa::unit_of(result));
  }

 private:
  std::set<std::uint32_t> virtual_ids_;
  isa::RegSet units_;
};

bool writes_more(const Instruction& instruction) {
  return std::ranges::count_if(instruction.operands, &ir::Operand::is_definition) > 1;
}

/// Returns whether anything was erased.
bool sweep(ir::Function& function, const analysis::DefUse& def_use, DeadCandidates& candidates) {
  std::vector<Position> dead;
  std::vector<std::pair<Position, Instruction>> halved;
  function.for_each_position([&](Position at) {
    std::vector<Instruction> parts = ir::split_vopd(function[at], function);
    const bool is_dual = parts.size() == 2;
    const auto removed = std::erase_if(parts, [&](const Instruction& part) {
      if (!candidates.are_written_by(part)) return false;
      const Register result = part.operands[0].reg();
      const auto overwrites = [&](Position reader) {
        return !function.is_mir() && result.dwords() == 1 && !writes_more(part) &&
               only_overwrites(reader, result, def_use);
      };
      if (is_dual ? !def_use.is_dead(at, result, overwrites)
                  : !is_removable(def_use, at, overwrites))
        return false;
      if (is_copy(part) || part.opcode->has(isa::Trait::is_copy_like)) {
        ir::for_each_read(part, [&](Register each) { candidates.add(each); });
      }
      return true;
    });
    if (parts.empty()) {
      dead.push_back(at);
    } else if (removed != 0) {
      halved.emplace_back(at, std::move(parts.front()));
    }
  });
  ir::Editor editor(function);
  for (auto& [at, half] : halved) editor.replace(at, std::move(half));
  return editor.erase_all(dead) || !halved.empty();
}

/// Takes the results of combined moves, which are now undefined, out of MIR's tuples.
void drop_undefined_elements(ir::Function& function, const analysis::DefUse& def_use,
                             const DeadCandidates& candidates) {
  const auto is_undefined = [&](const ir::Operand& element, Position at) {
    const auto definition = element.is_register() && element.reg().is_virtual()
                                ? def_use.definition(element.reg(), at)
                                : std::nullopt;
    return definition && function[*definition].is_edited &&
           function[*definition].opcode->generic == isa::Generic::implicit_def &&
           candidates.are_written_by(function[*definition]);
  };
  ir::Editor editor(function);
  function.for_each_position([&](Position at) {
    Instruction sequence = function[at];
    const std::size_t count = sequence.operands.size();
    if (sequence.opcode->generic != isa::Generic::reg_sequence || sequence.is_pinned ||
        count % 2 == 0)
      return;
    ir::Operands kept{sequence.operands[0]};
    for (std::size_t index = 1; index < count; index += 2) {
      if (!is_undefined(sequence.operands[index], at))
        kept.append({sequence.operands[index], sequence.operands[index + 1]});
    }
    if (kept.size() == 1 || kept.size() == count) return;
    sequence.operands = kept;
    editor.overwrite(at, std::move(sequence));
  });
}

/// The nearest of the last few VALU instructions before `user` whose result it reads.
isa::DelayAluField dependency_of(Position user, const ir::Function& function) {
  isa::DelayAluField dependency{1};
  for (Position at = user; dependency.is_valu() && at.index-- > 0;) {
    if (!dependency.counts(*function[at].opcode)) continue;
    bool is_read = false;
    ir::for_each_write(function[at],
                       [&](Register each) { is_read = is_read || function[user].reads(each); });
    if (is_read) return dependency;
    dependency = dependency.further(1);
  }
  return {};
}

/// Points each `s_delay_alu` that an edit has emptied at the next instruction, or erases it.
void reuse_empty_delays(ir::Function& function) {
  ir::Editor editor(function);
  std::vector<Position> useless;
  function.for_each_position([&](Position at) {
    const Instruction& delay = function[at];
    if (!delay.opcode->has(isa::Trait::delays) || !delay.is_edited ||
        delay.operands[0].number() != 0)
      return;
    const Position next{at.block, at.index + 1};
    const bool leads_valu = next.index < function.blocks[at.block].instructions.size() &&
                            function[next].opcode->is_vector_alu();
    const isa::Delay hint{leads_valu ? dependency_of(next, function) : isa::DelayAluField{}};
    editor.set_operand(at, 0, ir::Operand::field(hint.field()));
    if (hint.field() == 0) useless.push_back(at);
  });
  editor.erase_all(useless);
}

}  // namespace

void remove_dead_inputs(ir::Function& function, analysis::AnalysisManager& analyses,
                        const std::vector<Register>& registers) {
  DeadCandidates candidates;
  for (const Register each : registers) candidates.add(each);
  if (function.is_ssa())
    drop_undefined_elements(function, analyses.get<analysis::DefUse>(), candidates);
  while (sweep(function, analyses.get<analysis::DefUse>(), candidates)) continue;
  reuse_empty_delays(function);
}

}  // namespace wavehone::passes
