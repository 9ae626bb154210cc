#include "prover/state/symbolic_state.h"

#include <algorithm>
#include <array>

#include "isa/constants.h"
#include "mc/inline_constants.h"

namespace wavehone::prover {

using mc::ValueType;

Mask SymbolicState::exec() {
  const std::pair words(cell(mc::named::exec, 0), cell(mc::named::exec, 1));
  if (std::exchange(exec_words_, words) != words) exec_ = terms.lanes_of(words.first, words.second);
  return exec_;
}

bool SymbolicState::is_trusted_subset(Mask part, Mask whole) const {
  std::set<Mask> seen{part};
  for (std::vector pending{part}; !pending.empty();) {
    const Mask inner = pending.back();
    pending.pop_back();
    if (terms.bdd.covers(whole, inner)) return true;
    const auto& pairs = context.trusted_subsets;
    for (auto pair = pairs.lower_bound({inner, Mask::none});
         pair != pairs.end() && pair->first == inner; ++pair) {
      if (seen.insert(pair->second).second) pending.push_back(pair->second);
    }
  }
  return false;
}

// The original is assumed to read only lanes that the definition wrote. The changed side must prove
// it.
Term SymbolicState::read_ssa(unsigned index) {
  if (load_cell(index) == Term::unwritten)
    return terms.symbol(terms.name("not yet defined"), false);
  const Mask defined = context.defined_lanes[index];
  if (defined == Mask::all || defined == exec()) return load_cell(index);
  if (side == Side::original) {
    context.trusted_subsets.emplace(exec(), defined);
  } else if (!is_trusted_subset(exec(), defined)) {
    throw ProofFailure(
        {.second = at, .reason = "this reads lanes that the definition may not write"});
  }
  return load_cell(index);
}

Words SymbolicState::read(const ir::Operand& operand) {
  using namespace mc::named;
  const mc::Register reg = operand.reg();
  const mc::Register storage = reg.is_scalar() ? mc::storage_of(reg) : reg;
  if (storage != reg) {
    const Term high = storage.dwords() == 2 ? cell(storage, 1) : Term::zero;
    const Name name = terms.name(mc::to_string(reg));
    if (reg == src_vccz && context.may_have_stale_vccz) {
      return {terms.operation(name, {cell(storage), high, cell(vccz_is_stale), cell(stale_vccz)},
                              true)};
    }
    return {terms.operation(name, {cell(storage), high}, true)};
  }
  Words words;
  const unsigned first = context.cells.first(side, reg);
  const unsigned end = first + reg.dwords();
  const bool is_undefined = operand.flags.has(ir::OperandFlag::undef);
  if (is_undefined || null.overlaps(reg)) {
    while (words.size() < reg.dwords())
      words.push_back(is_undefined ? Term::undefined : Term::zero);
    return words;
  }
  for (unsigned index = first; index < end; ++index) {
    const bool is_ssa = reg.is_virtual() && context.cells[index].is_ssa();
    words.push_back(is_ssa ? read_ssa(index) : load_cell(index));
  }
  return words;
}

Words SymbolicState::read_exactly(const ir::Operand& operand, Mask lanes) {
  Words words = read(operand);
  if (operand.reg().halves == 1)
    words[0] = terms.half(words[0], half_named_by(operand.reg()), lanes);
  return words;
}

const std::string* SymbolicState::symbol_in(const ir::Operand& operand) const {
  const ir::SymbolicOperands& symbolic = function.symbolic;
  const bool holds_target =
      operand.is_opaque() || (!function.is_mir() && operand.is_constant() &&
                              operand.is_literal() == instruction().has_literal());
  if (!holds_target) return nullptr;
  const auto found = symbolic.targets.find(instruction().source.offset);
  if (found != symbolic.targets.end()) return &found->second;
  const bool is_named = function.is_mir() && operand.number() >= 0;  // a block is only a number
  return is_named ? &symbolic.symbols.at(static_cast<std::size_t>(operand.number())) : nullptr;
}

Words SymbolicState::deliver(const ir::Operand& operand, ValueType type, unsigned dwords,
                             Name user) {
  const auto dword_of = [&](std::uint64_t bits, unsigned index) {
    return terms.constant(static_cast<std::uint32_t>(bits >> (32 * (index % 2))));
  };
  const auto number = static_cast<std::uint64_t>(operand.number());
  const std::string* symbol = symbol_in(operand);
  const auto unknown = [&](unsigned index) {
    const Term written = symbol != nullptr
                             ? terms.operation(terms.name(*symbol), {}, true)
                             : dword_of(number, operand.is_long_literal() ? index : 0);
    if (symbol != nullptr && index == 0 && type != ValueType::float64) return written;
    // A symbol is the same before and after linking. The size of its field decides how it extends.
    const Term kind =
        terms.constant(symbol != nullptr ? instruction().size - instruction().opcode->size
                                         : static_cast<std::uint32_t>(operand.kind()));
    return terms.operation(Name::encoded,
                           {written, kind, terms.operation(user, {}), terms.constant(index)}, true);
  };
  std::optional<std::uint64_t> bits =
      operand.is_field() ? number : isa::delivered_bits(operand, type);
  // CDNA5 ISA, 4.1: which half of an inline constant a BF16 source gets depends on the encoding.
  const bool is_bfloat = type == ValueType::bfloat16 || type == ValueType::packed_bfloat16;
  if (symbol != nullptr ||
      (is_bfloat && operand.is_inline() && function.target().is(isa::on::gfx12_5)))
    bits.reset();
  const bool is_zero = bits == 0U && !operand.is_literal();
  const unsigned width = operand.is_field() || is_zero ? 64 : mc::width_of(type);

  Words words;
  for (unsigned index = 0; index < dwords; ++index) {
    if (!bits || (32 * index >= width && !is_zero)) {
      words.push_back(unknown(index));
    } else {
      const Term known = dword_of(*bits, index);
      words.push_back(width == 16 ? terms.pack(known, unknown(index)) : known);
    }
  }
  return words;
}

Term SymbolicState::read_dword(const ir::Operand& operand) {
  return (operand.is_register() ? read(operand)
                                : deliver(operand, ValueType::int32, 1, Name::encoded))[0];
}

Term SymbolicState::before_write(mc::Register reg, unsigned dword) {
  return is_ssa(reg.element(dword)) ? Term::undefined : cell(reg, dword);
}

/// Runs before VCC is written.
void SymbolicState::update_vccz(mc::Register written) {
  using mc::named::vcc;
  if (written.covers(vcc)) {
    set(vccz_is_stale, Term::zero);
    set(stale_vccz, Term::zero);
  } else if (cell(vccz_is_stale) != Term::ones) {
    const std::array before{cell(vcc, 0), cell(vcc, 1), cell(vccz_is_stale), cell(stale_vccz)};
    set(stale_vccz, terms.operation(terms.name("vccz"), before, true));
    set(vccz_is_stale, Term::ones);
  }
}

void SymbolicState::write(const Write& write) {
  const mc::Register reg = write.reg;
  if (mc::named::null.overlaps(reg)) return;
  if (reg.overlaps(mc::named::vcc) && context.may_have_stale_vccz) update_vccz(reg);
  const unsigned first = context.cells.first(side, reg);
  for (unsigned dword = 0; dword < reg.dwords(); ++dword) {
    const unsigned index = first + dword;
    const bool is_ssa = reg.is_virtual() && context.cells[index].is_ssa();
    const Mask lanes = is_ssa || reg.is_scalar() ? Mask::all : write.lanes;
    const bool keeps_some = !is_ssa && (lanes != Mask::all || reg.halves == 1);
    const Term old = keeps_some ? load_cell(index) : Term::undefined;
    Term value = dword < write.words.size() ? write.words[dword] : Term::undefined;
    if (reg.halves == 1) {
      value = half_named_by(reg) == Half::low
                  ? terms.pack(value, terms.half(old, Half::high, lanes))
                  : terms.pack(terms.half(old, Half::low, lanes), value);
    }
    if (is_ssa && !reg.is_scalar()) {
      context.defined_lanes[index] = value == Term::undefined ? Mask::all : write.lanes;
    }
    store_cell(index, terms.select(lanes, value, old));
  }
}

void SymbolicState::write_lanes(mc::Register mask, Mask lanes) {
  const unsigned count = std::min(mask.dwords(), terms.mask_words());
  Words words;
  for (unsigned index = 0; index < count; ++index) {
    words.push_back(terms.word_of_lanes(lanes, index));
  }
  write({mask.element(0, count), words});
}

void SymbolicState::watch() {
  assert(side == Side::original && !function.is_mir());
  side_offset_ = context.cells.physical(Side::changed, 0);
  differs_ = false;
  written_.clear();
}

bool SymbolicState::share_results() {
  const unsigned distance = std::exchange(side_offset_, 0);
  if (differs_) return false;
  for (const unsigned index : written_) store_.set(index + distance, store_[index]);
  return true;
}

}  // namespace wavehone::prover
