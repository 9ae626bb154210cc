#include "passes/mfma/mir_chains.h"

#include <algorithm>
#include <map>
#include <optional>

#include <llvm/ADT/IntEqClasses.h>

#include "ir/encoding/select.h"
#include "mc/register_classes.h"
#include "regalloc/live_ranges.h"

namespace wavehone::passes {
namespace {

using ir::Instruction;
using ir::Operand;
using ir::Position;
using mc::Bank;
using mc::Register;

bool is_virtual_vector(const Operand& operand) {
  return operand.is_register() && operand.reg().is_virtual() && operand.reg().is_vector();
}

/// `INSERT_SUBREG` is pinned, but its registers may change class.
bool is_insertion(const isa::Opcode& opcode) {
  return opcode.generic == isa::Generic::insert_subreg;
}

/// The edge of one input of a copy-like instruction. Nothing if the instruction is malformed.
std::optional<CopyEdge> copy_edge_of(const ir::Function& function, Position at, unsigned index) {
  const Instruction& instruction = function[at];
  const ir::SharedOperands& operands = instruction.operands;
  if (!operands[0].is_register() || !operands[index].is_register()) return {};
  CopyEdge copy_edge{operands[0].reg(), operands[index].reg(), at};
  const bool is_base = index == 1 && is_insertion(*instruction.opcode);
  if (is_base || !instruction.opcode->has(isa::Trait::is_copy_like)) return copy_edge;
  if (index + 1 == operands.size() || operands[index + 1].is_register()) return {};
  const std::int64_t number = operands[index + 1].number();
  if (instruction.opcode->generic == isa::Generic::phi) {
    if (!operands[index + 1].is_opaque() || number >= 0) return {};
    const auto block = static_cast<ir::BlockIndex>(-1 - number);
    copy_edge.at = {block, static_cast<std::uint32_t>(function.blocks[block].instructions.size())};
    copy_edge.is_phi = true;
    return copy_edge;
  }
  const std::optional<Register> part = ir::subregister_of(number);
  if (!part) return {};
  copy_edge.to.first_half = part->first_half;
  copy_edge.to.halves = part->halves;
  return copy_edge;
}

/// An AGPR has no halves, and an SGPR can be filled from neither bank.
bool suits_both_banks(const CopyEdge& copy_edge) {
  const auto [to, from] = std::pair(copy_edge.to, copy_edge.from);
  return to.is_vector() && (from.is_vector() || (from.is_scalar() && from.is_virtual())) &&
         to.halves == from.halves && (to.halves | to.first_half | from.first_half) % 2 == 0;
}

class ChainBuilder {
 public:
  explicit ChainBuilder(const ir::Function& function)
      : function_(function),
        is_fixed_(function.virtual_classes.size()),
        is_defined_(is_fixed_.size()),
        sets_(is_fixed_.size()) {}

  Chains find() && {
    function_.for_each_position([&](Position at) { read(at); });
    // So far each set holds registers that must share a bank.
    for (std::uint32_t id = 0; id < is_fixed_.size(); ++id) {
      if (is_fixed_[id]) is_fixed_[sets_.findLeader(id)] = true;
    }
    for (std::uint32_t id = 0; id < is_fixed_.size(); ++id)
      is_fixed_[id] = is_fixed_[sets_.findLeader(id)];
    for (const CopyEdge& each : result_.copy_edges) {
      if (is_free(each.to) && is_free(each.from))
        sets_.join(each.to.virtual_id, each.from.virtual_id);
    }
    gather();
    return std::move(result_);
  }

 private:
  [[nodiscard]] bool is_free(Register value) const {
    return value.is_virtual() && !is_fixed_[value.virtual_id];
  }

  void read(Position at) {
    const Instruction& instruction = function_[at];
    if (std::ranges::none_of(instruction.operands, is_virtual_vector)) return;
    const bool passes_on = is_bank_neutral(*instruction.opcode) ||
                           regalloc::is_vector_copy(instruction, *function_.isa);
    const bool may_change = (!instruction.is_pinned || is_insertion(*instruction.opcode)) &&
                            (passes_on ? read_copy_edges(at) : join(at));
    for (unsigned index = 0; index < instruction.operands.size(); ++index) {
      const Operand& operand = instruction.operands[index];
      if (!is_virtual_vector(operand)) continue;
      const std::uint32_t id = operand.reg().virtual_id;
      const bool is_redefined = operand.is_definition() && is_defined_[id];
      if (operand.is_definition()) is_defined_[id] = true;
      if (!may_change || is_redefined || !takes_both_banks(instruction, index))
        is_fixed_[id] = true;
    }
  }

  [[nodiscard]] bool takes_both_banks(const Instruction& instruction, unsigned index) const {
    const Operand& operand = instruction.operands[index];
    if (operand.reg().bank == Bank::vector) return true;
    if (operand.flags.has(ir::OperandFlag::implicit) ||
        !mc::class_in_other_bank(function_.virtual_classes[operand.reg().virtual_id].value()))
      return false;
    return is_bank_neutral(*instruction.opcode) || (index < instruction.opcode->slots.size() &&
                                                    ir::register_rule(instruction, index, function_)
                                                        .banks.has_all({Bank::vgpr, Bank::agpr}));
  }

  /// Returns whether the instruction could do the same in other banks.
  bool read_copy_edges(Position at) {
    const Instruction& instruction = function_[at];
    bool may_change = true;
    // Each input is followed by its block or its subregister, except for an insertion's base.
    for (unsigned index = 1; index < instruction.operands.size();
         index += index == 1 && is_insertion(*instruction.opcode) ? 1 : 2) {
      if (instruction.operands[index].flags.has(ir::OperandFlag::implicit)) break;
      const std::optional<CopyEdge> copy_edge = copy_edge_of(function_, at, index);
      if (!copy_edge || !suits_both_banks(*copy_edge)) {
        may_change = false;
      } else if (copy_edge->from.is_vector()) {
        result_.copy_edges.push_back(*copy_edge);
      }
    }
    return may_change;
  }

  /// Joins the operands that must share a bank. Returns whether the selector can judge them.
  bool join(Position at) {
    const Instruction& instruction = function_[at];
    const isa::Opcode& opcode = *instruction.opcode;
    if (opcode.is_image() || opcode.is(isa::Flag::gws) || !ir::is_legal(instruction, function_))
      return false;
    std::optional<std::uint32_t> first;
    for (unsigned slot = 0; slot < opcode.slots.size(); ++slot) {
      const Operand& operand = instruction.operands[slot];
      const bool is_tied = opcode.slots[slot].tied_to.has_value();
      if (!operand.is_register() || (!is_tied && !ir::is_data_slot(opcode, slot))) continue;
      if (!is_virtual_vector(operand) || (is_tied && !first)) return false;
      first = sets_.join(first.value_or(operand.reg().virtual_id), operand.reg().virtual_id);
    }
    if (opcode.matrix) mfmas_.push_back(at);
    return true;
  }

  void gather() {
    std::map<std::uint32_t, Chain> chains;
    for (const Position at : mfmas_) {
      const Operand& destination = function_[at].operands[0];
      if (destination.is_register() && is_free(destination.reg()))
        chains.try_emplace(sets_.findLeader(destination.reg().virtual_id), Chain{at});
    }
    for (std::uint32_t id = 1; id < is_fixed_.size(); ++id) {
      if (const auto chain = chains.find(sets_.findLeader(id)); chain != chains.end())
        chain->second.registers.push_back(id);
    }
    for (const CopyEdge& each : result_.copy_edges) {
      const Register end = is_free(each.to) ? each.to : each.from;
      if (const auto chain = chains.find(sets_.findLeader(end.virtual_id)); chain != chains.end())
        chain->second.copy_edges.push_back(each);
    }
    for (auto& [first, chain] : chains) result_.chains.push_back(std::move(chain));
  }

  const ir::Function& function_;
  std::vector<bool> is_fixed_;  ///< by virtual id: it must keep its class
  std::vector<bool> is_defined_;
  llvm::IntEqClasses sets_;
  std::vector<Position> mfmas_;
  Chains result_;
};

}  // namespace

bool is_bank_neutral(const isa::Opcode& opcode) {
  return opcode.has(isa::Trait::is_copy_like) || opcode.generic == isa::Generic::copy;
}

Chains find_chains(const ir::Function& function) { return ChainBuilder(function).find(); }

}  // namespace wavehone::passes
