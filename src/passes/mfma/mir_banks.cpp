// %1:areg_128 = COPY %0:vreg_128
// %2:areg_128 = V_MFMA_e64 %a, %b, %1    =>   %2:vreg_128 = V_MFMA_vgprcd_e64 %a, %b, %0
// %3:vgpr_32 = COPY %2.sub0                   %4:vgpr_32 = V_MUL_F32_e32 %c, %2.sub0
// %4:vgpr_32 = V_MUL_F32_e32 %c, %3
#include "passes/mfma/mir_banks.h"

#include <algorithm>
#include <ranges>

#include "ir/editor.h"
#include "ir/encoding/select.h"
#include "mc/register_classes.h"
#include "passes/fold/copy_propagation.h"
#include "passes/fold/fold_operand.h"
#include "passes/mfma/mir_pressure.h"
#include "regalloc/allocator.h"

namespace wavehone::passes {
namespace {

using ir::Instruction;
using ir::Operand;
using ir::Position;
using mc::Bank;
using mc::Register;

bool differ(Bank left, Bank right) {
  return regalloc::Banks{left, right} == regalloc::Banks{Bank::vgpr, Bank::agpr};
}

class BankSelector {
 public:
  BankSelector(const ir::Function& function, const analysis::LoopInfo& loops, const Chains& chains)
      : function_(function), chains_(chains.chains), loops_(loops) {
    for (std::uint32_t id = 0; id < function.virtual_classes.size(); ++id)
      banks_.push_back(function.virtual_register(id).bank);
    // Where a class leaves the bank open, the allocator follows the MFMA.
    for (const Chain& chain : chains_) {
      for (const std::uint32_t id : chain.registers) {
        if (banks_[id] == Bank::vector) banks_[id] = form_of(chain);
      }
    }
    for (const Chain& chain : chains_) add_moves(chain);
    if (!moves_.empty()) pressure_.emplace(function, loops, chains.copy_edges);
  }

  /// By virtual id. Nothing if no chain moves.
  std::optional<std::vector<Bank>> choose(Remarks& remarks) && {
    bool has_moved = false;
    for (const bool is_second_choice : {false, true}) {
      for (const Bank bank : {Bank::vgpr, Bank::agpr})
        has_moved = make_moves(bank, is_second_choice) || has_moved;
    }
    for (const Chain& chain : chains_) {
      if (cost_of(chain, banks_) == 0) continue;
      const bool lacks_room =
          std::ranges::any_of(moves_, [&](const Move& each) { return each.chain == &chain; });
      remarks.miss("mfma", function_, chain.first_mfma,
                   lacks_room ? "copies stay: the other bank has too few registers"
                              : "copies stay: their other ends cannot change banks");
    }
    return has_moved ? std::optional(std::move(banks_)) : std::nullopt;
  }

 private:
  struct Move {
    const Chain* chain = nullptr;
    Bank bank = Bank::vgpr;
    std::uint64_t gain = 0;
    bool is_second_choice = false;
  };

  [[nodiscard]] Bank form_of(const Chain& chain) const {
    return function_[chain.first_mfma].operands[0].reg().bank;
  }

  static void assign(const Chain& chain, Bank bank, std::vector<Bank>& banks) {
    for (const std::uint32_t id : chain.registers) banks[id] = bank;
  }

  [[nodiscard]] std::uint64_t cost_of(const Chain& chain, std::span<const Bank> banks) const {
    const auto bank_of = [&](Register end) {
      return end.is_virtual() ? banks[end.virtual_id] : end.bank;
    };
    std::uint64_t cost = 0;
    for (const CopyEdge& each : chain.copy_edges) {
      if (differ(bank_of(each.to), bank_of(each.from)))
        cost += each.to.dwords() * regalloc::weight_at(loops_.depth(each.at.block));
    }
    return cost;
  }

  /// On equal gain, the MFMA's current bank comes first.
  void add_moves(const Chain& chain) {
    if (trial_.empty()) trial_ = banks_;
    const std::uint64_t cost = cost_of(chain, banks_);
    const auto move_to = [&](Bank bank) {
      assign(chain, bank, trial_);
      return Move{&chain, bank, cost - std::min(cost, cost_of(chain, trial_))};
    };
    Move first = move_to(Bank::vgpr);
    Move second = move_to(Bank::agpr);
    if (second.gain > first.gain || (second.gain == first.gain && form_of(chain) == Bank::agpr))
      std::swap(first, second);
    second.is_second_choice = true;
    for (const Move& each : {first, second}) {
      if (each.gain != 0) moves_.push_back(each);
    }
  }

  /// Makes as many moves as fit the register limits, the best first. Returns whether it made any.
  bool make_moves(Bank bank, bool is_second_choice) {
    std::vector<Move> moves;
    std::ranges::copy_if(moves_, std::back_inserter(moves), [&](const Move& each) {
      return each.bank == bank && each.is_second_choice == is_second_choice;
    });
    if (moves.empty()) return false;
    std::ranges::sort(moves, {},
                      [](const Move& each) { return std::pair(~each.gain, each.chain); });
    const isa::RegisterCounts before = pressure_->peaks(banks_);
    const isa::RegisterCounts limits = function_.register_limits;
    const auto fits_up_to = [&](const Move& last) {
      trial_ = banks_;
      for (const Move& each : std::span<const Move>(moves.data(), &last + 1))
        assign(*each.chain, bank, trial_);
      const isa::RegisterCounts after = pressure_->peaks(trial_);
      return after.vgprs <= std::max(limits.vgprs, before.vgprs) &&
             after.agprs <= std::max(limits.agprs, before.agprs);
    };
    if (!fits_up_to(moves.back()))
      moves.erase(std::ranges::partition_point(moves, fits_up_to), moves.end());

    std::vector<bool> has_moved(chains_.size());
    const auto index_of = [&](const Move& move) {
      return static_cast<std::size_t>(move.chain - chains_.data());
    };
    for (const Move& each : moves) {
      assign(*each.chain, bank, banks_);
      has_moved[index_of(each)] = true;
    }
    std::erase_if(moves_, [&](const Move& each) {
      return has_moved[index_of(each)] && each.is_second_choice >= is_second_choice;
    });
    return !moves.empty();
  }

  const ir::Function& function_;
  std::span<const Chain> chains_;
  const analysis::LoopInfo& loops_;
  std::vector<Bank> banks_;  ///< by virtual id
  std::vector<Bank> trial_;
  std::vector<Move> moves_;  ///< not made yet
  std::optional<VirtualPressure> pressure_;
};

/// Gives the instruction its registers' new banks. Returns false if it has no form for them.
bool rewrite(ir::Editor& editor, Position at, std::span<const Bank> banks) {
  const ir::Function& function = editor.function();
  const Instruction& instruction = function[at];
  bool has_moved = false;
  for (std::size_t index = 0; index < instruction.operands.size(); ++index) {
    const Operand operand = instruction.operands[index];
    if (!operand.is_register() || !operand.reg().is_virtual()) continue;
    Register value = operand.reg();
    if (!differ(std::exchange(value.bank, banks[value.virtual_id]), banks[value.virtual_id]))
      continue;
    editor.set_operand(at, index, {Operand::of(value), operand.flags});
    has_moved = true;
  }
  if (!has_moved || is_bank_neutral(*instruction.opcode)) return true;
  ir::Operands operands = llvm::to_vector<16>(instruction.explicit_operands());
  std::optional<Instruction> moved =
      regalloc::is_vector_copy(instruction, *function.isa)
          ? make_copy(operands[0], operands[1], function)
          : ir::in_any_bank_form(*instruction.opcode, operands, function);
  if (moved) editor.replace(at, std::move(*moved));
  return moved.has_value();
}

/// Whether every reader of the copy at `at` could read its source instead.
bool is_redundant(Position at, const ir::Function& function,
                  const analysis::VirtualRegisters& virtuals) {
  if (function[at].opcode->generic != isa::Generic::copy) return false;
  const Register to = function[at].operands[0].reg();
  const Operand& from = function[at].operands[1];
  if (virtuals.only_definition(to) != at || to != function.virtual_register(to.virtual_id) ||
      !virtuals.only_definition(from.reg()) || from.flags.has(ir::OperandFlag::undef))
    return false;
  return mc::contains_part(function.virtual_classes[to.virtual_id].value(),
                           function.virtual_classes[from.reg().virtual_id].value(), from.reg()) &&
         std::ranges::none_of(virtuals.uses(to),
                              [&](Position reader) { return function[reader].is_pinned; });
}

/// Removes the copies that went from one bank to the other, and no longer do.
void remove_copies(ir::Function& function, std::span<const CopyEdge> old) {
  const analysis::VirtualRegisters virtuals(function);
  ir::Editor editor(function);
  std::vector<Position> identity_copies;
  std::vector<Register> extended;
  for (const CopyEdge& each : old) {
    if (each.is_phi || !differ(each.to.bank, each.from.bank) ||
        !is_redundant(each.at, function, virtuals))
      continue;
    const Register source = function[each.at].operands[1].reg();
    for (const Position reader : virtuals.uses(each.to)) {
      for (std::size_t index = 0; index < function[reader].operands.size(); ++index) {
        const Operand operand = function[reader].operands[index];
        if (!operand.is_use() || operand.reg().virtual_id != each.to.virtual_id) continue;
        const Register part = same_part(operand.reg(), {}, source);
        editor.set_operand(reader, index, {Operand::of(part), operand.flags});
      }
    }
    identity_copies.push_back(each.at);
    extended.push_back(source);
  }
  editor.erase_all(identity_copies);
  editor.clear_kills(extended);
}

}  // namespace

void choose_virtual_banks(ir::Function& function, Context& context) {
  if (!function.is_ssa() || !function.target().has(isa::Feature::unified_register_file) ||
      !analysis::DefUse::can_describe(function))
    return;
  const Chains chains = find_chains(function);
  if (chains.chains.empty()) return;
  const std::optional<std::vector<Bank>> banks =
      BankSelector(function, context.analyses.get<analysis::LoopInfo>(), chains)
          .choose(context.remarks);
  if (!banks) return;

  ir::Function result = function;
  for (std::uint32_t id = 1; id < banks->size(); ++id) {
    std::optional<mc::ClassId>& own = result.virtual_classes[id];
    if (differ(function.virtual_register(id).bank, (*banks)[id]))
      own = mc::class_in_other_bank(own.value());
  }
  ir::Editor editor(result);
  bool has_forms = true;
  result.for_each_position(
      [&](Position at) { has_forms = has_forms && rewrite(editor, at, *banks); });
  if (!has_forms) return;
  remove_copies(result, chains.copy_edges);
  result.is_renumbered = true;
  function = std::move(result);
}

}  // namespace wavehone::passes
