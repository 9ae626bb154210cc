#include "passes/dpp/combine.h"

#include <algorithm>

#include "ir/encoding/codec.h"
#include "ir/encoding/dpp_encodings.h"
#include "ir/encoding/select.h"
#include "ir/vopd.h"
#include "isa/dpp.h"
#include "isa/dpp_forms.h"
#include "passes/fold/copy_propagation.h"

namespace wavehone::passes {
namespace {

using analysis::DefUse;
using ir::Alu;
using ir::Instruction;
using ir::Modifier;
using ir::Operand;
using ir::OperandFlag;
using mc::Register;

bool is_high_half(const Operand& operand) {
  return operand.is_register() && operand.reg().first_half % 2 != 0;
}

/// DPP wants op_sel all 0, the destination's bit included, and op_sel_hi all 1.
bool has_plain_halves(const Alu& alu) {
  const bool has_op_sel = alu.operation->slot_of(ir::Role::op_sel).has_value();
  const auto is_plain = [&](const ir::Source& source) {
    return !is_high_half(source.value) &&
           !(has_op_sel && source.modifiers.has(Modifier::high_half)) &&
           (!alu.operation->is(ir::Flag::vop3p) || source.modifiers.has(Modifier::high_from_high));
  };
  return !alu.writes_high_half && !(alu.destination && is_high_half(*alu.destination)) &&
         std::ranges::all_of(alu.sources, is_plain);
}

bool has_modifiers(const Alu& alu) {
  return alu.clamp || alu.output_modifier != 0 ||
         std::ranges::any_of(alu.sources, [](const auto& each) { return !each.modifiers.empty(); });
}

/// MIR may hold an opcode that its target lacks. Machine code must decode again, and LLVM's decoder
/// loses a bit of the DPP control of `v_fma_mixlo_f16` and `v_fma_mixhi_f16`.
bool can_be_written(const Instruction& instruction, const ir::Function& function) {
  if (function.is_mir()) return instruction.opcode->real.has_value();
  const std::optional<Bytes> code = ir::encode(instruction, *function.isa);
  ir::Decoder decoder(*function.isa);
  const Instruction* again = code ? decoder.decode(*code) : nullptr;
  return again != nullptr && !again->is_pinned;
}

/// Whether `first` may run before `second`, where both used to read before either wrote.
bool may_precede(const Instruction& first, const Instruction& second) {
  return !second.reads(first.operands[0].reg());
}

/// Whether `user` may move up past `other`. It must not pass a wait, which may be for its source.
bool may_overtake(const Instruction& user, const Instruction& other, const ir::Function& function) {
  if (other.opcode->has(isa::Trait::is_nop) || other.opcode->has(isa::Trait::delays)) return true;
  const auto is_plain = [&](const Instruction& part) {
    return Alu::of(part, *function.isa) && !ir::clobbers_all_registers(part);
  };
  bool is_independent = std::ranges::all_of(ir::split_vopd(other, function), is_plain);
  ir::for_each_write(other, [&](Register each) {
    is_independent = is_independent && !user.reads(each) && !user.writes(each);
  });
  ir::for_each_write(user,
                     [&](Register each) { is_independent = is_independent && !other.reads(each); });
  return is_independent;
}

class Combiner {
 public:
  Combiner(const DppMove& move, const DppUse& use, const DefUse& def_use)
      : move_(move), use_(use), def_use_(def_use), function_(def_use.function()) {}

  [[nodiscard]] OrMissed<CombinedUser> run() const {
    std::vector<Instruction> parts = ir::split_vopd(function_[use_.at], function_);
    if (!parts.front().reads(use_.value)) std::ranges::reverse(parts);
    const Instruction& user = parts.front();
    const Instruction* partner = parts.size() == 2 ? &parts.back() : nullptr;
    if (partner != nullptr && partner->reads(use_.value)) return refuse("its user reads it twice");

    OrMissed<CombinedUser> result = combined(user);
    const CombinedUser* found = std::get_if<CombinedUser>(&result);
    if (found == nullptr) return result;
    // If the move overwrites its own source, erasing the move also erases that write.
    const Register source = move_.source.reg();
    if (source != move_.result && !def_use_.is_unclobbered(source, move_.at, use_.at)) {
      return hoisted(*found, user, partner);
    }
    return partner != nullptr ? with_partner(*found, *partner) : result;
  }

 private:
  [[nodiscard]] MissedReason refuse(std::string_view reason) const { return {reason, use_.at}; }

  // v_mov_b32_dpp t, a row_shr:1                            v_add_nc_u32_dpp d, a, b row_shr:1
  // v_dual_mov_b32 x, y :: v_dual_add_nc_u32 d, t, b   =>   v_mov_b32        x, y
  [[nodiscard]] OrMissed<CombinedUser> with_partner(CombinedUser result,
                                                    const Instruction& partner) const {
    std::vector<Instruction>& code = result.instructions;
    const auto may_follow = [&](const Instruction& each) { return may_precede(partner, each); };
    if (may_precede(code.back(), partner)) {
      code.push_back(partner);
    } else if (std::ranges::all_of(code, may_follow)) {
      code.insert(code.begin(), partner);
    } else {
      return refuse("each half of its user overwrites a source of the other");
    }
    return result;
  }

  // v_mov_b32_dpp t, a row_shr:1           v_add_u32_dpp d, a, b row_shr:1
  // v_mov_b32     a, 0                =>   v_mov_b32     a, 0
  // v_add_u32     d, t, b
  [[nodiscard]] OrMissed<CombinedUser> hoisted(CombinedUser result, const Instruction& user,
                                               const Instruction* partner) const {
    // In MIR, the flags of every register on the way would go stale.
    bool may_move = !function_.is_mir() && !move_.second && move_.at.block == use_.at.block &&
                    (partner == nullptr || may_precede(user, *partner));
    for (ir::Position at = move_.at; may_move && ++at.index < use_.at.index;) {
      may_move = !function_[at].reads(move_.result) && may_overtake(user, function_[at], function_);
    }
    if (!may_move) {
      return MissedReason{"its source is overwritten",
                          def_use_.last_write(move_.source.reg(), use_.at)};
    }
    std::swap(result.instructions, result.hoisted);
    if (partner != nullptr) result.instructions.push_back(*partner);
    return result;
  }

  // v_mov_b32_dpp t, a row_shr:1      =>   v_add_u32_dpp d, a, b row_shr:1
  // v_add_u32     d, t, b
  [[nodiscard]] OrMissed<CombinedUser> combined(const Instruction& user) const {
    std::optional<Alu> alu = Alu::of(user, *function_.isa);
    if (!alu && isa::selects_byte(*user.opcode)) return with_byte_select(user);
    if (!alu || !user.opcode->is_vector_alu()) return refuse("its user has no DPP form");
    if (alu->dpp) return refuse("its user has a DPP control of its own");
    if (user.writes(mc::named::exec)) return refuse("its user writes EXEC");
    if (!has_plain_halves(*alu)) return refuse("its user selects halves");

    // A 16-bit result leaves the other half of its register as it was.
    const bool keeps_half = alu->destination && alu->destination->overlaps(use_.value) &&
                            alu->destination->reg().halves == 1;
    if (keeps_half || reads_twice(user))
      return refuse("its user reads it twice, or keeps a part of it");
    if (!is_first_source(*alu)) alu = alu->commuted(*function_.isa);
    if (!alu || !is_first_source(*alu)) return refuse("only src0 can be permuted");

    alu->sources[0].value = permuted_source(alu->sources[0].value);
    if (has_value_in_every_lane()) {
      alu->dpp = writing_every_lane(alu->destination, user);
      return encoded(*alu, {});
    }
    alu->dpp = move_.dpp;
    return keeping_second_source(*alu);
  }

  /// An `Alu` has no place for the byte that a conversion of an 8-bit float selects.
  [[nodiscard]] OrMissed<CombinedUser> with_byte_select(const Instruction& user) const {
    const unsigned slot = user.opcode->slot_of(ir::Role::src0).value();
    const Operand& source = user.operands[slot];
    if (user.is_pinned || !user.opcode->is_long() || !user.operands[0].is_register())
      return refuse("its user has no DPP form");
    if (user.opcode->is(ir::Flag::dpp)) return refuse("its user has a DPP control of its own");
    if (reads_twice(user)) return refuse("its user reads it twice, or keeps a part of it");
    if (!source.is_register() || !use_.value.covers(source.reg()))
      return refuse("only src0 can be permuted");
    if (!has_value_in_every_lane())
      return refuse("some lanes keep an old value that is not its user's identity");

    Instruction plain = user;
    plain.operands.set(slot, permuted_source(source));
    auto result = ir::with_dpp(plain, writing_every_lane(user.operands[0], user), function_);
    if (result && move_.selectors) result = ir::with_dpp8(*result, *move_.selectors, function_);
    return replacing_user(std::move(result), {});
  }

  [[nodiscard]] bool reads_twice(const Instruction& user) const {
    unsigned reads = 0;
    ir::for_each_read(user, [&](Register each) { reads += each.overlaps(use_.value) ? 1 : 0; });
    return reads > 1;
  }

  /// The part of the move's source that `operand` is of its result.
  [[nodiscard]] Operand permuted_source(const Operand& operand) const {
    Operand source(Operand::of(same_part(operand.reg(), use_.value, move_.source.reg())),
                   move_.source.flags);
    source.flags.remove(OperandFlag::kill);
    return source;
  }

  /// Whether each lane of the move's result has its source lane's value, or else 0.
  [[nodiscard]] bool has_value_in_every_lane() const {
    const bool fills_with_zero = move_.dpp.bound_control || move_.old_constant == 0;
    return move_.has_full_masks() && (fills_with_zero || !move_.may_lack_source);
  }

  [[nodiscard]] bool is_first_source(const Alu& alu) const {
    return !alu.sources.empty() && alu.sources[0].value.is_register() &&
           use_.value.covers(alu.sources[0].value.reg());
  }

  /// A lane without a source has 0 in the move's result, and `bound_ctrl` gives the user the same.
  [[nodiscard]] ir::Dpp writing_every_lane(const std::optional<Operand>& destination,
                                           const Instruction& user) const {
    ir::Dpp dpp = move_.dpp;
    dpp.bound_control = true;
    dpp.old.reset();
    if (destination && function_.is_mir()) {
      dpp.old = {Operand::of(placeholder_old(destination->reg())), destination->flags};
      dpp.old->flags.remove({OperandFlag::dead, OperandFlag::early_clobber});
      dpp.old->flags.set(OperandFlag::undef, !user.reads(dpp.old->reg()));
    }
    return dpp;
  }

  /// MIR needs an old value even if no lane keeps it, and an undefined value costs no copy. The
  /// result of the move is about to become undefined.
  [[nodiscard]] Register placeholder_old(Register destination) const {
    if (!destination.is_virtual() || destination.halves > move_.result.halves) return destination;
    const Operand& old = *move_.dpp.old;
    const std::optional<ir::Position> at = def_use_.definition(old.reg(), move_.at);
    const bool is_undefined = at ? function_[*at].opcode->has(isa::Trait::is_copy_like) &&
                                       !copied_from(function_[*at], old.reg())
                                 : old.flags.has(OperandFlag::undef);
    Register placeholder = is_undefined ? old.reg() : move_.result;
    placeholder.halves = destination.halves;
    return placeholder;
  }

  /// Where the move leaves the operation's identity, the user's result is its src1. The combined
  /// instruction does not write those lanes, so src1 must be its old value.
  [[nodiscard]] OrMissed<CombinedUser> keeping_second_source(Alu alu) const {
    const std::optional<std::uint32_t> identity = isa::identity_of(*alu.operation);
    if (!identity || move_.old_constant != identity || has_modifiers(alu)) {
      return refuse("some lanes keep an old value that is not its user's identity");
    }
    if (move_.dpp.bound_control && move_.may_lack_source && identity != 0) {
      return refuse("bound_ctrl gives some lanes 0, which is not its user's identity");
    }
    if (alu.lane_mask && !def_use_.is_dead(use_.at, alu.lane_mask->reg())) {
      return refuse("its user's carry is read, and some lanes would not write it");
    }
    Operand kept = alu.sources[1].value;
    if (!kept.is_register() || !kept.reg().is_vector()) {
      return refuse("some lanes must keep its user's other source, which is not a VGPR");
    }
    kept.flags.remove(OperandFlag::kill);
    alu.dpp->bound_control = false;
    alu.dpp->old = kept;
    const bool is_in_place = kept.reg().is_virtual() || alu.destination->is(kept.reg());
    return is_in_place ? encoded(alu, {}) : after_copy(alu);
  }

  // v_mov_b32     t, -1
  // v_mov_b32_dpp t, a row_shr:1      =>   v_mov_b32     d, b
  // v_and_b32     d, t, b                  v_and_b32_dpp d, a, b row_shr:1
  [[nodiscard]] OrMissed<CombinedUser> after_copy(Alu alu) const {
    const Alu copy{.operation = function_[move_.at].opcode,
                   .destination = alu.destination,
                   .sources = {alu.sources[1]}};
    const std::optional<Instruction> first = ir::smallest_encoding(copy, function_);
    if (!first || function_.is_mir() || alu.sources[0].value.overlaps(alu.destination->reg())) {
      return refuse("some lanes must keep its user's other source, which is not its destination");
    }
    alu.dpp->old.reset();
    return encoded(alu, first);
  }

  [[nodiscard]] OrMissed<CombinedUser> encoded(const Alu& alu,
                                               const std::optional<Instruction>& copy) const {
    if (move_.selectors)
      return replacing_user(ir::smallest_dpp8_encoding(alu, *move_.selectors, function_), copy);
    std::optional<Instruction> instruction = with_mask_in_vcc(alu);
    if (!instruction) instruction = ir::smallest_encoding(alu, function_);
    return replacing_user(std::move(instruction), copy);
  }

  /// A virtual carry that nothing reads can go to a free VCC, as the short encoding requires.
  [[nodiscard]] std::optional<Instruction> with_mask_in_vcc(Alu alu) const {
    const Register vcc = function_.target().lane_mask(mc::named::vcc);
    if (!alu.lane_mask || !is_virtual_in(*alu.lane_mask, mc::Bank::sgpr) ||
        !def_use_.is_dead(use_.at, alu.lane_mask->reg()) || !def_use_.is_dead(use_.at, vcc))
      return {};
    alu.lane_mask = Operand::of(vcc);
    std::optional<Instruction> instruction = ir::smallest_encoding(alu, function_);
    return instruction && !instruction->opcode->is_long() ? instruction : std::nullopt;
  }

  [[nodiscard]] OrMissed<CombinedUser> replacing_user(
      std::optional<Instruction> instruction, const std::optional<Instruction>& copy) const {
    if (!instruction || !can_be_written(*instruction, function_)) {
      return refuse("no DPP encoding takes its user's operation and operands");
    }
    CombinedUser user{.at = use_.at, .needs_copy = copy.has_value()};
    if (copy) user.instructions.push_back(*copy);
    user.instructions.push_back(std::move(*instruction));
    return user;
  }

  const DppMove& move_;
  const DppUse& use_;
  const DefUse& def_use_;
  const ir::Function& function_;
};

}  // namespace

OrMissed<CombinedUser> combine(const DppMove& move, const DppUse& use, const DefUse& def_use) {
  return Combiner(move, use, def_use).run();
}

}  // namespace wavehone::passes
