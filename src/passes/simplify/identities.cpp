// Rewrites that make one instruction simpler, or needless.
#include <algorithm>
#include <bit>

#include "analysis/demanded_bits.h"
#include "analysis/known_bits.h"
#include "ir/alu.h"
#include "isa/constants.h"
#include "passes/fold/fold_operand.h"
#include "passes/simplify/rewrites.h"

namespace wavehone::passes {
namespace {

using analysis::constant_of;
using ir::Instruction;
using ir::IntegerAlu;
using ir::IntegerOp;
using ir::Position;

/// Makes `alu` the function `op` of its sources other than `dropped`.
void drop_source(IntegerAlu& alu, std::size_t dropped, IntegerOp op) {
  alu.sources.erase(alu.sources.begin() + dropped);
  alu.function = {op == IntegerOp::none ? IntegerOp::move : op};
}

// v_add_u32 d, 0, x          =>   v_mov_b32 d, x
// v_xad_u32 d, x, 64, 0      =>   v_xor_b32 d, 64, x
bool drop_identity(IntegerAlu& alu, const Sweep& sweep, Position at) {
  const auto is_identity = [&](std::size_t index, IntegerOp op) {
    const std::optional<std::uint32_t> identity = isa::identity_of(op);
    return identity && constant_of(sweep.def_use, alu.sources[index], at) == identity;
  };
  const auto [inner, outer] = alu.function;
  if (outer == IntegerOp::keep_low_bits) return false;  // no opcode does that alone
  if (is_identity(2, outer)) {
    drop_source(alu, 2, inner);
  } else if (is_identity(1, inner)) {
    drop_source(alu, 1, outer);
  } else if (isa::commutes(inner) && is_identity(0, inner)) {
    drop_source(alu, 0, outer);
  } else {
    return false;
  }
  return true;
}

// ds_read_u8 x, a
// v_and_b32  d, 0xff, x      =>   v_mov_b32 d, x        the mask clears no bit that can be set
//
// v_and_b32  d, 0xffff, x    =>   v_mov_b32 d, x        nor any bit that is read
// ds_write_b16 a, d
bool drop_mask(IntegerAlu& alu, Sweep& sweep, Position at) {
  if (!alu.is(IntegerOp::bit_and) || alu.destination.reg().is_scalar()) return false;
  for (const std::size_t index : {0U, 1U}) {
    const std::optional<std::uint32_t> mask = constant_of(sweep.def_use, alu.sources[index], at);
    if (!mask) continue;
    const auto known = analysis::known_bits(sweep.def_use, alu.sources[1 - index], at);
    if ((analysis::possible_bits(known) & ~*mask) != 0) {
      const analysis::Demand demand = analysis::demanded_bits(sweep.def_use, at);
      const auto has_same_lanes = [&](Position reader) {
        return sweep.def_use.same_exec(at, reader);
      };
      if ((demand.bits & ~*mask) != 0 || !std::ranges::all_of(demand.readers, has_same_lanes) ||
          !sweep.claim(demand.readers)) {
        return false;
      }
    }
    drop_source(alu, index, IntegerOp::move);
    return true;
  }
  return false;
}

// v_lshl_add_u64 d[0:1], a[0:1], 2, b[0:1]   =>   v_lshl_add_u32 d0, a0, 2, b0
std::optional<IntegerAlu> without_dead_high_half(const Sweep& sweep, Position at) {
  const Instruction& wide = sweep.function[at];
  std::optional<IntegerAlu> low = IntegerAlu::of_low_half(wide, sweep.function);
  if (!low || sweep.function.is_mir()) return {};
  const ir::Operand* carry = wide.opcode->is_vector_alu() ? wide.find(mc::Role::sdst) : nullptr;
  if (carry != nullptr && !sweep.def_use.is_dead(at, carry->reg())) return {};
  return sweep.def_use.is_dead(at, wide.operands[0].reg().element(1)) ? low : std::nullopt;
}

void simplify_operation(Sweep& sweep, Position at) {
  const Instruction& instruction = sweep.function[at];
  std::optional<IntegerAlu> alu = without_dead_high_half(sweep, at);
  bool is_simpler = alu.has_value();
  if (!alu) alu = sweep.alu_at(at);
  if (!alu || alu->has_fields()) return;
  while (drop_identity(*alu, sweep, at) || drop_mask(*alu, sweep, at)) is_simpler = true;
  if (!is_simpler) return;
  if (instruction.writes(mc::named::scc) && !sweep.def_use.is_dead(at, mc::named::scc)) {
    sweep.miss(at, "not simplified: the SCC that it sets is read");
    return;
  }
  const bool copies = alu->is(IntegerOp::move) && alu->sources[0].value.is_register();
  if (copies && alu->sources[0].value.same_value(alu->destination) && at.index > 0) {
    if (sweep.claim({at})) sweep.erase(at);  // a block keeps its first instruction
    return;
  }
  std::optional<Instruction> simpler =
      copies ? make_copy(alu->destination, alu->sources[0].value, sweep.function)
             : ir::encode(*alu, sweep.function);
  if (!simpler || (!sweep.function.is_mir() && simpler->size > instruction.size) ||
      (simpler->writes(mc::named::scc) && !instruction.writes(mc::named::scc))) {
    return;
  }
  if (sweep.claim({at})) sweep.replace(at, std::move(*simpler));
}

// s_lshr_b32   d, a, b       =>   s_lshr_b32 d, a, b
// s_cmp_lg_u32 d, 0
void drop_repeated_compare(Sweep& sweep, Position at) {
  const ir::Function& function = sweep.function;
  const std::optional<ir::Alu> compare = ir::Alu::of(function[at], *function.isa);
  const std::optional<Position> setter = sweep.def_use.definition(mc::named::scc, at);
  if (!compare || !setter || setter->block != at.block ||
      !isa::sets_scc_from_result(*function[*setter].opcode)) {
    return;
  }
  const mc::Register result = function[*setter].operands[0].reg();
  if (result.overlaps(mc::named::null) || sweep.def_use.definition(result, at) != setter) return;
  for (const std::size_t index : {0U, 1U}) {
    const ir::Source& other = compare->sources[1 - index];
    if (compare->sources[index].value.is(result) &&
        isa::delivered_bits(other.value, other.type) == 0U && sweep.claim({*setter, at})) {
      sweep.erase(at);
    }
  }
}

}  // namespace

void apply_identities(Sweep& sweep) {
  sweep.function.for_each_position([&](Position at) {
    const isa::Opcode& opcode = *sweep.function[at].opcode;
    if (isa::integer_row_of(opcode) != nullptr) simplify_operation(sweep, at);
    if (isa::compares_unequal(opcode) && !sweep.function.is_mir()) drop_repeated_compare(sweep, at);
  });
}

}  // namespace wavehone::passes
