#include "analysis/known_bits.h"

#include "isa/constants.h"

namespace wavehone::analysis {
namespace {

using ir::IntegerAlu;
using ir::IntegerOp;
using ir::IntegerSource;
using ir::Position;
using llvm::KnownBits;

constexpr unsigned width = 32;
constexpr unsigned max_depth = 4;

KnownBits exactly(std::uint32_t bits) { return KnownBits::makeConstant({width, bits}); }

KnownBits low_bits(const KnownBits& value, unsigned count) {
  return value & exactly(ir::BitField{0, count}.mask());
}

KnownBits apply(IntegerOp op, const KnownBits& left, const KnownBits& right) {
  const KnownBits amount = low_bits(right, 5);
  switch (op) {
    case IntegerOp::move: return left;
    case IntegerOp::add: return KnownBits::add(left, right);
    case IntegerOp::bit_and: return left & right;
    case IntegerOp::bit_or: return left | right;
    case IntegerOp::bit_xor: return left ^ right;
    case IntegerOp::shift_left:
      return amount.isConstant() ? KnownBits::shl(left, amount) : KnownBits(width);
    case IntegerOp::shift_right: return KnownBits::lshr(left, amount);
    case IntegerOp::keep_low_bits:
      return amount.isConstant() ? low_bits(left, possible_bits(amount)) : KnownBits(width);
    case IntegerOp::select: return left.intersectWith(right);
    default: return {width};
  }
}

KnownBits of_source(const DefUse& def_use, const IntegerSource& source, Position at,
                    unsigned depth);

KnownBits of_operation(const DefUse& def_use, const IntegerAlu& alu, Position at, unsigned depth) {
  const auto source = [&](std::size_t index) {
    return index < alu.sources.size() ? of_source(def_use, alu.sources[index], at, depth)
                                      : KnownBits(width);
  };
  if (alu.is(IntegerOp::permute)) return {width};
  const KnownBits inner = apply(alu.function.inner, source(0), source(1));
  const IntegerOp outer = alu.function.outer;
  return outer == IntegerOp::none ? inner : apply(outer, inner, source(2));
}

KnownBits of_register(const DefUse& def_use, mc::Register value, Position at, unsigned depth) {
  const auto definition = depth < max_depth ? def_use.definition(value, at) : std::nullopt;
  if (!definition) return {width};
  const ir::Instruction& producer = def_use.function()[*definition];
  if (!producer.operands[0].is(value)) return {width};
  const std::optional<IntegerAlu> alu = IntegerAlu::of(producer, def_use.function());
  if (!alu) return low_bits({width}, isa::loaded_bits(*producer.opcode).width);
  const KnownBits result = of_operation(def_use, *alu, *definition, depth + 1);
  return KnownBits::shl(low_bits(result, alu->result.width), exactly(alu->result.offset));
}

KnownBits of_source(const DefUse& def_use, const IntegerSource& source, Position at,
                    unsigned depth) {
  if (!source.value.is_register()) return exactly(constant_of(def_use, source, at).value());
  const KnownBits whole = of_register(def_use, source.value.reg(), at, depth);
  return whole.extractBits(source.field.width, source.field.offset).zext(width);
}

}  // namespace

KnownBits known_bits(const DefUse& def_use, const IntegerSource& source, Position at) {
  return of_source(def_use, source, at, 0);
}

KnownBits known_result(const DefUse& def_use, const IntegerAlu& alu, Position at) {
  return of_operation(def_use, alu, at, 0);
}

std::optional<std::uint32_t> constant_of(const DefUse& def_use, const IntegerSource& source,
                                         Position at) {
  ir::Operand value = source.value;
  if (value.is_register()) {
    const ir::Function& function = def_use.function();
    const std::optional<Position> definition = def_use.definition(value.reg(), at);
    if (!definition || !function[*definition].opcode->has(isa::Trait::is_move)) return {};
    const std::optional<IntegerAlu> move = IntegerAlu::of(function[*definition], function);
    if (!move || move->has_fields()) return {};
    value = move->sources[0].value;
  }
  const std::optional<std::uint64_t> bits = isa::delivered_bits(value, mc::ValueType::int32);
  if (!bits) return {};
  return (static_cast<std::uint32_t>(*bits) & source.field.mask()) >> source.field.offset;
}

}  // namespace wavehone::analysis
