#include "passes/fold/fold.h"

#include <algorithm>

#include <llvm/ADT/STLExtras.h>

#include "ir/editor.h"
#include "ir/encoding/select.h"
#include "ir/frame.h"
#include "mc/register_classes.h"
#include "passes/dce/dce.h"
#include "passes/fold/copy_propagation.h"
#include "passes/fold/fold_operand.h"

namespace wavehone::passes {
namespace {

using analysis::DefUse;
using ir::Instruction;
using ir::Operand;
using ir::Position;
using mc::Bank;
using mc::Register;

/// MIR's `COPY` and `REG_SEQUENCE`, which have no operand classes.
bool is_generic(const Instruction& instruction) {
  return !instruction.is_pinned &&
         !instruction.opcode->kinds.has({isa::Kind::valu, isa::Kind::salu}) &&
         (is_copy(instruction) || instruction.opcode->generic == isa::Generic::reg_sequence);
}

/// What a sweep did. On SSA MIR one sweep mostly reaches the fixed point.
enum class Outcome : std::uint8_t { unchanged, settled, unsettled };

/// One sweep over a function. No edit moves a definition, so the def-use snapshot stays valid
/// except for its lists of uses.
class Folder {
 public:
  Folder(ir::Function& function, Context& context)
      : editor_(function),
        function_(function),
        remarks_(context.remarks),
        def_use_(context.analyses.get<analysis::DefUse>()) {}

  Outcome run() && {
    function_.for_each_position([&](Position at) {
      if (function_.is_mir()) fold_operands(at);
      simplify(at);
      if (!function_.is_mir() && is_copy(function_[at])) fold_away(at);
    });
    editor_.clear_kills(extended_);
    return outcome_;
  }

 private:
  void replace(Position at, Instruction replacement) {
    for (const Operand& operand : replacement.operands) {
      if (operand.is_use() && operand.reg().is_virtual() && !function_[at].reads(operand.reg()))
        extended_.push_back(operand.reg());
    }
    editor_.replace(at, std::move(replacement));
    outcome_ =
        std::max(outcome_, has_readers_ahead_only(at) ? Outcome::settled : Outcome::unsettled);
  }

  /// Whether this sweep will still visit every instruction that could gain from an edit at `at`.
  [[nodiscard]] bool has_readers_ahead_only(Position at) const {
    if (!function_.is_mir()) return false;
    if (!is_generic(function_[at]) && !is_copy(function_[at])) return true;
    const Register result = function_[at].operands[0].reg();
    const auto is_ahead = [&](Position reader) {
      return at < reader || function_[reader].opcode->generic == isa::Generic::phi;
    };
    return !result.is_virtual() || std::ranges::all_of(*def_use_.uses(at, result), is_ahead);
  }

  void simplify(Position at) {
    std::optional<Instruction> move = simplified(def_use_, at);
    if (!move || (!function_.is_mir() && move->size > function_[at].size)) return;
    // Implicit virtual sources only prolong live ranges, and would hide that this is a copy.
    if (const Instruction& old = function_[at]; !old.extra_operands().empty()) {
      const ir::Operands operands = llvm::to_vector<16>(old.explicit_operands());
      editor_.overwrite(at, Instruction::make(*old.opcode, operands));
    }
    replace(at, std::move(*move));
    outcome_ = Outcome::unsettled;
  }

  /// Never creates a copy between banks, which may need a temporary register.
  [[nodiscard]] std::optional<Instruction> into_generic(const Instruction& user, unsigned index,
                                                        Position at) const {
    const Operand& destination = user.operands[0];
    const Register value = user.operands[index].reg();
    const bool takes_any =
        is_copy(user) && (destination.reg().is_virtual() || !destination.reg().is_scalar() ||
                          destination.reg().end_index() <= mc::named::m0.end_index());
    // The register coalescer moves a constant into a physical register of the same bank.
    const bool takes_constant =
        takes_any && (destination.reg().is_virtual() || destination.reg().bank != value.bank);
    if (const auto constant = takes_constant ? constant_in(def_use_, value, at) : std::nullopt) {
      if (auto move = make_constant_move(destination, *constant, function_)) return move;
      // A literal reaches an AGPR only through its VGPR, so no coalescing is lost.
      if (is_virtual_in(destination, Bank::agpr) && value.bank == Bank::vgpr && value.halves == 2) {
        auto write = ir::make_move(*function_.isa, destination, user.operands[index]);
        if (write && ir::is_legal(*write, function_)) return write;
      }
    }
    for (const Operand& each : equivalents_of(def_use_, value, at)) {
      if (each.is_opaque()) {
        if (auto move = takes_constant ? make_copy(destination, each, function_) : std::nullopt)
          return move;
        continue;
      }
      const Bank bank = each.reg().bank;
      const Bank to = destination.reg().bank;
      // In a sequence, copies within a bank are the register coalescer's to remove.
      if (!is_copy(user) && (bank != to || bank == value.bank)) continue;
      const bool stays_vector =
          each.reg().is_vector() && (to == Bank::vector || value.bank == Bank::vector);
      const bool takes_sgprs =
          to == Bank::vgpr || (to != Bank::sgpr && destination.reg().is_virtual() &&
                               function_.target().has(isa::Feature::unified_register_file));
      const bool is_direct =
          bank == value.bank || bank == to || (takes_any && (takes_sgprs || stays_vector));
      if (!is_direct) continue;
      Instruction changed = user;
      changed.operands.set(index, each);
      return changed;
    }
    return {};
  }

  /// Constrains the class of a virtual register to fit the operand.
  std::optional<Instruction> with_narrower_class(const Instruction& user, unsigned index,
                                                 Register source) {
    const std::optional<mc::ClassId> wanted = user.opcode->slots[index].registers;
    std::optional<mc::ClassId>& current = function_.virtual_classes[source.virtual_id];
    const auto narrower = wanted && source.bank != Bank::vector
                              ? mc::narrow(*current, source, *wanted)
                              : std::nullopt;
    if (!narrower || narrower == current) return {};
    const std::optional<mc::ClassId> wider = std::exchange(current, narrower);
    std::optional<Instruction> changed = with_operand(user, index, Operand::of(source), function_);
    if (changed) {
      outcome_ = Outcome::unsettled;
    } else {
      current = wider;
    }
    return changed;
  }

  /// A 16-bit source names a whole SGPR, and reads its low half.
  [[nodiscard]] Operand as_source(const Operand& value) const {
    if (!is_virtual_in(value, Bank::sgpr) || value.reg().halves != 1) return value;
    const Register dword = value.reg().element(0);
    const bool is_low_half = dword.first_half == value.reg().first_half &&
                             function_.virtual_register(dword.virtual_id).covers(dword);
    return is_low_half ? Operand(Operand::of(dword), value.flags) : value;
  }

  /// `user`, which stands at `at`, without the copy that its operand `index` reads.
  std::optional<Instruction> folded(const Instruction& user, unsigned index, Position at) {
    if (is_generic(user)) return into_generic(user, index, at);
    const Register value = user.operands[index].reg();
    if (const auto constant = constant_in(def_use_, value, at)) {
      if (auto changed = with_constant(user, index, *constant, function_)) return changed;
    }
    for (const Operand& each : equivalents_of(def_use_, value, at)) {
      std::optional<Instruction> changed = with_operand(user, index, as_source(each), function_);
      if (!changed && ir::is_frame_index(each, function_)) {
        const bool is_only_use = def_use_.uses(at, value)->size() == 1;
        changed = with_frame_index(user, index, each, is_only_use, function_);
      }
      if (!changed && each.is_register() && each.reg().is_virtual())
        changed = with_narrower_class(user, index, each.reg());
      if (changed) return changed;
    }
    return {};
  }

  bool fold_operand(Position at, unsigned index) {
    const Operand& operand = function_[at].operands[index];
    if (!operand.is_use() || !operand.reg().is_virtual() ||
        operand.flags.has(ir::OperandFlag::undef))
      return false;
    std::optional<Instruction> changed = folded(function_[at], index, at);
    if (changed) replace(at, std::move(*changed));
    return changed.has_value();
  }

  /// Before allocation each fold is independent. A fold may reorder the operands, so all are tried
  /// again. A tied addend comes first: a constant there also frees the destination.
  void fold_operands(Position at) {
    constexpr unsigned max_folds = 16;
    const Instruction& user = function_[at];
    for (unsigned index = 1; index < user.operands.size() && is_generic(user); ++index) {
      for (unsigned folds = 0; folds < max_folds && is_generic(user); ++folds) {
        if (!fold_operand(at, index)) break;
      }
    }
    if (is_generic(user)) return;
    if (!takes_folded_operands(user)) return;
    const std::optional<unsigned> addend = user.opcode->slot_of(mc::Role::src2);
    if (addend && user.opcode->slots[*addend].tied_to) fold_operand(at, *addend);
    const auto folds = [&](auto source) { return fold_operand(at, source.second); };
    for (unsigned count = 0; count < max_folds; ++count) {
      if (std::ranges::none_of(sources_by_age(at), folds)) break;
    }
  }

  /// The definition and the slot of each virtual source at `at`. Where sources compete for the
  /// constant bus, folding the oldest ends the longest live range.
  [[nodiscard]] SmallVector<std::pair<Position, unsigned>, 4> sources_by_age(Position at) const {
    SmallVector<std::pair<Position, unsigned>, 4> sources;
    for (const auto [index, operand] : llvm::enumerate(function_[at].explicit_operands())) {
      if (!operand.is_use() || !operand.reg().is_virtual()) continue;
      if (const std::optional<Position> definition = def_use_.definition(operand.reg(), at))
        sources.emplace_back(*definition, index);
    }
    std::ranges::sort(sources);
    return sources;
  }

  /// The instruction at `at` as it would be if it did not read `value`.
  std::optional<Instruction> without(Register value, Position at) {
    Instruction user = function_[at];
    const auto reads_it = [&](const Operand& each) {
      return each.is_use() && each.overlaps(value);
    };
    for (std::size_t tries = user.opcode->slots.size(); user.reads(value); --tries) {
      const std::span<const Operand> operands = user.explicit_operands();
      const auto index =
          static_cast<unsigned>(std::ranges::find_if(operands, reads_it) - operands.begin());
      if (tries == 0 || index == operands.size() || !takes_folded_operands(user)) return {};
      std::optional<Instruction> changed = folded(user, index, at);
      if (!changed) return {};
      user = std::move(*changed);
    }
    return user;
  }

  /// In machine code a copy is folded into all of its uses or none, and only if neither the
  /// function nor any loop grows.
  void fold_away(Position copy) {
    constexpr std::size_t max_readers = 32;
    const Register value = function_[copy].operands[0].reg();
    const bool is_plain = !value.is_scalar() || value.end_index() <= mc::named::sgpr_count;
    const auto uses = is_plain ? def_use_.uses(copy, value) : std::nullopt;
    if (!uses || uses->size() > max_readers) return;
    std::vector<std::pair<Position, Instruction>> edits;
    int growth = -function_[copy].size;
    for (const Position reader : *uses) {
      if (!function_[reader].reads(value)) continue;
      std::optional<Instruction> changed = reader == copy ? std::nullopt : without(value, reader);
      const int added = changed ? changed->size - function_[reader].size : 0;
      growth += added;
      if (!changed || growth > 0 || (added > 0 && def_use_.leaves_loop(reader, copy))) {
        if (!remarks_.are_wanted()) return;
        remarks_.miss("fold", function_, copy,
                      changed ? "not folded: the code would grow" : reason(value, copy, reader),
                      reader);
        return;
      }
      edits.emplace_back(reader, std::move(*changed));
    }
    for (auto& [reader, changed] : edits) replace(reader, std::move(changed));
  }

  [[nodiscard]] std::string reason(Register value, Position copy, Position reader) const {
    const Operand& source = function_[copy].operands[1];
    if (def_use_.last_write(value, reader) != copy)
      return "not folded: other values reach its reader too";
    if (!def_use_.definition(value, reader))
      return "not folded: it may not have written every lane of its reader";
    if (source.is_register() && !def_use_.is_unclobbered(source.reg(), copy, reader))
      return "not folded: its source changes before its reader";
    return "not folded: no encoding takes its source in its reader";
  }

  ir::Editor editor_;
  ir::Function& function_;
  Remarks& remarks_;
  const DefUse& def_use_;
  std::vector<Register> extended_;  ///< virtual registers with a new reader
  Outcome outcome_ = Outcome::unchanged;
};

}  // namespace

void fold(ir::Function& function, Context& context) {
  constexpr unsigned max_rounds = 4;
  if (!DefUse::can_describe(function)) return;
  for (unsigned round = 0; round < max_rounds; ++round) {
    const Outcome outcome = Folder(function, context).run();
    if (outcome != Outcome::unchanged) remove_dead_copies(function, context.analyses);
    const bool has_folded_modifiers = fold_output_modifiers(function, context.analyses);
    const bool has_promoted = function.is_mir() && promote_to_agprs(function);
    if (outcome != Outcome::unsettled && !has_folded_modifiers && !has_promoted) break;
    if (round + 1 == max_rounds) context.needs_another_round = true;
  }
  if (!function.is_mir()) return;
  if (assemble_in_agprs(function, context.analyses)) remove_dead_copies(function, context.analyses);
  compute_addresses_in_vgprs(function, context.analyses);
  if (function.is_ssa()) remove_repeated_m0_writes(function, context.analyses);
  shorten_carries(function, context.analyses);
}

}  // namespace wavehone::passes
