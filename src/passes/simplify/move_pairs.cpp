// v_mov_b32 v4, v8         =>   v_mov_b64 v[4:5], v[8:9]
// v_mov_b32 v5, v9
//
// gfx90a has only `v_pk_mov_b32`. The pair takes the place of the later move.
#include "analysis/known_bits.h"
#include "ir/encoding/select.h"
#include "ir/entry.h"
#include "isa/constants.h"
#include "passes/simplify/simplify.h"
#include "passes/simplify/sweep.h"

namespace wavehone::passes {
namespace {

using ir::Instruction;
using ir::IntegerAlu;
using ir::Operand;
using ir::Position;
using mc::Register;
using mc::ValueType;

constexpr unsigned max_distance = 32;

std::optional<IntegerAlu> vector_move_at(const Sweep& sweep, Position at) {
  if (!sweep.function[at].opcode->has(isa::Trait::is_move)) return {};
  std::optional<IntegerAlu> move = sweep.alu_at(at);
  return move && !move->has_fields() && move->destination.reg().is_vector() ? move : std::nullopt;
}

/// The other register of an aligned pair.
Register partner_of(Register value) { return Register::of(value.bank, value.index() ^ 1U); }

/// The 64-bit source with these halves: an aligned pair, or an inline constant.
std::optional<Operand> joined(const Operand& low, const Operand& high, bool is_packed) {
  if (low.is_register()) {
    if (low.reg().index() % 2 != 0 || !high.is(partner_of(low.reg()))) return {};
    return Operand::of(low.reg().element(0, 2));
  }
  const auto first = isa::delivered_bits(low, ValueType::int32);
  const auto second = isa::delivered_bits(high, ValueType::int32);
  if (!first || !second) return {};
  const std::uint64_t bits = *second << 32U | *first;
  // The manuals do not say what the high half of any other packed constant is.
  if (is_packed && bits != 0) return {};
  return isa::inline_delivering(bits, ValueType::int64);
}

std::optional<Instruction> pair_of(const IntegerAlu& low, const IntegerAlu& high,
                                   const isa::Opcode& opcode, const ir::Function& function) {
  const bool is_packed = opcode.has(isa::Trait::moves_pair);
  const std::optional<Operand> value =
      joined(low.sources[0].value, high.sources[0].value, is_packed);
  if (!value) return {};
  const ir::Source source{*value, opcode.slots[*opcode.slot_of(mc::Role::src0)].type};
  ir::Alu pair{.operation = &opcode,
               .destination =
                   Operand(Operand::of(low.destination.reg().element(0, 2)), low.destination.flags),
               .sources = {source}};
  if (is_packed) {
    pair.sources.push_back(source);
    for (ir::Source& each : pair.sources) each.modifiers.add(ir::Modifier::high_from_high);
    pair.sources[1].modifiers.add(ir::Modifier::high_half);
  }
  return ir::smallest_encoding(pair, function);
}

/// The last instruction before `at` that touches `value`, if it is near.
std::optional<Position> last_access(Register value, Position at, const ir::Function& function) {
  for (unsigned distance = 0; distance < max_distance && at.index-- > 0; ++distance) {
    const Instruction& each = function[at];
    if (each.reads(value) || each.writes(value) || ir::clobbers_all_registers(each)) return at;
  }
  return {};
}

/// Two moves of one constant may name it by a register that holds it.
void resolve_constants(IntegerAlu& earlier, Position from, IntegerAlu& later, Position at,
                       const analysis::DefUse& def_use) {
  const auto first = analysis::constant_of(def_use, earlier.sources[0], from);
  if (!first || first != analysis::constant_of(def_use, later.sources[0], at)) return;
  earlier.sources[0] = later.sources[0] = ir::integer_constant(*first);
}

void pair_with_earlier_move(Sweep& sweep, Position at, const isa::Opcode& opcode) {
  std::optional<IntegerAlu> later = vector_move_at(sweep, at);
  if (!later) return;
  const Register partner = partner_of(later->destination.reg());
  const std::optional<Position> from = last_access(partner, at, sweep.function);
  std::optional<IntegerAlu> earlier = from ? vector_move_at(sweep, *from) : std::nullopt;
  if (!earlier || !earlier->destination.is(partner) || !sweep.def_use.same_exec(*from, at)) return;
  resolve_constants(*earlier, *from, *later, at, sweep.def_use);
  if (later->sources[0].value.is(partner) || !sweep.reaches(earlier->sources[0].value, *from, at)) {
    return;
  }
  std::optional<Instruction> pair = partner.index() % 2 == 0
                                        ? pair_of(*earlier, *later, opcode, sweep.function)
                                        : pair_of(*later, *earlier, opcode, sweep.function);
  if (!pair || !sweep.claim({*from, at})) return;
  sweep.replace(at, std::move(*pair));
  sweep.erase(*from);
}

}  // namespace

void pair_moves(ir::Function& function, Context& context) {
  const isa::Opcode* opcode = isa::pair_move(*function.isa);
  if (opcode == nullptr || function.is_mir() || context.needs_another_round ||
      !analysis::DefUse::can_describe(function)) {
    return;
  }
  Sweep sweep(function, context);
  // Next to a call or a return, each move keeps its wait states, and a pair may need more `s_nop`
  // than it saves. In such functions only loops are worth that risk.
  const bool is_alone = !ir::shares_wave(function);
  const auto& loops = context.analyses.get<analysis::LoopInfo>();
  function.for_each_position([&](Position at) {
    if (is_alone || loops.depth(at.block) > 0) pair_with_earlier_move(sweep, at, *opcode);
  });
  std::move(sweep).commit();
}

}  // namespace wavehone::passes
