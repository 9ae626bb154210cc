#include "prover/semantics/alu.h"

#include <algorithm>

#include "prover/semantics/fields.h"
#include "prover/terms/bit_fields.h"
#include "prover/terms/simplify.h"
#include "support/text.h"

namespace wavehone::prover {
namespace {

using isa::Flag;
using isa::OtherHalf;
using isa::Role;

/// SCC and lane masks are numbered after the dwords of any result.
constexpr unsigned first_flag_part = 64;
constexpr std::int64_t sdwa_preserve = 2;

Term nonzero(Terms& terms, const Words& words) {
  return terms.operation(Name::nonzero, std::span(words.begin(), words.size()), true);
}

/// `s_cselect a, b` on a condition is `s_cselect b, a` on its inverse. Of the two, picks the
/// condition that is false where all its variables are.
void normalise_condition(Terms& terms, std::span<Term> arguments) {
  Mask leaf = terms.bits_of(arguments[2]);
  while (leaf != Mask::none && leaf != Mask::all) leaf = terms.bdd[leaf].if_clear;
  if (leaf == Mask::none) return;
  std::swap(arguments[0], arguments[1]);
  arguments[2] = complement(terms, arguments[2]);
}

/// `v_pk_mov_b32` takes from each source the dword that its op_sel names.
std::optional<Words> picked_words(std::span<const Source> sources) {
  Words words;
  for (const Source& source : sources) {
    const bool negates = (source.modifiers & ~(modifier::op_sel | modifier::op_sel_hi)) != 0;
    if (negates || source.words.size() != 2) return {};
    words.push_back(source.words[(source.modifiers & modifier::op_sel) != 0 ? 1 : 0]);
  }
  return words;
}

/// gfx9's `legacy` opcodes clear the high half too, unless their op_sel bit is set. No operand
/// shows that bit, so such an instruction is pinned.
bool clears_other_half(const ir::Instruction& instruction) {
  const isa::Opcode& opcode = *instruction.opcode;
  return opcode.other_half == OtherHalf::zeroed ||
         (opcode.other_half == OtherHalf::unknown && !instruction.is_pinned &&
          has_word("V_MAD_F16 V_MAD_I16 V_MAD_U16 V_FMA_F16 V_DIV_FIXUP_F16", opcode.stem));
}

bool flushes_results(const ir::FloatMode& mode, FloatFormat format) {
  return !(format == FloatFormat::f32 ? mode.keeps_denormal_results32
                                      : mode.keeps_denormal_results);
}

/// Whether one instruction's result reaches the next unchanged, even if it is a denormal.
bool passes_results_on(const ir::FloatMode& mode, FloatFormat format) {
  return flushes_results(mode, format) ||
         (format == FloatFormat::f32 ? mode.keeps_denormal_sources32 : mode.keeps_denormal_sources);
}

}  // namespace

std::optional<mc::Register> Alu::register_in(std::optional<unsigned> slot) const {
  if (!slot) return {};
  const ir::Operand& operand = state_.instruction().operands[*slot];
  return operand.is_register() ? std::optional(operand.reg()) : std::nullopt;
}

/// Whether the operation has a 16-bit result that the opcode places in a 32-bit register.
bool Alu::has_half_result(const Semantics& semantics) const {
  const isa::Opcode& opcode = *state_.instruction().opcode;
  return opcode.other_half != OtherHalf::written && semantics.other_slots.empty() &&
         semantics.result_bits == 32 && !opcode.is({Flag::vop3p, Flag::sdwa});
}

/// An f32 source has a normal form for its sign: `a - b` is `a + -b`, and a constant takes its
/// negation into its bits.
Term Alu::source_value(const Semantics& semantics, std::size_t index, Mask lanes) {
  constexpr std::uint32_t sign = 0x80000000;
  const Term value = sources_[index].value(terms_, lanes);
  if (!semantics.has_f32_sources) return value;
  const bool is_modified = terms_.is(value, Name::modified);
  const Term bits = is_modified ? terms_.argument(value, 0) : value;
  std::uint32_t modifiers = is_modified ? terms_[terms_.argument(value, 1)].number : 0;
  if (semantics.subtracts && index == (semantics.is_reversed ? 0 : 1)) modifiers ^= modifier::neg;
  if (modifiers == 0) return bits;
  const std::optional<std::uint32_t> constant = terms_.constant_in(bits);
  if (constant && modifiers == modifier::neg) return terms_.constant(*constant ^ sign);
  return terms_.operation(Name::modified, {bits, terms_.constant(modifiers)});
}

void Alu::gather_arguments(const Semantics& semantics, Mask lanes) {
  const ir::Instruction& instruction = state_.instruction();
  const isa::Opcode& opcode = *instruction.opcode;
  arguments_.clear();
  for (std::size_t index = 0; index < sources_.size(); ++index)
    arguments_.push_back(source_value(semantics, index, lanes));
  if (semantics.sources.size() >= 2 &&
      (semantics.commutes ? arguments_[1] < arguments_[0] : semantics.is_reversed)) {
    std::swap(arguments_[0], arguments_[1]);
  }
  const auto add_register = [&](const ir::Operand& operand) {
    for (const Term word : state_.read_exactly(operand, lanes)) {
      arguments_.push_back(terms_.restrict(word, lanes));
    }
  };
  for (const unsigned slot : semantics.other_slots) {
    const ir::Operand& operand = instruction.operands[slot];
    if (operand.is_register()) {
      add_register(operand);
    } else if (!operand.is_field()) {
      arguments_.push_back(state_.deliver(operand, mc::ValueType::none, 1, semantics.name)[0]);
    } else if (operand.number() != 0) {
      arguments_.push_back(field_term(terms_, opcode.slots[slot].name, operand.number()));
    }
  }
  if (const std::optional<mc::Register> destination = register_in(semantics.destination)) {
    const bool is_half = destination->halves == 1 || has_half_result(semantics);
    if (!is_half && selects_high_destination(instruction, semantics)) {
      arguments_.push_back(field_term(terms_, 0, modifier::op_sel_hi));
    }
    const bool preserves = opcode.is(Flag::sdwa) && !semantics.fills_high_half &&
                           instruction.field(Role::dst_unused) == sdwa_preserve;
    const bool keeps_half =
        opcode.other_half == OtherHalf::kept || opcode.other_half == OtherHalf::unknown;
    if (semantics.keeps_bits || preserves || (keeps_half && !is_half)) {
      for (unsigned dword = 0; dword < destination->dwords(); ++dword) {
        arguments_.push_back(terms_.restrict(state_.before_write(*destination, dword), lanes));
      }
    }
    // MIR names the register that SDWA preserves in one more operand.
    for (const ir::Operand& extra : preserves ? instruction.extra_operands() : ir::Operands()) {
      if (extra.is_use()) add_register(extra);
    }
  }
  if (semantics.format == FloatFormat::none && opcode.is_vector_alu()) {
    const std::int64_t output =
        (instruction.field(Role::clamp) != 0 ? 1 : 0) + 2 * instruction.field(Role::omod);
    if (output != 0) arguments_.push_back(field_term(terms_, 1, output));
  }
  is_plain_ = arguments_.size() == sources_.size() &&
              std::ranges::all_of(sources_, [](const Source& each) { return each.modifiers == 0; });
}

Term Alu::call(Name name, const Semantics& semantics, bool is_uniform) {
  arguments_.push_back(state_.cell(mc::named::mode));
  const Term result = terms_.operation(name, arguments_, is_uniform, semantics.format);
  arguments_.pop_back();
  return result;
}

// t = v_add_f32 a, b
// d = v_mul_f32 t, 2.0           is   d = v_add_f32 a, b mul:2
std::optional<Term> Alu::rescaled_source(const Semantics& semantics) {
  const Term mode = state_.cell(mc::named::mode);
  const std::optional<ir::FloatMode> known = state_.function.float_mode;
  // An output modifier turns -0 into +0, and is ignored in IEEE mode and where denormals are kept.
  if (!state_.instruction().ignores_zero_sign || !known || mode != state_.context.entry_mode ||
      known->is_ieee || !flushes_results(*known, semantics.format)) {
    return {};
  }
  for (const unsigned index : {0U, 1U}) {
    const Term other = arguments_[1 - index];
    const unsigned doubles = other == arguments_[index] ? 1 : 0;
    const unsigned factor = semantics.op == AlgebraicOp::float_add
                                ? doubles
                                : output_modifier_for(terms_, other, semantics.format);
    const auto inner = float_result_in(terms_, arguments_[index], semantics.format, mode);
    if (factor != 0 && inner) {
      return terms_.operation(Name::scaled, {*inner, terms_.constant(factor), mode}, false,
                              semantics.format);
    }
  }
  return {};
}

// t = v_add_f32 a, b
// d = v_max_f32 t, t clamp       is   d = v_add_f32 a, b clamp
Term Alu::float_result(const Semantics& semantics) {
  const ir::Instruction& instruction = state_.instruction();
  const Term mode = state_.cell(mc::named::mode);
  const bool clamps = instruction.field(Role::clamp) != 0;
  const auto factor = static_cast<std::uint32_t>(instruction.field(Role::omod));
  std::optional<Term> result;
  if (arguments_.size() == 2 && semantics.op == AlgebraicOp::float_maximum) {
    const std::optional<ir::FloatMode> known = state_.function.float_mode;
    if (clamps && factor == 0 && arguments_[0] == arguments_[1] && known &&
        mode == state_.context.entry_mode && passes_results_on(*known, semantics.format)) {
      result = float_result_in(terms_, arguments_[0], semantics.format, mode);
    }
  } else if (arguments_.size() == 2 && (semantics.op == AlgebraicOp::float_multiply ||
                                        semantics.op == AlgebraicOp::float_add)) {
    result = rescaled_source(semantics);
  }
  if (!result) result = call(semantics.name, semantics, false);
  if (factor != 0) {
    result = terms_.operation(Name::scaled, {*result, terms_.constant(factor), mode}, false,
                              semantics.format);
  }
  if (!clamps || terms_.is(*result, Name::clamped)) return *result;
  return terms_.operation(Name::clamped, {*result, mode}, false, semantics.format);
}

Term Alu::with_other_half(Term result, const Semantics& semantics, mc::Register destination,
                          Mask lanes) {
  const ir::Instruction& instruction = state_.instruction();
  const bool is_high = selects_high_destination(instruction, semantics);
  Term other = Term::zero;
  if (!clears_other_half(instruction)) {
    other =
        terms_.half(state_.before_write(destination, 0), is_high ? Half::low : Half::high, lanes);
    if (instruction.opcode->other_half == OtherHalf::unknown && other != Term::undefined)
      other = terms_.operation(terms_.name(instruction.opcode->stem), {other});
  }
  return is_high ? terms_.pack(other, result) : terms_.pack(result, other);
}

/// `v_pack_b32_f16` quiets NaNs and may flush denormals. A conversion's NaN is quiet already.
std::optional<Term> Alu::packed_conversions() {
  const Term mode = state_.cell(mc::named::mode);
  const std::optional<ir::FloatMode> known = state_.function.float_mode;
  const auto is_conversion = [&](Term half) {
    return terms_.is(half, terms_.name("V_CVT_F16_F32")) &&
           float_result_in(terms_, half, FloatFormat::f16, mode);
  };
  if (!known || mode != state_.context.entry_mode || !passes_results_on(*known, FloatFormat::f16) ||
      !std::ranges::all_of(arguments_, is_conversion)) {
    return {};
  }
  return terms_.pack(arguments_[0], arguments_[1]);
}

std::optional<Term> Alu::low_word(const Semantics& semantics, Mask lanes) {
  Words words;
  for (const Source& source : sources_) words.push_back(terms_.restrict(source.words[0], lanes));
  if (semantics.is_reversed) std::swap(words[0], words[1]);
  return low_word_result(terms_, semantics, words, lanes);
}

Words Alu::result_words(const Semantics& semantics, mc::Register destination, Mask lanes) {
  const bool is_scalar = semantics.eval == EvalKind::scalar;
  const bool copies =
      is_plain_ && (semantics.op == AlgebraicOp::move ||
                    (semantics.op == AlgebraicOp::select && arguments_[0] == arguments_[1]));
  const bool is_half = destination.halves == 1 || has_half_result(semantics);
  if (copies && !is_half && !sources_[0].half && !state_.instruction().opcode->is(Flag::sdwa))
    return sources_[0].words;
  if (semantics.op == AlgebraicOp::packed_move && arguments_.size() == sources_.size()) {
    if (const std::optional<Words> picked = picked_words(sources_)) return *picked;
  }

  Words words;
  if (is_plain_ && semantics.op == AlgebraicOp::bitwise && destination.dwords() == 2) {
    for (const unsigned dword : {0U, 1U}) {
      const auto word = [&](const Source& source) {
        return dword < source.words.size() ? source.words[dword] : Term::undefined;
      };
      words.push_back(
          bitwise(terms_, semantics.parameter, word(sources_.front()), word(sources_.back())));
    }
    return words;
  }
  std::optional<Term> result;
  if (copies) {
    result = arguments_[0];
  } else if (is_plain_ && semantics.op == AlgebraicOp::pack_halves) {
    result = packed_conversions();
  } else if (semantics.format != FloatFormat::none) {
    result = float_result(semantics);
  } else if (is_plain_ && destination.halves == 2) {
    result = integer_result(terms_, semantics, arguments_, lanes);
  }
  if (!result) result = call(semantics.flag_name, semantics, is_scalar);
  if (is_half && destination.halves != 1) {
    return {with_other_half(*result, semantics, destination, lanes)};
  }
  if (semantics.fills_high_half) {
    const Term low = terms_.half(state_.before_write(destination, 0), Half::low, lanes);
    return {terms_.pack(low, *result)};
  }
  if (destination.dwords() == 1)
    return {deposit(terms_, *result, destination_bits(semantics, state_.instruction()))};
  for (unsigned dword = 0; dword < destination.dwords(); ++dword) {
    words.push_back(terms_.part(*result, dword, is_scalar));
  }
  if (is_plain_ && semantics.op == AlgebraicOp::wide)
    words[0] = low_word(semantics, lanes).value_or(words[0]);
  return words;
}

/// The old value, which the active lanes that DPP does not write keep.
Words Alu::unwritten_words(mc::Register destination) {
  const ir::Instruction& instruction = state_.instruction();
  const std::vector<mc::OperandInfo>& slots = instruction.opcode->slots;
  const auto tied =
      std::ranges::find_if(slots, [](const mc::OperandInfo& slot) { return slot.tied_to == 0; });
  const ir::Operand own = ir::Operand::of(destination);
  const bool is_named = destination.is_virtual() && tied != slots.end();
  const ir::Operand& old =
      is_named ? instruction.operands[static_cast<std::size_t>(tied - slots.begin())] : own;
  if (!old.is_register() || old.reg().halves != destination.halves) {
    throw ProofFailure(
        {.reason = "the old value of a DPP instruction does not fit its destination"});
  }
  return state_.read_exactly(old, state_.exec());
}

Alu::Results Alu::evaluate(const Semantics& semantics) {
  const isa::Opcode& opcode = *state_.instruction().opcode;
  const Mask exec = state_.exec();
  read_sources(state_, semantics, sources_);
  const bool permutes = opcode.is(Flag::dpp) && !sources_.empty();
  const Mask written = permutes ? apply_dpp(state_, sources_[0]) : exec;
  const std::optional<mc::Register> destination = register_in(semantics.destination);
  const bool has_flags = semantics.mask_destination || !opcode.implicit_definitions.empty();

  Results results;
  if (destination) {
    results.value = {*destination, written == exec ? Words() : unwritten_words(*destination), exec};
  }
  const bool only_clamps = semantics.op == AlgebraicOp::float_maximum &&
                           state_.instruction().field(Role::clamp) != 0 &&
                           std::ranges::equal(sources_[0].words, sources_[1].words);
  for (const Mask lanes : partition_by_dpp(terms_, written, sources_, only_clamps)) {
    gather_arguments(semantics, lanes);
    if (destination) {
      const Words words = result_words(semantics, *destination, lanes);
      Words& all = results.value->words;
      if (all.empty()) all = words;
      for (unsigned dword = 0; dword < std::min(words.size(), all.size()); ++dword) {
        all[dword] = terms_.select(lanes, words[dword], all[dword]);
      }
    }
    if (has_flags) {
      const Term flag = call(semantics.flag_name, semantics, false);
      const Term low = terms_.part(flag, first_flag_part, true);
      const Mask set = terms_.lanes_of(low, terms_.part(flag, first_flag_part + 1, true));
      results.flags = terms_.bdd.ite(lanes, set, results.flags);
    }
  }
  // An SSA cell takes the term in all lanes, so the inactive lanes need a normal form.
  if (destination && state_.is_ssa(*destination) &&
      (permutes || semantics.op != AlgebraicOp::move)) {
    for (Term& word : results.value->words) word = terms_.restrict(word, exec);
  }
  if (has_flags && written != exec) {
    // The manuals disagree on the flags of the lanes that DPP disables.
    gather_arguments(semantics, exec);
    const Term off = terms_.operation(Name::kept, {call(semantics.flag_name, semantics, false)});
    const Mask unknown = terms_.lanes_of(terms_.part(off, 0, true), terms_.part(off, 1, true));
    results.flags = terms_.bdd.ite(terms_.bdd.subtract(exec, written), unknown, results.flags);
  }
  return results;
}

void Alu::run_lane_wise(const Semantics& semantics) {
  const bool has_fields = works_on_fields(semantics, state_.instruction());
  const Results results = evaluate(has_fields ? *semantics.on_fields : semantics);
  if (results.value) state_.write(*results.value);
  if (const auto mask = register_in(semantics.mask_destination)) {
    state_.write_lanes(*mask, results.flags);
  }
  for (const mc::Register mask : state_.instruction().opcode->implicit_definitions) {
    state_.write_lanes(mask, results.flags);
  }
}

void Alu::run_dual(const Semantics& semantics) {
  const Results x = evaluate(semantics.parts[0]);
  const Results y = evaluate(semantics.parts[1]);
  if (x.value) state_.write(*x.value);
  if (y.value) state_.write(*y.value);
}

// v_pk_add_f32 d[0:1], a[0:1], b[0:1]   is   v_add_f32 d0, a0, b0  and  v_add_f32 d1, a1, b1
void Alu::run_packed_pair(const Semantics& semantics) {
  std::vector<Source> pairs;
  read_sources(state_, semantics, pairs);
  const auto is_pair = [](const Source& source) {
    return source.words.size() == 2 && source.modifiers < 2 * modifier::op_sel_hi;
  };
  const std::optional<mc::Register> destination = register_in(semantics.destination);
  if (!destination || destination->dwords() != 2 || !std::ranges::all_of(pairs, is_pair)) {
    run_lane_wise(semantics);
    return;
  }

  Write write{*destination, {}, state_.exec()};
  for (const Half which : {Half::low, Half::high}) {
    sources_.clear();
    for (const Source& pair : pairs) sources_.push_back(pair.element(which));
    gather_arguments(semantics.parts[0], write.lanes);
    write.words.push_back(float_result(semantics.parts[0]));
  }
  state_.write(write);
}

void Alu::run_exec_update(const Semantics& semantics) {
  const Words& source = sources_[0].words;
  Words before;
  Words after;
  for (unsigned dword = 0; dword < std::min<std::size_t>(source.size(), 2); ++dword) {
    before.push_back(state_.cell(mc::named::exec, dword));
    after.push_back(bitwise(terms_, semantics.parameter, source[dword], before[dword]));
  }
  if (const auto destination = register_in(semantics.destination)) {
    state_.write({*destination, semantics.op == AlgebraicOp::save_exec ? before : after});
  }
  state_.write({mc::named::exec.element(0, static_cast<unsigned>(after.size())), after});
  state_.set(mc::named::scc, nonzero(terms_, after));
}

/// The value of SCC, or of a dword of another implicit result.
Term Alu::scalar_flag(const Semantics& semantics, const Words& result, unsigned part) {
  using enum AlgebraicOp;
  constexpr EnumSet<AlgebraicOp> sets_nonzero{bitwise,          shift_left, shift_right,
                                              shift_arithmetic, wide,       tests_result};
  if (!result.empty() && sets_nonzero.has(semantics.op)) return nonzero(terms_, result);
  for (unsigned index = 0; semantics.op == equal && index < 2; ++index) {
    const Words& other = sources_[1 - index].words;
    if (std::ranges::all_of(sources_[index].words, [](Term word) { return word == Term::zero; }))
      return complement(terms_, nonzero(terms_, other));
  }
  return terms_.part(call(semantics.flag_name, semantics, true), part, true);
}

void Alu::run_scalar(const Semantics& semantics) {
  read_sources(state_, semantics, sources_);
  if (semantics.op == AlgebraicOp::save_exec || semantics.op == AlgebraicOp::write_exec) {
    run_exec_update(semantics);
    return;
  }
  gather_arguments(semantics, Mask::all);
  if (semantics.op == AlgebraicOp::scalar_select) normalise_condition(terms_, arguments_);
  const std::optional<mc::Register> destination = register_in(semantics.destination);
  const Words words = destination ? result_words(semantics, *destination, Mask::all) : Words();
  unsigned part = first_flag_part;
  for (const mc::Register reg : state_.instruction().opcode->implicit_definitions) {
    for (unsigned dword = 0; dword < reg.dwords(); ++dword) {
      const Term flag = scalar_flag(semantics, words, part++);
      state_.set(reg.element(dword), semantics.negates_scc ? complement(terms_, flag) : flag);
    }
  }
  if (destination) state_.write({*destination, words});
}

}  // namespace wavehone::prover
