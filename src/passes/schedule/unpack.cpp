// v_pk_mul_f32 v[0:1], v[2:3], v[4:5] op_sel_hi:[1,0]   =>   v_mul_f32 v0, v2, v4
//                                                            v_mul_f32 v1, v3, v4
#include "passes/schedule/unpack.h"

#include "ir/alu.h"
#include "ir/encoding/select.h"
#include "isa/motion.h"

namespace wavehone::passes::scheduling {
namespace {

using ir::Modifier;

std::optional<ir::Instruction> half_of(const ir::Alu& packed, bool is_high,
                                       const ir::Function& function) {
  ir::Alu half{
      .operation = isa::unpacked_form(*packed.operation, *function.isa),
      .destination = ir::Operand(ir::Operand::of(packed.destination->reg().element(is_high)),
                                 packed.destination->flags),
      .clamp = packed.clamp};
  for (const ir::Source& source : packed.sources) {
    const bool reads_high =
        source.modifiers.has(is_high ? Modifier::high_from_high : Modifier::high_half);
    ir::Source& single =
        half.sources.emplace_back(ir::Source{source.value, mc::ValueType::float32});
    if (source.value.is_register()) {
      const mc::Register pair = source.value.reg();
      if (pair.dwords() != 2 || (pair.is_scalar() && pair.index() >= mc::named::sgpr_count))
        return {};
      single.value = ir::Operand::of(pair.element(reads_high));
    } else if (reads_high || !source.value.is_inline()) {
      return {};  // a constant has one dword
    }
    single.modifiers.set(Modifier::negate,
                         source.modifiers.has(is_high ? Modifier::absolute : Modifier::negate));
  }
  return ir::smallest_encoding(half, function);
}

}  // namespace

std::optional<std::array<ir::Instruction, 2>> unpack(const ir::Instruction& packed,
                                                     const ir::Function& function) {
  if (function.is_mir() || isa::unpacked_form(*packed.opcode, *function.isa) == nullptr) return {};
  const std::optional<ir::Alu> alu = ir::Alu::of(packed, *function.isa);
  if (!alu) return {};
  const std::optional<ir::Instruction> low = half_of(*alu, false, function);
  const std::optional<ir::Instruction> high = half_of(*alu, true, function);
  if (!low || !high) return {};
  if (!high->reads(low->operands[0].reg())) return std::array{*low, *high};
  if (!low->reads(high->operands[0].reg())) return std::array{*high, *low};
  return {};
}

}  // namespace wavehone::passes::scheduling
