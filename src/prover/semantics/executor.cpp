#include "prover/semantics/executor.h"

#include <algorithm>

#include "isa/hardware_register.h"

namespace wavehone::prover {
namespace {

using isa::Flag;
using isa::Trait;
namespace named = mc::named;

/// A read of these takes a value from outside the wave.
bool reads_outside(const ir::Instruction& instruction) {
  constexpr mc::Register exiting_wave = mc::Register::of(mc::Bank::sgpr, 160);
  return std::ranges::any_of(instruction.explicit_operands(), [&](const ir::Operand& operand) {
    return operand.is(named::lds_direct) || operand.is(exiting_wave);
  });
}

/// Whether a copy of `source` moves its bits as they are.
bool is_plain_copy(const ir::Operand& source, mc::Register destination) {
  return source.is_register() && !source.is(named::scc) && destination != named::scc &&
         (source.reg().is_scalar() || !destination.is_scalar());
}

struct FlowResults {
  std::optional<Mask> saved;
  Mask exec;
};

/// What MIR's structured control flow does with its lane masks.
FlowResults flow_results(Masks& masks, Rule rule, Mask exec, Mask first, Mask last) {
  switch (rule) {
    case Rule::flow_if: return {masks.without(exec, first), masks.both(exec, first)};
    case Rule::flow_else: return {exec, masks.without(first, exec)};
    case Rule::flow_break: return {masks.either(masks.both(exec, first), last), exec};
    case Rule::flow_loop: return {{}, masks.without(exec, first)};
    default: return {{}, masks.either(exec, first)};
  }
}

}  // namespace

void Executor::run(const Step& step) {
  if (step.leaves) {
    unmodelled_.leave(step.at);
  } else {
    machine_.at = *step.at;
    run_instruction();
  }
}

bool Executor::is_effect(const Step& step) {
  if (step.leaves) return true;
  machine_.at = *step.at;
  const Meaning& meaning = machine_.context.meanings[*machine_.instruction().opcode];
  return meaning.method != Method::ignored && scope_as_effect(meaning);
}

/// Nothing for an instruction that need not be matched.
std::optional<Scope> Executor::scope_as_effect(const Meaning& meaning) {
  const ir::Instruction& instruction = machine_.instruction();
  const isa::Opcode& opcode = *instruction.opcode;
  if (opcode.is_call || opcode.has(Trait::sees_all_registers)) return Scope::all;
  if (opcode.has(Trait::relative_registers)) {
    return opcode.is_vector_alu() ? Scope::vectors : Scope::scalars;
  }
  if (opcode.is_vector_alu() && machine_.cell(index_enable) != Term::zero) return Scope::vectors;
  if (meaning.method == Method::effect || reads_outside(instruction) ||
      (instruction.is_pinned &&
       machine_.function.symbolic.unseen.contains(instruction.source.offset))) {
    return Scope::none;
  }
  return {};
}

void Executor::run_instruction() {
  const isa::Opcode& opcode = *machine_.instruction().opcode;
  const Meaning& meaning = machine_.context.meanings[opcode];
  if (meaning.method == Method::ignored) return;
  if (meaning.rule >= Rule::flow_if) {
    run_flow(meaning);
  } else if (machine_.cell(vector_skip) != Term::zero && !opcode.is({Flag::salu, Flag::smem})) {
    run_unless_skipped(meaning);
  } else {
    dispatch(meaning);
  }
}

void Executor::dispatch(const Meaning& meaning) {
  if (const std::optional<Scope> scope = scope_as_effect(meaning)) {
    unmodelled_.run_effect(meaning, *scope);
    if (machine_.function.target().has(isa::Feature::vgpr_indexing)) note_mode_bits();
    return;
  }
  switch (meaning.method) {
    case Method::lane_wise: alu_.run_lane_wise(meaning); break;
    case Method::dual: alu_.run_dual(meaning); break;
    case Method::scalar: alu_.run_scalar(meaning); break;
    case Method::verbatim: unmodelled_.run_verbatim(meaning); break;
    case Method::first_lane:
    case Method::any_lane: run_lane_read(meaning); break;
    case Method::phi: break;  // on the edges
    default: run_move(meaning);
  }
}

void Executor::run_unless_skipped(const Meaning& meaning) {
  Terms& terms = machine_.terms;
  std::vector<std::pair<mc::Register, Term>> before;
  ir::for_each_write(machine_.instruction(), [&](mc::Register reg) {
    for (unsigned dword = 0; dword < reg.dwords(); ++dword) {
      before.emplace_back(reg.element(dword), machine_.before_write(reg, dword));
    }
  });
  for (const mc::Register reg : {vccz_is_stale, stale_vccz})
    before.emplace_back(reg, machine_.cell(reg));
  const Mask skips = terms.bits_of(machine_.cell(vector_skip));
  dispatch(meaning);
  for (const auto& [reg, old] : before) {
    const Term value = machine_.cell(reg);
    machine_.set(reg, reg.is_scalar() ? terms.select_scalar(skips, old, value)
                                      : terms.select(skips, old, value));
  }
}

void Executor::run_flow(const Meaning& meaning) {
  const ir::Instruction& instruction = machine_.instruction();
  std::vector<Mask> sources;
  for (const ir::Operand& operand : instruction.explicit_operands()) {
    if (!operand.is_use()) continue;
    const Words words = machine_.read(operand);
    sources.push_back(machine_.terms.lanes_of(words[0], words.back()));
  }
  const Mask exec = machine_.exec();
  dispatch(meaning);
  if (sources.empty()) return;
  const FlowResults results =
      flow_results(machine_.terms.masks, meaning.rule, exec, sources.front(), sources.back());
  const ir::Operand& destination = instruction.operands[0];
  if (results.saved && destination.is_definition()) {
    machine_.write_lanes(destination.reg(), *results.saved);
  }
  machine_.write_lanes(named::exec, results.exec);
}

/// All ones if the current instruction's first source has this bit set, and else zero.
Term Executor::bit_of_source(Term index) {
  Terms& terms = machine_.terms;
  const Term value = machine_.read_dword(machine_.instruction().operands[0]);
  const auto bits = terms.constant_in(value);
  const auto shift = terms.constant_in(index);
  if (bits && shift) return (*bits >> *shift % 32 & 1U) != 0 ? Term::ones : Term::zero;
  return terms.operation(terms.name("bit"), {value, index}, true);
}

void Executor::note_mode_bits() {
  const ir::Instruction& instruction = machine_.instruction();
  const isa::Opcode& opcode = *instruction.opcode;
  if (opcode.has(Trait::starts_indexing)) machine_.set(index_enable, Term::ones);
  if (opcode.has(Trait::ends_indexing)) machine_.set(index_enable, Term::zero);
  if (opcode.has(Trait::sets_vskip)) {
    machine_.set(vector_skip, bit_of_source(machine_.read_dword(instruction.operands[1])));
  }
  if (!opcode.has(Trait::writes_hardware_register)) return;

  const auto field = isa::HardwareField::of(instruction.hardware_field());
  for (const auto& [reg, bit] : {std::pair(index_enable, isa::index_enable_field),
                                 std::pair(vector_skip, isa::vector_skip_field)}) {
    if (!field.overlaps(bit)) continue;
    machine_.set(reg, bit_of_source(machine_.terms.constant(bit.offset - field.offset)));
  }
}

Write Executor::copy_of(const ir::Operand& source, mc::Register destination) {
  Terms& terms = machine_.terms;
  const Mask lanes = machine_.exec();
  const Mask seen = destination.is_scalar() || machine_.is_whole(destination) ? Mask::all : lanes;
  Write write{destination, machine_.read_exactly(source, seen), lanes};
  const bool from_half = source.reg().halves == 1;
  if (from_half && destination.halves != 1)
    write.words[0] = terms.pack(write.words[0], Term::undefined);
  if (!from_half && destination.halves == 1)
    write.words[0] = terms.half(write.words[0], Half::low, seen);
  return write;
}

/// Puts `source` into the part of `words` that a subregister index names, if it fits.
bool Executor::place(Words& words, const ir::Operand& source, std::int64_t subregister) {
  const std::optional<mc::Register> named_part = ir::subregister_of(subregister);
  if (!named_part || named_part->halves == 0 || named_part->end_index() > words.size())
    return false;
  const unsigned first_half = named_part->first_half;
  const unsigned halves = named_part->halves;
  Terms& terms = machine_.terms;
  const Words parts = machine_.read_exactly(source, Mask::all);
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

/// The result of a REG_SEQUENCE or an INSERT_SUBREG, if its operands are as they should be.
std::optional<Words> Executor::assembled(const Meaning& meaning) {
  const ir::SharedOperands& operands = machine_.instruction().operands;
  const mc::Register destination = operands[0].reg();
  Words words;
  std::size_t next = 1;
  if (meaning.method == Method::insert) {
    if (!is_plain_copy(operands[next], destination)) return {};
    words = machine_.read(operands[next++]);
  }
  while (words.size() < destination.dwords()) words.push_back(Term::undefined);
  for (; next < operands.size() && !operands[next].flags.has(ir::OperandFlag::implicit);
       next += 2) {
    if (next + 1 == operands.size() || !is_plain_copy(operands[next], destination) ||
        !operands[next + 1].is_field() ||
        !place(words, operands[next], operands[next + 1].number())) {
      return {};
    }
  }
  return words;
}

void Executor::run_move(const Meaning& meaning) {
  const ir::SharedOperands& operands = machine_.instruction().operands;
  if (operands.empty() || !operands[0].is_definition()) return;
  const mc::Register destination = operands[0].reg();
  // On registers that have other definitions these emit no code, and change nothing.
  const bool is_marker = machine_.instruction().opcode->is_meta;
  if (is_marker && !machine_.is_whole(destination)) return;

  if (meaning.method == Method::undefine || operands.size() < 2) {
    machine_.write({destination});
  } else if (meaning.method == Method::swap) {
    if (!std::ranges::all_of(machine_.instruction().explicit_operands(),
                             &ir::Operand::is_register)) {
      unmodelled_.run_verbatim(meaning);
      return;
    }
    const Write second = copy_of(operands[3], operands[1].reg());
    machine_.write(copy_of(operands[2], destination));
    machine_.write(second);
  } else if (meaning.method == Method::copy && is_plain_copy(operands[1], destination)) {
    machine_.write(copy_of(operands[1], destination));
  } else if (const auto words =
                 meaning.method == Method::copy ? std::nullopt : assembled(meaning)) {
    machine_.write({destination, *words, machine_.exec()});
  } else {
    unmodelled_.run_verbatim(meaning);
  }
}

/// With no lane on, `v_readfirstlane_b32` reads lane 0. In MIR, llc will branch around it then.
Mask Executor::candidates_for_first_lane(Mask exec) {
  const Context& context = machine_.context;
  Masks& masks = machine_.terms.masks;
  if (machine_.function.is_mir()) return exec != Mask::none ? exec : Mask::all;
  if (context.nonempty_lanes != Mask::none && masks.covers(exec, context.nonempty_lanes))
    return exec;
  return masks.either(exec, context.with_lane_zero);
}

void Executor::run_lane_read(const Meaning& meaning) {
  Terms& terms = machine_.terms;
  const ir::SharedOperands& operands = machine_.instruction().operands;
  if (!operands[0].is_definition() || !operands[1].is_register()) {
    unmodelled_.run_verbatim(meaning);
    return;
  }
  const bool is_first = meaning.method == Method::first_lane;
  const Mask exec = machine_.exec();
  const Mask lanes = is_first ? candidates_for_first_lane(exec) : Mask::all;
  Term value = terms.within(machine_.read(operands[1])[0], lanes);
  if (!terms[value].is_uniform && is_first) {
    value = terms.operation(
        meaning.name, {value, terms.word_of_lanes(exec, 0), terms.word_of_lanes(exec, 1)}, true);
  } else if (!terms[value].is_uniform) {
    value = terms.operation(meaning.name, {value, machine_.read_dword(operands[2])}, true);
  }
  machine_.write({operands[0].reg(), {value}});
}

void Executor::take_edge(ir::BlockIndex from, ir::BlockIndex to) {
  const std::vector<ir::Instruction>& code = machine_.function.blocks[to].instructions;
  std::vector<Write> writes;
  for (std::uint32_t index = 0; index < code.size(); ++index) {
    const ir::SharedOperands& operands = code[index].operands;
    if (machine_.context.meanings[*code[index].opcode].method != Method::phi) continue;
    machine_.at = {to, index};
    std::size_t next = 1;
    const ir::Operand source_block = ir::Operand::opaque(ir::block_identity(from));
    while (next + 1 < operands.size() && !operands[next + 1].same_value(source_block)) next += 2;
    if (next + 1 >= operands.size() || !operands[0].is_definition() ||
        !operands[next].is_register()) {
      throw ProofFailure({.reason = "a PHI has no value for one of its block's predecessors"});
    }
    const mc::Register destination = operands[0].reg();
    Write write{destination, machine_.read_exactly(operands[next], Mask::all)};
    for (Term& word : write.words) {
      if (destination.is_scalar() && !machine_.terms[word].is_uniform) {
        word = machine_.terms.operation(machine_.terms.name("scalar"), {word}, true);
      }
    }
    writes.push_back(std::move(write));
  }
  for (const Write& write : writes) machine_.write(write);
}

}  // namespace wavehone::prover
