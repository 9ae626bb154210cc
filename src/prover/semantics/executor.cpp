#include "prover/semantics/executor.h"

#include <algorithm>

#include "isa/hardware_register.h"
#include "prover/memory/counters.h"

namespace wavehone::prover {
namespace {

using isa::Flag;
using isa::Trait;
namespace named = mc::named;

/// Whether the instruction reads a source whose value comes from outside the wave.
bool reads_outside(const ir::Instruction& instruction) {
  constexpr mc::Register exiting_wave = mc::Register::of(mc::Bank::sgpr, 160);
  return std::ranges::any_of(instruction.explicit_operands(), [&](const ir::Operand& operand) {
    return operand.is(named::lds_direct) || operand.is(exiting_wave);
  });
}

/// Whether a copy of `source` moves its bits unchanged.
bool is_plain_copy(const ir::Operand& source, mc::Register destination) {
  return source.is_register() && !source.is(named::scc) && destination != named::scc &&
         (source.reg().is_scalar() || !destination.is_scalar());
}

struct FlowResults {
  std::optional<Mask> saved;
  Mask exec;
};

/// What MIR's structured control flow does with its lane masks.
FlowResults flow_results(Bdd& bdd, AlgebraicOp op, Mask exec, Mask first, Mask last) {
  switch (op) {
    case AlgebraicOp::flow_if: return {bdd.subtract(exec, first), bdd.intersect(exec, first)};
    case AlgebraicOp::flow_else: return {exec, bdd.subtract(first, exec)};
    case AlgebraicOp::flow_break: return {bdd.unite(bdd.intersect(exec, first), last), exec};
    case AlgebraicOp::flow_loop: return {{}, bdd.subtract(exec, first)};
    default: return {{}, bdd.unite(exec, first)};
  }
}

}  // namespace

void Executor::run(const Step& step) {
  state_.step = &step;
  if (step.leaves) {
    uninterpreted_.leave();
  } else {
    state_.at = *step.at;
    run_instruction();
  }
}

bool Executor::is_effect(const Step& step) {
  if (step.leaves) return true;
  state_.at = *step.at;
  const Semantics& semantics = state_.context.semantics_of[*state_.instruction().opcode];
  return !is_ignored(semantics) && scope_as_effect(semantics);
}

/// A counter wait changes no value. What it completes is compared in memory/completion.h.
bool Executor::is_ignored(const Semantics& semantics) const {
  return semantics.eval == EvalKind::ignored ||
         (semantics.eval == EvalKind::effect &&
          wait_of(state_.instruction(), state_.function.target()));
}

/// The registers that the instruction may access implicitly. Nothing if it is not an effect.
std::optional<RegisterScope> Executor::scope_as_effect(const Semantics& semantics) {
  const ir::Instruction& instruction = state_.instruction();
  const isa::Opcode& opcode = *instruction.opcode;
  if (opcode.is_call || opcode.has(Trait::sees_all_registers)) return RegisterScope::all;
  if (opcode.has(Trait::relative_registers)) {
    return opcode.is_vector_alu() ? RegisterScope::vectors : RegisterScope::scalars;
  }
  if (opcode.is_vector_alu() && state_.cell(index_enable) != Term::zero)
    return RegisterScope::vectors;
  if (semantics.eval == EvalKind::effect || reads_outside(instruction) ||
      (instruction.is_pinned &&
       state_.function.symbolic.unseen.contains(instruction.source.offset))) {
    return RegisterScope::none;
  }
  return {};
}

void Executor::run_instruction() {
  const isa::Opcode& opcode = *state_.instruction().opcode;
  const Semantics& semantics = state_.context.semantics_of[opcode];
  if (is_ignored(semantics)) return;
  if (semantics.op >= AlgebraicOp::flow_if) {
    run_flow(semantics);
  } else if (state_.cell(vector_skip) != Term::zero && !opcode.is({Flag::salu, Flag::smem})) {
    run_unless_skipped(semantics);
  } else {
    dispatch(semantics);
  }
}

void Executor::dispatch(const Semantics& semantics) {
  if (const std::optional<RegisterScope> scope = scope_as_effect(semantics)) {
    uninterpreted_.run_effect(semantics, *scope);
    if (state_.function.target().has(isa::Feature::vgpr_indexing)) note_mode_bits();
    return;
  }
  switch (semantics.eval) {
    case EvalKind::lane_wise: alu_.run_lane_wise(semantics); break;
    case EvalKind::dual: alu_.run_dual(semantics); break;
    case EvalKind::packed_pair: alu_.run_packed_pair(semantics); break;
    case EvalKind::scalar: alu_.run_scalar(semantics); break;
    case EvalKind::uninterpreted: uninterpreted_.run_pure(semantics); break;
    case EvalKind::first_lane:
    case EvalKind::any_lane: run_lane_read(semantics); break;
    case EvalKind::phi: break;  // on the edges
    default: run_move(semantics);
  }
}

void Executor::run_unless_skipped(const Semantics& semantics) {
  Terms& terms = state_.terms;
  std::vector<std::pair<mc::Register, Term>> before;
  ir::for_each_write(state_.instruction(), [&](mc::Register reg) {
    for (unsigned dword = 0; dword < reg.dwords(); ++dword) {
      before.emplace_back(reg.element(dword), state_.before_write(reg, dword));
    }
  });
  for (const mc::Register reg : {vccz_is_stale, stale_vccz})
    before.emplace_back(reg, state_.cell(reg));
  const Mask skips = terms.bits_of(state_.cell(vector_skip));
  dispatch(semantics);
  for (const auto& [reg, old] : before) {
    const Term value = state_.cell(reg);
    state_.set(reg, reg.is_scalar() ? terms.select_scalar(skips, old, value)
                                    : terms.select(skips, old, value));
  }
}

void Executor::run_flow(const Semantics& semantics) {
  const ir::Instruction& instruction = state_.instruction();
  std::vector<Mask> sources;
  for (const ir::Operand& operand : instruction.explicit_operands()) {
    if (!operand.is_use()) continue;
    const Words words = state_.read(operand);
    sources.push_back(state_.terms.lanes_of(words[0], words.back()));
  }
  const Mask exec = state_.exec();
  dispatch(semantics);
  if (sources.empty()) return;
  const FlowResults results =
      flow_results(state_.terms.bdd, semantics.op, exec, sources.front(), sources.back());
  const ir::Operand& destination = instruction.operands[0];
  if (results.saved && destination.is_definition()) {
    state_.write_lanes(destination.reg(), *results.saved);
  }
  state_.write_lanes(named::exec, results.exec);
}

/// All ones if the bit `index` of the current instruction's first source is set, and else zero.
Term Executor::bit_of_source(Term index) {
  Terms& terms = state_.terms;
  const Term value = state_.read_dword(state_.instruction().operands[0]);
  const auto bits = terms.constant_in(value);
  const auto shift = terms.constant_in(index);
  if (bits && shift) return (*bits >> *shift % 32 & 1U) != 0 ? Term::ones : Term::zero;
  return terms.operation(terms.name("bit"), {value, index}, true);
}

void Executor::note_mode_bits() {
  const ir::Instruction& instruction = state_.instruction();
  const isa::Opcode& opcode = *instruction.opcode;
  if (opcode.has(Trait::starts_indexing)) state_.set(index_enable, Term::ones);
  if (opcode.has(Trait::ends_indexing)) state_.set(index_enable, Term::zero);
  if (opcode.kinds.has(isa::Kind::set_vskip)) {
    state_.set(vector_skip, bit_of_source(state_.read_dword(instruction.operands[1])));
  }
  if (!opcode.kinds.has(isa::Kind::set_register)) return;

  const auto field = isa::HardwareField::of(instruction.hardware_field());
  for (const auto& [reg, bit] : {std::pair(index_enable, isa::index_enable_field),
                                 std::pair(vector_skip, isa::vector_skip_field)}) {
    if (!field.overlaps(bit)) continue;
    state_.set(reg, bit_of_source(state_.terms.constant(bit.offset - field.offset)));
  }
}

Write Executor::copy_of(const ir::Operand& source, mc::Register destination) {
  Terms& terms = state_.terms;
  const Mask lanes = state_.exec();
  const Mask seen = destination.is_scalar() || state_.is_ssa(destination) ? Mask::all : lanes;
  Write write{destination, state_.read_exactly(source, seen), lanes};
  const bool from_half = source.reg().halves == 1;
  if (from_half && destination.halves != 1)
    write.words[0] = terms.pack(write.words[0], Term::undefined);
  if (!from_half && destination.halves == 1)
    write.words[0] = terms.half(write.words[0], Half::low, seen);
  return write;
}

/// Puts `source` into the part of `words` that a subregister index names, if it fits.
bool Executor::insert_part(Words& words, const ir::Operand& source, std::int64_t subregister) {
  const std::optional<mc::Register> named_part = ir::subregister_of(subregister);
  if (!named_part || named_part->halves == 0 || named_part->end_index() > words.size())
    return false;
  const unsigned first_half = named_part->first_half;
  const unsigned halves = named_part->halves;
  Terms& terms = state_.terms;
  const Words parts = state_.read_exactly(source, Mask::all);
  if (halves == 1) {
    const Term part =
        source.reg().halves == 1 ? parts[0] : terms.half(parts[0], Half::low, Mask::all);
    Term& word = words[first_half / 2];
    word = first_half % 2 == 0 ? terms.pack(part, terms.half(word, Half::high, Mask::all))
                               : terms.pack(terms.half(word, Half::low, Mask::all), part);
    return true;
  }
  if (first_half % 2 != 0 || source.reg().halves != halves) return false;
  std::ranges::copy(parts, words.begin() + first_half / 2);
  return true;
}

/// The result of a REG_SEQUENCE or an INSERT_SUBREG. Nothing if its operands are malformed.
std::optional<Words> Executor::assembled(const Semantics& semantics) {
  const ir::SharedOperands& operands = state_.instruction().operands;
  const mc::Register destination = operands[0].reg();
  Words words;
  std::size_t next = 1;
  if (semantics.eval == EvalKind::insert) {
    if (!is_plain_copy(operands[next], destination)) return {};
    words = state_.read(operands[next++]);
  }
  while (words.size() < destination.dwords()) words.push_back(Term::undefined);
  for (; next < operands.size() && !operands[next].flags.has(ir::OperandFlag::implicit);
       next += 2) {
    if (next + 1 == operands.size() || !is_plain_copy(operands[next], destination) ||
        !operands[next + 1].is_field() ||
        !insert_part(words, operands[next], operands[next + 1].number())) {
      return {};
    }
  }
  return words;
}

void Executor::run_move(const Semantics& semantics) {
  const ir::SharedOperands& operands = state_.instruction().operands;
  if (operands.empty() || !operands[0].is_definition()) return;
  const mc::Register destination = operands[0].reg();
  // On a register with other definitions, KILL and IMPLICIT_DEF emit no code and change nothing.
  const bool is_marker = state_.instruction().opcode->is_meta;
  if (is_marker && !state_.is_ssa(destination)) return;

  if (semantics.eval == EvalKind::undefine || operands.size() < 2) {
    state_.write({destination});
  } else if (semantics.eval == EvalKind::swap) {
    if (!std::ranges::all_of(state_.instruction().explicit_operands(), &ir::Operand::is_register)) {
      uninterpreted_.run_pure(semantics);
      return;
    }
    const Write second = copy_of(operands[3], operands[1].reg());
    state_.write(copy_of(operands[2], destination));
    state_.write(second);
  } else if (semantics.eval == EvalKind::copy && is_plain_copy(operands[1], destination)) {
    state_.write(copy_of(operands[1], destination));
  } else if (const auto words =
                 semantics.eval == EvalKind::copy ? std::nullopt : assembled(semantics)) {
    state_.write({destination, *words, state_.exec()});
  } else {
    uninterpreted_.run_pure(semantics);
  }
}

/// With no active lane, `v_readfirstlane_b32` reads lane 0. In MIR, llc will add a branch around
/// it.
Mask Executor::candidates_for_first_lane(Mask exec) {
  const Context& context = state_.context;
  Bdd& bdd = state_.terms.bdd;
  if (state_.function.is_mir()) return exec != Mask::none ? exec : Mask::all;
  if (context.nonempty_lanes != Mask::none && bdd.covers(exec, context.nonempty_lanes)) return exec;
  return bdd.unite(exec, context.with_lane_zero);
}

void Executor::run_lane_read(const Semantics& semantics) {
  Terms& terms = state_.terms;
  const ir::SharedOperands& operands = state_.instruction().operands;
  if (!operands[0].is_definition() || !operands[1].is_register()) {
    uninterpreted_.run_pure(semantics);
    return;
  }
  const bool is_first = semantics.eval == EvalKind::first_lane;
  const Mask exec = state_.exec();
  const Mask lanes = is_first ? candidates_for_first_lane(exec) : Mask::all;
  Term value = terms.restrict(state_.read(operands[1])[0], lanes);
  if (!terms[value].is_uniform && is_first) {
    value = terms.operation(
        semantics.name, {value, terms.word_of_lanes(exec, 0), terms.word_of_lanes(exec, 1)}, true);
  } else if (!terms[value].is_uniform) {
    value = terms.operation(semantics.name, {value, state_.read_dword(operands[2])}, true);
  }
  state_.write({operands[0].reg(), {value}});
}

void Executor::take_edge(ir::BlockIndex from, ir::BlockIndex to) {
  const std::vector<ir::Instruction>& code = state_.function.blocks[to].instructions;
  std::vector<Write> writes;
  for (std::uint32_t index = 0; index < code.size(); ++index) {
    const ir::SharedOperands& operands = code[index].operands;
    if (state_.context.semantics_of[*code[index].opcode].eval != EvalKind::phi) continue;
    state_.at = {to, index};
    std::size_t next = 1;
    const ir::Operand source_block = ir::Operand::opaque(ir::block_identity(from));
    while (next + 1 < operands.size() && !operands[next + 1].same_value(source_block)) next += 2;
    if (next + 1 >= operands.size() || !operands[0].is_definition() ||
        !operands[next].is_register()) {
      throw ProofFailure({.reason = "a PHI has no value for one of its block's predecessors"});
    }
    const mc::Register destination = operands[0].reg();
    Write write{destination, state_.read_exactly(operands[next], Mask::all)};
    for (Term& word : write.words) {
      if (destination.is_scalar() && !state_.terms[word].is_uniform) {
        word = state_.terms.operation(state_.terms.name("scalar"), {word}, true);
      }
    }
    writes.push_back(std::move(write));
  }
  for (const Write& write : writes) state_.write(write);
}

}  // namespace wavehone::prover
