#include "prover/semantics/uninterpreted.h"

#include <algorithm>
#include <bit>

#include "mc/inline_constants.h"
#include "mc/register_classes.h"
#include "prover/semantics/dpp.h"
#include "prover/semantics/hidden_state.h"
#include "prover/semantics/sources.h"
#include "prover/terms/bit_fields.h"
#include "prover/terms/simplify.h"
#include "support/text.h"

namespace wavehone::prover {
namespace {

using isa::Flag;
using isa::Kind;
using isa::Role;
namespace named = mc::named;

/// Field names for `field_term` that no operand slot uses.
enum Marker : unsigned {
  result_shape = 256,
  register_number,
  null_register,
  extra_field,
  entry_lanes_only,
  vgpr_msbs
};

bool is_own(const isa::Opcode& opcode, const ir::Operand& implicit) {
  const auto& own = implicit.is_definition() ? opcode.implicit_definitions : opcode.implicit_uses;
  return implicit.is_register() && std::ranges::count(own, implicit.reg()) != 0;
}

/// An image load with a status dword may leave its other results unwritten.
bool may_skip_results(const ir::Instruction& instruction) {
  if (!instruction.opcode->is_image() || !instruction.operands[0].is_definition()) return false;
  const std::string_view name = instruction.opcode->name;
  const bool gives_four =
      contains(name, "GATHER4") || contains(name, "MSAA") || contains(name, "BVH");
  const int channels = std::popcount(static_cast<unsigned>(instruction.field(Role::dmask)));
  return static_cast<int>(instruction.operands[0].reg().dwords()) > (gives_four ? 4 : channels);
}

/// In MIR, a scratch access means the same with its address in an SGPR as in a VGPR. The hardware
/// has errata for negative offsets.
std::optional<std::string> with_vector_address(const ir::Instruction& instruction,
                                               const ir::Function& function) {
  const bool is_plain_scratch = function.is_mir() && instruction.opcode->is(Flag::scratch) &&
                                instruction.field(Role::offset) >= 0;
  return is_plain_scratch ? replace_first(instruction.opcode->name, "_SADDR", "") : std::nullopt;
}

}  // namespace

void Uninterpreted::add_register(const ir::Operand& operand, Mask lanes) {
  const mc::Register reg = operand.reg();
  if (named::null.overlaps(reg)) {  // in an address it means "none", not 0
    inputs_.push_back({field_term(terms_, null_register, 0)});
    return;
  }
  unsigned dword = 0;
  for (const Term word : state_.read_exactly(operand, reg.is_scalar() ? Mask::all : lanes)) {
    inputs_.emplace_back(word, reg.is_scalar() ? Mask::all : lanes, reg.element(dword++));
  }
}

void Uninterpreted::add_constant(unsigned slot, Name user) {
  const ir::Instruction& instruction = state_.instruction();
  const ir::Operand& operand = instruction.operands[slot];
  const bool has_slot = slot < instruction.opcode->slots.size();
  static constexpr mc::OperandInfo no_slot;
  const mc::OperandInfo& shape = has_slot ? instruction.opcode->slots[slot] : no_slot;
  if (shape.is_branch_offset && !state_.function.is_mir()) return;  // the CFG has the target
  if (shape.role == Role::valu_wait || shape.role == Role::memory_wait) return;  // for hazards
  const bool is_setreg_value = slot == 0 && instruction.opcode->kinds.has(Kind::set_register);
  if (operand.is_field() && shape.type == mc::ValueType::none && !is_setreg_value) {
    const std::int64_t number = operand.number() - (shape.role == Role::cache_policy ? hints_ : 0);
    if (!has_slot || number != 0) {
      inputs_.push_back(
          {field_term(terms_, has_slot ? shape.name : unsigned{extra_field}, number)});
    }
    return;
  }
  const unsigned halves = shape.registers ? mc::describe(*shape.registers).halves : 2;
  const unsigned dwords = std::max(1U, halves / 2);
  // An MFMA takes a constant for every element of srcC.
  const unsigned period = instruction.opcode->matrix && mc::width_of(shape.type) >= 32
                              ? mc::width_of(shape.type) / 32
                              : dwords;
  const Words words = state_.deliver(operand, shape.type, period, user);
  for (unsigned dword = 0; dword < dwords; ++dword) inputs_.push_back({words[dword % period]});
}

/// Whether `value` is undefined in the lanes that were inactive on entry.
bool Uninterpreted::is_undefined_outside_entry(Term value) {
  const Mask entry = state_.context.entry_lanes;
  const Terms::Node node = terms_[value];
  if (node.kind == Terms::Kind::select && Mask{node.number} == entry &&
      terms_.argument(value, 1) == Term::undefined)
    return true;
  return terms_.restrict(value, terms_.bdd.complement(entry)) == Term::undefined;
}

/// A matrix instruction ignores EXEC. But where both factors are undefined, so is the product.
Mask Uninterpreted::lanes_accessed(LaneScope lane_scope) {
  if (lane_scope == LaneScope::active) return exec_;
  const Mask entry = state_.context.entry_lanes;
  const ir::Instruction& instruction = state_.instruction();
  if (entry == Mask::all || !instruction.opcode->kinds.has({Kind::mfma, Kind::wmma}))
    return Mask::all;
  for (const Role role : {Role::src0, Role::src1}) {
    const ir::Operand* factor = instruction.find(role);
    if (factor == nullptr || !factor->is_register() || factor->reg().is_virtual()) return Mask::all;
    for (const Term word : state_.read(*factor)) {
      if (!is_undefined_outside_entry(word)) return Mask::all;
    }
  }
  return entry;
}

void Uninterpreted::add_operands(const Semantics& semantics, Name name, bool is_effect) {
  const ir::Instruction& instruction = state_.instruction();
  const isa::Opcode& opcode = *instruction.opcode;
  inputs_.clear();
  exec_ = state_.exec();
  accessed_ = lanes_accessed(semantics.lane_scope);
  next_part_ = 0;
  if (semantics.lane_scope != LaneScope::active && accessed_ != Mask::all)
    inputs_.push_back({field_term(terms_, entry_lanes_only, 0)});
  if (!opcode.is({Flag::salu, Flag::smem}) || instruction.reads(named::exec)) {
    add_register(ir::Operand::of(state_.function.target().lane_mask(named::exec)), Mask::all);
  }
  for (unsigned slot = 0; slot < instruction.operands.size(); ++slot) {
    const ir::Operand& operand = instruction.operands[slot];
    const bool has_slot = slot < opcode.slots.size();
    if (exec_ == Mask::all && fills_unsourced_lanes(opcode, slot)) continue;
    const std::size_t first_input = inputs_.size();
    if (!operand.is_register()) {
      add_constant(slot, name);
    } else if (operand.flags.has(ir::OperandFlag::implicit) &&
               (operand.is(named::exec) || (!is_effect && !is_own(opcode, operand)))) {
      continue;  // on a pure instruction, MIR's extra operands only mark liveness
    } else if (operand.is_definition()) {
      const mc::Register reg = operand.reg();
      inputs_.push_back(
          {field_term(terms_, result_shape, reg.is_scalar() ? -reg.halves : reg.halves)});
    } else if (!has_slot || opcode.slots[slot].role != Role::old || opcode.slots[slot].tied_to ||
               state_.function.is_mir()) {
      add_register(operand, accessed_);
    }
    for (std::size_t index = first_input; has_slot && index < inputs_.size(); ++index)
      inputs_[index].slot = static_cast<std::uint8_t>(slot);
  }
}

/// Adds the inputs that LLVM's operand lists may omit.
void Uninterpreted::add_implicit_inputs() {
  const ir::Instruction& instruction = state_.instruction();
  const isa::Opcode& opcode = *instruction.opcode;
  const ir::SymbolicOperands& symbolic = state_.function.symbolic;
  const bool has_lds_address_in_m0 = opcode.kinds.has(Kind::load_to_lds) &&
                                     !opcode.is({Flag::async_counter, Flag::tensor_counter});
  if (has_lds_address_in_m0 ||
      opcode.kinds.has({Kind::adds_thread_id, Kind::lds_direct_load, Kind::interpolation}) ||
      opcode.is(Flag::gws) || instruction.reads(named::lds_direct)) {
    add_register(ir::Operand::of(named::m0), Mask::all);
  }
  if (opcode.is(Flag::flat) && !opcode.is(Flag::global)) {
    add_register(ir::Operand::of(named::flat_scratch), Mask::all);
  }
  if (state_.context.may_have_stale_vccz && opcode.control == isa::Control::conditional_jump &&
      instruction.reads(named::vcc)) {
    for (const mc::Register each : {vccz_is_stale, stale_vccz})
      add_register(ir::Operand::of(each), Mask::all);
  }
  for (const auto* texts : {&symbolic.targets, &symbolic.unseen}) {
    const auto found = texts->find(instruction.source.offset);
    if (found != texts->end())
      inputs_.push_back({terms_.operation(terms_.name(found->second), {})});
  }
}

/// MIR lists VCC and SCC wherever they are live.
bool Uninterpreted::is_in(RegisterScope scope, mc::Register reg) const {
  if (state_.function.is_mir() && (reg.overlaps(named::vcc) || reg == named::scc)) return false;
  return scope == RegisterScope::all ||
         scope == (reg.is_scalar() ? RegisterScope::scalars : RegisterScope::vectors);
}

void Uninterpreted::add_scope(RegisterScope scope) {
  const StateLayout& cells = state_.context.cells;
  for (unsigned index = 0; index < cells.physical_count(); ++index) {
    const mc::Register reg = cells[index].reg;
    // Other code cannot depend on the value of a stale vccz.
    if (is_in(scope, reg) && reg != stale_vccz)
      inputs_.push_back({state_.cell(reg), Mask::all, reg});
  }
  // Under VGPR indexing M0 holds the index, and says which operands get it.
  if (scope == RegisterScope::vectors) add_register(ir::Operand::of(named::m0), Mask::all);
}

void Uninterpreted::write_result(const ir::Operand& operand, const Outcome& outcome,
                                 LaneScope lane_scope, bool keeps_bits) {
  const mc::Register reg = operand.reg();
  const bool is_scalar = reg.is_scalar();
  const bool is_partial = !is_scalar && !state_.is_ssa(reg);
  Write write{reg, {}, lane_scope == LaneScope::active ? exec_ : Mask::all};
  const Mask outside =
      is_partial && lane_scope == LaneScope::unknown ? terms_.bdd.complement(exec_) : Mask::none;
  const Mask entry = state_.context.entry_lanes;
  const bool may_define_inactive = state_.instruction().opcode->kinds.has(Kind::lane_write);
  for (unsigned dword = 0; dword < reg.dwords(); ++dword) {
    const unsigned part = next_part_++;
    const Term fresh = part < outcome.dwords.size() ? outcome.dwords[part]
                                                    : terms_.part(outcome.event, part, is_scalar);
    const auto mixed_with_old = [&](Mask lanes) {
      const Term old = terms_.restrict(state_.before_write(reg, dword), lanes);
      return terms_.operation(Name::kept, {fresh, old}, is_scalar);
    };
    const Term inside = keeps_bits ? mixed_with_old(is_scalar ? Mask::all : exec_) : fresh;
    Term word = inside;
    if (outside != Mask::none) {
      const bool stays_undefined = entry != Mask::all && !may_define_inactive &&
                                   is_undefined_outside_entry(state_.before_write(reg, dword));
      const Term inactive = stays_undefined
                                ? terms_.select(entry, mixed_with_old(outside), Term::undefined)
                                : mixed_with_old(outside);
      word = terms_.select(exec_, inside, inactive);
    }
    if (is_partial && lane_scope != LaneScope::active)
      word = terms_.select(accessed_, word, Term::undefined);
    write.words.push_back(word);
  }
  state_.write(write);
}

void Uninterpreted::write_results(const Semantics& semantics, const Outcome& outcome,
                                  bool is_effect) {
  const ir::Instruction& instruction = state_.instruction();
  const isa::Opcode& opcode = *instruction.opcode;
  const bool keeps_bits = semantics.keeps_bits || may_skip_results(instruction) ||
                          opcode.other_half == isa::OtherHalf::kept ||
                          opcode.other_half == isa::OtherHalf::unknown;
  for (const ir::Operand& operand : instruction.operands) {
    if (!operand.is_definition()) continue;
    if (!operand.flags.has(ir::OperandFlag::implicit)) {
      write_result(operand, outcome, semantics.lane_scope, keeps_bits);
    } else if (is_own(opcode, operand) ||
               (is_effect && (opcode.is_call || opcode.kinds.has(Kind::inline_assembly)))) {
      write_result(operand, outcome, semantics.lane_scope, false);
    } else if (is_effect) {
      write_result(operand, outcome, semantics.lane_scope, true);  // it may only mark liveness
    }
  }
}

void Uninterpreted::run_pure(const Semantics& semantics) {
  const Name name = semantics.eval == EvalKind::uninterpreted
                        ? semantics.name
                        : terms_.name(state_.instruction().opcode->name);
  hints_ = 0;
  add_operands(semantics, name, false);
  arguments_.clear();
  for (const Input& input : inputs_)
    arguments_.push_back(terms_.restrict(input.value, input.lanes));
  arguments_.push_back(state_.cell(named::mode));
  write_results(semantics, {terms_.operation(name, arguments_)}, false);
}

void Uninterpreted::run_effect(const Semantics& semantics, RegisterScope scope) {
  const ir::Instruction& instruction = state_.instruction();
  const isa::Opcode& opcode = *instruction.opcode;
  const bool is_as_usual = semantics.eval == EvalKind::effect;
  Name name = is_as_usual ? semantics.name : terms_.name(opcode.name);
  if (const auto other = with_vector_address(instruction, state_.function))
    name = terms_.name(*other);
  const EffectKind kind = scope == RegisterScope::none
                              ? effect_kind_of(state_.function, instruction)
                              : EffectKind::fence;
  hints_ = kinds::accesses.has(kind) ? temporal_hints_of(instruction, state_.function.target()) : 0;
  add_operands(semantics, name, true);
  for (Input& input : inputs_) {
    if (semantics.negates_scc && is_as_usual && input.from == named::scc)
      input.value = complement(terms_, input.value);
    const Role role = input.slot ? opcode.slots[*input.slot].role : Role::other;
    if (!semantics.stored_bits.is_whole() && (role == Role::vdata || role == Role::data0))
      input.value =
          extract(terms_, terms_.restrict(input.value, input.lanes), semantics.stored_bits);
  }
  add_implicit_inputs();
  if (scope != RegisterScope::none) {
    add_scope(scope);
    // A dynamic register number is relative to the register that the operand names.
    for (const ir::Operand& operand : instruction.explicit_operands()) {
      if (!operand.is_register() || opcode.is_call) continue;
      const mc::Register reg = operand.reg();
      inputs_.push_back({field_term(terms_, register_number,
                                    reg.is_virtual() ? reg.index() : StateLayout::unit_of(reg))});
    }
  }
  Outcome outcome =
      trace_.record(state_.side, {state_.step, &instruction, name, kind, hints_, inputs_});
  if (semantics.loaded_bits != 32 && outcome.dwords.empty()) {
    const Term loaded = terms_.part(outcome.event, 0, false);
    outcome.dwords = {extract(terms_, loaded, {0, semantics.loaded_bits})};
  }
  if (shows_vgpr_msbs(instruction, state_.function.target())) {
    // Bits that are not known may differ between the two sides.
    const ir::VgprMsbs msbs = instruction.vgpr_msbs;
    const int shown = msbs.known == 0xff ? msbs.bits : -1 - static_cast<int>(state_.side);
    const Term rest = terms_.part(outcome.event, 0, true);
    outcome.dwords = {terms_.operation(name, {rest, field_term(terms_, vgpr_msbs, shown)}, true)};
  }
  write_results(semantics, outcome, true);

  // Only a callee changes EXEC and MODE, and in MIR it restores them.
  const bool keeps_state = state_.function.is_mir() || !opcode.is_call;
  const StateLayout& cells = state_.context.cells;
  for (unsigned index = 0; scope != RegisterScope::none && index < cells.physical_count();
       ++index) {
    const mc::Register reg = cells[index].reg;
    const bool is_state = reg.overlaps(named::exec) || reg == named::mode;
    if (!is_in(scope, reg) || reg == index_enable || reg == vector_skip ||
        (is_state && keeps_state))
      continue;
    state_.set(reg, terms_.part(outcome.event, next_part_++, reg.is_scalar()));
  }
}

void Uninterpreted::leave() {
  inputs_.clear();
  add_scope(RegisterScope::all);
  trace_.record(state_.side,
                {.step = state_.step, .name = terms_.name("leave"), .inputs = inputs_});
}

}  // namespace wavehone::prover
