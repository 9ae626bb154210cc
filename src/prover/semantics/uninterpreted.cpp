#include "prover/semantics/uninterpreted.h"

#include <algorithm>
#include <bit>

#include "mc/inline_constants.h"
#include "mc/register_classes.h"
#include "prover/obligations/pending_loads.h"
#include "prover/semantics/sources.h"
#include "support/text.h"

namespace wavehone::prover {
namespace {

using isa::Flag;
using isa::Kind;
using isa::Role;
namespace named = mc::named;

/// Names for `field_term` that no slot has.
enum Marker : unsigned {
  result_shape = 256,
  register_number,
  null_register,
  extra_field,
  entry_lanes_only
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

}  // namespace

void Unmodelled::add_register(const ir::Operand& operand, Mask lanes) {
  const mc::Register reg = operand.reg();
  if (named::null.overlaps(reg)) {  // in an address it means "none", not 0
    inputs_.push_back({field_term(terms_, null_register, 0)});
    return;
  }
  unsigned dword = 0;
  for (const Term word : machine_.read_exactly(operand, reg.is_scalar() ? Mask::all : lanes)) {
    inputs_.emplace_back(word, reg.is_scalar() ? Mask::all : lanes, reg.element(dword++));
  }
}

void Unmodelled::add_constant(unsigned slot, Name user) {
  const ir::Instruction& instruction = machine_.instruction();
  const ir::Operand& operand = instruction.operands[slot];
  const bool has_slot = slot < instruction.opcode->slots.size();
  static constexpr mc::OperandInfo no_slot;
  const mc::OperandInfo& shape = has_slot ? instruction.opcode->slots[slot] : no_slot;
  if (shape.is_branch_offset && !machine_.function.is_mir())
    return;  // the graph shows where it goes
  if (shape.role == Role::valu_wait || shape.role == Role::memory_wait) return;  // for hazards
  if (operand.is_field() && shape.type == mc::ValueType::none) {
    if (!has_slot || operand.number() != 0) {
      inputs_.push_back(
          {field_term(terms_, has_slot ? shape.name : unsigned{extra_field}, operand.number())});
    }
    return;
  }
  const unsigned halves = shape.registers ? mc::describe(*shape.registers).halves : 2;
  const unsigned dwords = std::max(1U, halves / 2);
  // An MFMA takes a constant for every element of srcC.
  const unsigned period = instruction.opcode->matrix && mc::width_of(shape.type) >= 32
                              ? mc::width_of(shape.type) / 32
                              : dwords;
  const Words words = machine_.deliver(operand, shape.type, period, user);
  for (unsigned dword = 0; dword < dwords; ++dword) inputs_.push_back({words[dword % period]});
}

/// Whether `value` is undefined in the lanes that were inactive on entry.
bool Unmodelled::is_undefined_outside_entry(Term value) {
  const Mask entry = machine_.context.entry_lanes;
  const Terms::Node node = terms_[value];
  if (node.kind == Terms::Kind::select && Mask{node.number} == entry &&
      terms_.argument(value, 1) == Term::undefined)
    return true;
  return terms_.within(value, terms_.masks.complement(entry)) == Term::undefined;
}

/// A matrix instruction ignores EXEC. But where both factors are undefined, so is the product.
Mask Unmodelled::lanes_reached(Reach reach) {
  if (reach == Reach::active) return exec_;
  const Mask entry = machine_.context.entry_lanes;
  const ir::Instruction& instruction = machine_.instruction();
  if (entry == Mask::all || !instruction.opcode->kinds.has({Kind::mfma, Kind::wmma}))
    return Mask::all;
  for (const Role role : {Role::src0, Role::src1}) {
    const ir::Operand* factor = instruction.find(role);
    if (factor == nullptr || !factor->is_register() || factor->reg().is_virtual()) return Mask::all;
    for (const Term word : machine_.read(*factor)) {
      if (!is_undefined_outside_entry(word)) return Mask::all;
    }
  }
  return entry;
}

void Unmodelled::add_operands(const Meaning& meaning, Name name, bool is_effect) {
  const ir::Instruction& instruction = machine_.instruction();
  const isa::Opcode& opcode = *instruction.opcode;
  inputs_.clear();
  exec_ = machine_.exec();
  reached_ = lanes_reached(meaning.reach);
  next_part_ = 0;
  if (meaning.reach != Reach::active && reached_ != Mask::all)
    inputs_.push_back({field_term(terms_, entry_lanes_only, 0)});
  if (!opcode.is({Flag::salu, Flag::smem}) || instruction.reads(named::exec)) {
    add_register(ir::Operand::of(machine_.function.target().lane_mask(named::exec)), Mask::all);
  }
  for (unsigned slot = 0; slot < instruction.operands.size(); ++slot) {
    const ir::Operand& operand = instruction.operands[slot];
    const bool has_slot = slot < opcode.slots.size();
    if (!operand.is_register()) {
      add_constant(slot, name);
    } else if (operand.flags.has(ir::OperandFlag::implicit) &&
               (operand.is(named::exec) || (!is_effect && !is_own(opcode, operand)))) {
      continue;  // on a pure instruction, MIR's extra operands speak only of liveness
    } else if (operand.is_definition()) {
      const mc::Register reg = operand.reg();
      inputs_.push_back(
          {field_term(terms_, result_shape, reg.is_scalar() ? -reg.halves : reg.halves)});
    } else if (!has_slot || opcode.slots[slot].role != Role::old || opcode.slots[slot].tied_to ||
               machine_.function.is_mir()) {
      add_register(operand, reached_);
    }
  }
}

/// What LLVM's operand lists may leave out.
void Unmodelled::add_unnamed_inputs() {
  const ir::Instruction& instruction = machine_.instruction();
  const isa::Opcode& opcode = *instruction.opcode;
  const ir::SymbolicOperands& symbolic = machine_.function.symbolic;
  if (opcode.kinds.has(
          {Kind::load_to_lds, Kind::adds_thread_id, Kind::lds_direct_load, Kind::interpolation}) ||
      opcode.is(Flag::gws) || instruction.reads(named::lds_direct)) {
    add_register(ir::Operand::of(named::m0), Mask::all);
  }
  if (opcode.is(Flag::flat) && !opcode.is(Flag::global)) {
    add_register(ir::Operand::of(named::flat_scratch), Mask::all);
  }
  if (machine_.context.may_have_stale_vccz && opcode.control == isa::Control::conditional_jump &&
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
bool Unmodelled::is_in(Scope scope, mc::Register reg) const {
  if (machine_.function.is_mir() && (reg.overlaps(named::vcc) || reg == named::scc)) return false;
  return scope == Scope::all || scope == (reg.is_scalar() ? Scope::scalars : Scope::vectors);
}

void Unmodelled::add_scope(Scope scope) {
  const Cells& cells = machine_.context.cells;
  for (unsigned index = 0; index < cells.physical_count(); ++index) {
    const mc::Register reg = cells[index].reg;
    // Other code cannot know what a stale vccz shows.
    if (is_in(scope, reg) && reg != stale_vccz)
      inputs_.push_back({machine_.cell(reg), Mask::all, reg});
  }
  // Under VGPR indexing M0 holds the index, and says which operands get it.
  if (scope == Scope::vectors) add_register(ir::Operand::of(named::m0), Mask::all);
}

void Unmodelled::write_result(const ir::Operand& operand, Term event, Reach reach,
                              bool keeps_bits) {
  const mc::Register reg = operand.reg();
  const bool is_scalar = reg.is_scalar();
  const bool is_partial = !is_scalar && !machine_.is_whole(reg);
  Write write{reg, {}, reach == Reach::active ? exec_ : Mask::all};
  const Mask outside =
      is_partial && reach == Reach::unknown ? terms_.masks.complement(exec_) : Mask::none;
  const Mask entry = machine_.context.entry_lanes;
  const bool may_define_inactive = machine_.instruction().opcode->kinds.has(Kind::lane_write);
  for (unsigned dword = 0; dword < reg.dwords(); ++dword) {
    const Term fresh = terms_.part(event, next_part_++, is_scalar);
    const auto mixed_with_old = [&](Mask lanes) {
      const Term old = terms_.within(machine_.before_write(reg, dword), lanes);
      return terms_.operation(Name::kept, {fresh, old}, is_scalar);
    };
    const Term inside = keeps_bits ? mixed_with_old(is_scalar ? Mask::all : exec_) : fresh;
    Term word = inside;
    if (outside != Mask::none) {
      const bool stays_undefined = entry != Mask::all && !may_define_inactive &&
                                   is_undefined_outside_entry(machine_.before_write(reg, dword));
      const Term inactive = stays_undefined
                                ? terms_.select(entry, mixed_with_old(outside), Term::undefined)
                                : mixed_with_old(outside);
      word = terms_.select(exec_, inside, inactive);
    }
    if (is_partial && reach != Reach::active) word = terms_.select(reached_, word, Term::undefined);
    write.words.push_back(word);
  }
  machine_.write(write);
}

void Unmodelled::write_results(const Meaning& meaning, Term event, bool is_effect) {
  const ir::Instruction& instruction = machine_.instruction();
  const isa::Opcode& opcode = *instruction.opcode;
  const bool keeps_bits = meaning.keeps_bits || may_skip_results(instruction) ||
                          opcode.other_half == isa::OtherHalf::kept ||
                          opcode.other_half == isa::OtherHalf::unknown;
  for (const ir::Operand& operand : instruction.operands) {
    if (!operand.is_definition()) continue;
    if (!operand.flags.has(ir::OperandFlag::implicit)) {
      write_result(operand, event, meaning.reach, keeps_bits);
    } else if (is_own(opcode, operand) ||
               (is_effect && (opcode.is_call || opcode.kinds.has(Kind::inline_assembly)))) {
      write_result(operand, event, meaning.reach, false);
    } else if (is_effect) {
      write_result(operand, event, meaning.reach, true);  // it may speak only of liveness
    }
  }
}

void Unmodelled::run_verbatim(const Meaning& meaning) {
  const Name name = meaning.method == Method::verbatim
                        ? meaning.name
                        : terms_.name(machine_.instruction().opcode->name);
  add_operands(meaning, name, false);
  arguments_.clear();
  for (const Input& input : inputs_) arguments_.push_back(terms_.within(input.value, input.lanes));
  arguments_.push_back(machine_.cell(named::mode));
  write_results(meaning, terms_.operation(name, arguments_), false);
}

void Unmodelled::run_effect(const Meaning& meaning, Scope scope) {
  const ir::Instruction& instruction = machine_.instruction();
  const isa::Opcode& opcode = *instruction.opcode;
  const bool is_as_usual = meaning.method == Method::effect;
  const Name name = is_as_usual ? meaning.name : terms_.name(opcode.name);
  add_operands(meaning, name, true);
  add_unnamed_inputs();
  if (scope != Scope::none) {
    add_scope(scope);
    // A dynamic register number counts from the one that is written.
    for (const ir::Operand& operand : instruction.explicit_operands()) {
      if (!operand.is_register() || opcode.is_call) continue;
      const mc::Register reg = operand.reg();
      inputs_.push_back({field_term(terms_, register_number,
                                    reg.is_virtual() ? reg.index() : Cells::place_of(reg))});
    }
  }
  const Term event =
      trace_.enter(machine_.side,
                   {machine_.at, name, inputs_, wait_of(instruction, machine_.function.target())});
  write_results(meaning, event, true);

  // Only a callee changes the wave's state, and in MIR it gives it back as it was.
  const bool keeps_state = machine_.function.is_mir() || !opcode.is_call;
  const Cells& cells = machine_.context.cells;
  for (unsigned index = 0; scope != Scope::none && index < cells.physical_count(); ++index) {
    const mc::Register reg = cells[index].reg;
    const bool is_state = reg.overlaps(named::exec) || reg == named::mode;
    if (!is_in(scope, reg) || reg == index_enable || reg == vector_skip ||
        (is_state && keeps_state))
      continue;
    machine_.set(reg, terms_.part(event, next_part_++, reg.is_scalar()));
  }
}

void Unmodelled::leave(std::optional<ir::Position> at) {
  inputs_.clear();
  add_scope(Scope::all);
  trace_.enter(machine_.side, {at, terms_.name("leave"), inputs_});
}

}  // namespace wavehone::prover
