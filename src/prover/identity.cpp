#include "prover/identity.h"

#include <algorithm>
#include <map>

namespace wavehone::prover {
namespace {

bool same_block(const ir::Block& left, const ir::Block& right) {
  return left.successors == right.successors && left.is_entry == right.is_entry &&
         left.is_exit == right.is_exit && left.origin_size == right.origin_size &&
         std::ranges::equal(left.instructions, right.instructions, same_instruction);
}

}  // namespace

bool same_instruction(const ir::Instruction& left, const ir::Instruction& right) {
  if (left.opcode != right.opcode || left.ignores_zero_sign != right.ignores_zero_sign)
    return false;
  return left.operands.begin() == right.operands.begin() ||
         std::ranges::equal(left.operands, right.operands,
                            [](const ir::Operand& first, const ir::Operand& second) {
                              return first.same_value(second) && first.marks == second.marks;
                            });
}

std::optional<std::string> different_setting(const ir::Function& original,
                                             const ir::Function& changed) {
  if (original.is_mir != changed.is_mir) return "one is MIR, and the other is finished code";
  if (original.target().chip != changed.target().chip) return "they are for different targets";
  if (original.target().wave_size != changed.target().wave_size) return "their wave sizes differ";
  if (original.kernel.has_value() != changed.kernel.has_value()) return "only one is a kernel";
  if (original.float_mode != changed.float_mode) return "their float modes differ";
  if (original.kernel && (original.kernel->lds_bytes != changed.kernel->lds_bytes ||
                          original.kernel->scratch_bytes != changed.kernel->scratch_bytes)) {
    return "their descriptors set aside different amounts of memory";
  }
  if (original.glossary.setup != changed.glossary.setup) {
    return "their descriptors start them in different ways";
  }
  return {};
}

bool are_identical(const ir::Function& original, const ir::Function& changed) {
  if (!std::ranges::equal(original.blocks, changed.blocks, same_block)) return false;
  // Where the AGPRs start decides which of them a VGPR may be.
  if (original.kernel && original.kernel->registers.vgprs != changed.kernel->registers.vgprs)
    return false;
  const auto same_note = [&](const auto& left, const auto& right) {
    return left.first - original.blocks[0].origin == right.first - changed.blocks[0].origin &&
           left.second == right.second;
  };
  const ir::Glossary& first = original.glossary;
  const ir::Glossary& second = changed.glossary;
  return first.symbols == second.symbols &&
         std::ranges::equal(first.targets, second.targets, same_note) &&
         std::ranges::equal(first.unseen, second.unseen, same_note);
}

}  // namespace wavehone::prover
