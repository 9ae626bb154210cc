#include "prover/structural_equality.h"

#include <algorithm>
#include <vector>

#include <fmt/core.h>

#include "support/text.h"

namespace wavehone::prover {
namespace {

bool same_block(const ir::Block& left, const ir::Block& right) {
  return left.successors == right.successors && left.is_entry == right.is_entry &&
         left.is_exit == right.is_exit && left.source.size == right.source.size &&
         std::ranges::equal(left.instructions, right.instructions, same_instruction);
}

std::vector<ir::Position> positions_in(const ir::Function& function, Nops nops) {
  std::vector<ir::Position> positions;
  function.for_each_position([&](ir::Position at) {
    if (nops == Nops::count || !function[at].opcode->has(isa::Trait::is_nop))
      positions.push_back(at);
  });
  return positions;
}

/// Whether the instruction's constant depends on the layout. A proof compares its target instead.
bool holds_distance(const ir::Function& function, const ir::Instruction& instruction) {
  return std::ranges::any_of(instruction.opcode->slots, &mc::OperandInfo::is_branch_offset) ||
         function.symbolic.targets.contains(instruction.source.offset);
}

/// The name of the first of the words "name=value" that differ.
std::string_view different_field(std::string_view first, std::string_view second) {
  const std::vector<std::string_view> fields = split(first, ' ');
  const auto found = std::ranges::mismatch(fields, split(second, ' ')).in1;
  return found == fields.end() ? "their number" : found->substr(0, found->find('='));
}

}  // namespace

bool same_instruction(const ir::Instruction& left, const ir::Instruction& right) {
  if (left.opcode != right.opcode || left.ignores_zero_sign != right.ignores_zero_sign)
    return false;
  return left.operands.begin() == right.operands.begin() ||
         std::ranges::equal(left.operands, right.operands,
                            [](const ir::Operand& first, const ir::Operand& second) {
                              return first.same_value(second) && first.flags == second.flags;
                            });
}

std::optional<std::string> different_setting(const ir::Function& original,
                                             const ir::Function& changed) {
  if (original.is_mir() != changed.is_mir()) return "one is MIR, and the other is machine code";
  if (original.target().chip != changed.target().chip) return "they are for different targets";
  if (original.target().wave_size != changed.target().wave_size) return "their wave sizes differ";
  if (original.kernel.has_value() != changed.kernel.has_value()) return "only one is a kernel";
  if (original.float_mode != changed.float_mode) return "their float modes differ";
  if (original.kernel && (original.kernel->lds_bytes != changed.kernel->lds_bytes ||
                          original.kernel->scratch_bytes != changed.kernel->scratch_bytes)) {
    return "their descriptors set aside different amounts of memory";
  }
  if (original.symbolic.setup != changed.symbolic.setup) {
    if (original.is_mir()) {  // which may leave its scratch descriptor to llc's default
      if (original.symbolic.setup.empty() || changed.symbolic.setup.empty()) return {};
      return "their scratch descriptors are in different registers";
    }
    return fmt::format("their descriptors differ in {}",
                       different_field(original.symbolic.setup, changed.symbolic.setup));
  }
  return {};
}

bool are_identical(const ir::Function& original, const ir::Function& changed) {
  if (!std::ranges::equal(original.blocks, changed.blocks, same_block)) return false;
  // `accum_offset` decides which AGPR an out-of-range VGPR aliases.
  if (original.kernel && original.kernel->registers.vgprs != changed.kernel->registers.vgprs)
    return false;
  const auto same_note = [&](const auto& left, const auto& right) {
    return left.first - original.blocks[0].source.offset ==
               right.first - changed.blocks[0].source.offset &&
           left.second == right.second;
  };
  const ir::SymbolicOperands& first = original.symbolic;
  const ir::SymbolicOperands& second = changed.symbolic;
  return first.symbols == second.symbols &&
         std::ranges::equal(first.targets, second.targets, same_note) &&
         std::ranges::equal(first.unseen, second.unseen, same_note);
}

std::optional<Mismatch> first_change(const ir::Function& original, const ir::Function& changed,
                                     Nops nops) {
  const auto is_same = [&](ir::Position left, ir::Position right) {
    const ir::Instruction& first = original[left];
    const ir::Instruction& second = changed[right];
    if (first.size != second.size) return false;
    if (!holds_distance(original, first)) return same_instruction(first, second);
    const auto same_register = [](const ir::Operand& one, const ir::Operand& other) {
      return (!one.is_register() && !other.is_register()) || one.same_value(other);
    };
    return first.opcode == second.opcode &&
           std::ranges::equal(first.operands, second.operands, same_register);
  };
  const std::vector<ir::Position> firsts = positions_in(original, nops);
  const std::vector<ir::Position> seconds = positions_in(changed, nops);
  const auto [first, second] = std::ranges::mismatch(firsts, seconds, is_same);
  if (first == firsts.end() && second == seconds.end()) return {};
  return Mismatch{first != firsts.end() ? std::optional(*first) : std::nullopt,
                  second != seconds.end() ? std::optional(*second) : std::nullopt};
}

}  // namespace wavehone::prover
