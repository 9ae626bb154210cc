#include "passes/dpp/cleanup.h"

#include <algorithm>
#include <set>

#include "analysis/def_use.h"
#include "ir/editor.h"
#include "ir/vopd.h"
#include "isa/delay_alu.h"
#include "passes/dce/dce.h"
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

/// Returns whether anything was erased.
bool sweep(ir::Function& function, const analysis::DefUse& def_use, DeadCandidates& candidates) {
  std::vector<Position> dead;
  std::vector<std::pair<Position, Instruction>> halved;
  function.for_each_position([&](Position at) {
    std::vector<Instruction> parts = ir::split_vopd(function[at], function);
    const bool is_dual = parts.size() == 2;
    const auto removed = std::erase_if(parts, [&](const Instruction& part) {
      if (!candidates.are_written_by(part)) return false;
      if (is_dual ? !def_use.is_dead(at, part.operands[0].reg()) : !is_removable(def_use, at))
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
  while (sweep(function, analyses.get<analysis::DefUse>(), candidates)) continue;
  reuse_empty_delays(function);
}

}  // namespace wavehone::passes
