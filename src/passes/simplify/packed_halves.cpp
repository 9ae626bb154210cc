// v_cvt_f16_f32  t, x          =>   v_cvt_f16_f32      d, x
// v_cvt_f16_f32  u, y               v_cvt_f16_f32_sdwa d, y dst_sel:WORD_1
// dst_unused:UNUSED_PRESERVE v_pack_b32_f16 d, t, u
//
// `v_pack_b32_f16` is a float operation: it quiets NaNs and may flush denormals. A conversion's NaN
// is quiet already, so the bits stay unless the mode flushes a denormal that a conversion keeps.
#include "passes/simplify/rewrites.h"

namespace wavehone::passes {
namespace {

using ir::Instruction;
using ir::Operand;
using ir::Position;
using mc::Role;

bool may_change_mode(const Instruction& instruction) {
  return instruction.writes(mc::named::mode) || is(instruction, isa::Kind::set_register) ||
         ir::clobbers_all_registers(instruction);
}

bool passes_halves_on(const ir::Function& function) {
  const std::optional<ir::FloatMode> mode = function.float_mode;
  return mode && (!mode->keeps_denormal_results || mode->keeps_denormal_sources) &&
         !function.any_instruction(may_change_mode);
}

std::optional<Position> conversion_into(Role source, Position pack, const Sweep& sweep) {
  const ir::Function& function = sweep.function;
  const std::optional<Position> at = sweep.private_definition(*function[pack].find(source), pack);
  if (!at || isa::high_half_conversion(*function.isa, *function[*at].opcode) == nullptr) return {};
  const Operand& value = *function[*at].find(Role::src0);
  const bool reads_vgpr = value.is_register() && value.reg().is_vector();
  return reads_vgpr && ir::is_plain(function[*at]) && !sweep.reads_dpp_move(*at) ? at
                                                                                 : std::nullopt;
}

/// Both conversions take the place of the pack, so each read moves later and no write earlier. The
/// first stays where it is if it writes the destination already.
void convert_into(Position pack, Sweep& sweep) {
  const ir::Function& function = sweep.function;
  const std::optional<Position> low = conversion_into(Role::src0, pack, sweep);
  const std::optional<Position> high = conversion_into(Role::src1, pack, sweep);
  if (!low || !high) return;
  const Operand& destination = function[pack].operands[0];
  const Operand& x = *function[*low].find(Role::src0);
  const Operand& y = *function[*high].find(Role::src0);
  const bool stays = function[*low].operands[0].same_value(destination);
  if (y.same_value(destination) || !sweep.reaches(y, *high, pack) ||
      (!stays && !sweep.reaches(x, *low, pack))) {
    sweep.miss(pack, "not removed: the source of a conversion changes before it");
    return;
  }
  std::optional<Instruction> second = ir::into_high_half(function[*high], destination, function);
  if (!second || (!stays && !sweep.is_movable(pack)) || !sweep.claim({*low, *high, pack})) return;
  if (!stays) {
    Instruction first = Instruction::make(*function[*low].opcode,
                                          llvm::to_vector<16>(function[*low].explicit_operands()));
    first.operands.set(0, destination);
    sweep.insert(pack, std::move(first));
    sweep.erase(*low);
  }
  sweep.erase(*high);
  sweep.replace(pack, std::move(*second));
}

}  // namespace

void convert_into_halves(Sweep& sweep) {
  const ir::Function& function = sweep.function;
  std::vector<Position> packs;
  function.for_each_position([&](Position at) {
    if (isa::packs_halves(*function[at].opcode) && ir::is_plain(function[at])) packs.push_back(at);
  });
  if (packs.empty() || !passes_halves_on(function)) return;
  for (const Position pack : packs) convert_into(pack, sweep);
}

}  // namespace wavehone::passes
