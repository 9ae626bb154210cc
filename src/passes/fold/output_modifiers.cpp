// Folds clamps and scalings into output modifiers.
#include <algorithm>
#include <set>

#include "ir/editor.h"
#include "ir/encoding/select.h"
#include "isa/alu_ops.h"
#include "isa/constants.h"
#include "mc/inline_constants.h"
#include "passes/fold/fold.h"

namespace wavehone::passes {
namespace {

using ir::Alu;
using ir::Instruction;
using ir::Position;
using isa::Operation;

/// An instruction that only applies an output modifier to `source`.
struct Modification {
  mc::Register source;
  mc::ValueType type;
  std::uint8_t scale = 0;  ///< the code of the output modifier
  bool clamps = false;
};

std::uint8_t scale_code(const ir::Source& factor) {
  constexpr std::array<std::int64_t, 3> factors{0x40000000, 0x40800000, 0x3f000000};  // 2, 4, 0.5
  if (!factor.value.is_inline()) return 0;
  const auto* found = std::ranges::find(
      factors,
      mc::inline_value(static_cast<unsigned>(factor.value.number()), mc::ValueType::float32));
  return found == factors.end() ? 0 : static_cast<std::uint8_t>(found - factors.begin() + 1);
}

/// The hardware scales only outside IEEE mode with denormals flushed, and turns -0 into +0.
bool may_scale(const Instruction& instruction, mc::ValueType type, ir::FloatMode mode) {
  const bool keeps_denormals =
      type == mc::ValueType::float32 ? mode.keeps_denormal_results32 : mode.keeps_denormal_results;
  return instruction.ignores_zero_sign && !mode.is_ieee && !keeps_denormals;
}

/// The maximum would flush a denormal that its producer keeps, if only sources are flushed.
bool may_clamp(mc::ValueType type, ir::FloatMode mode) {
  const bool flushes_only_sources =
      type == mc::ValueType::float32
          ? mode.keeps_denormal_results32 && !mode.keeps_denormal_sources32
          : mode.keeps_denormal_results && !mode.keeps_denormal_sources;
  return mode.clamps_nan && !flushes_only_sources;
}

// v_max_f32 d, t, t clamp        v_add_f32 d, t, t        v_mul_f32 d, 4.0, t
std::optional<Modification> as_modification(const Instruction& instruction,
                                            const ir::Function& function) {
  const isa::AluOp* op = instruction.opcode->alu_op;
  if (op == nullptr || op->evaluate != nullptr) return {};  // not a float operation
  const std::optional<Alu> alu = Alu::of(instruction, *function.isa);
  const ir::Modifiers plain =
      instruction.opcode->is(isa::Flag::vop3p) ? ir::Modifier::high_from_high : ir::Modifiers();
  if (!alu || alu->sources.size() != 2 || alu->output_modifier != 0 || alu->writes_high_half ||
      alu->sources[0].modifiers != plain || alu->sources[1].modifiers != plain) {
    return {};
  }
  const bool is_first = alu->sources[0].value.is_register();
  const ir::Source& value = alu->sources[is_first ? 0 : 1];
  const ir::Source& other = alu->sources[is_first ? 1 : 0];
  if (!value.value.is_register()) return {};
  Modification found{value.value.reg(), value.type, 0, alu->clamp};
  const bool is_twice = other.value.same_value(value.value);
  if (op->operation == Operation::float_maximum) {
    return is_twice && alu->clamp && may_clamp(value.type, *function.float_mode)
               ? std::optional(found)
               : std::nullopt;
  }
  if (op->operation == Operation::float_add && is_twice) found.scale = 1;
  if (op->operation == Operation::float_multiply) found.scale = scale_code(other);
  return found.scale != 0 && !alu->clamp && may_scale(instruction, value.type, *function.float_mode)
             ? std::optional(found)
             : std::nullopt;
}

// v_mul_f32 t, a, b              =>   v_mul_f32 d, a, b clamp
// v_max_f32 d, t, t clamp
std::optional<Instruction> combined(const analysis::DefUse& def_use, Position producer,
                                    Position user, const Modification& modification) {
  const ir::Function& function = def_use.function();
  std::optional<Alu> alu = Alu::of(function[producer], *function.isa);
  if (!alu || isa::float_result_of(*alu->operation) != modification.type || alu->dpp ||
      !alu->destination->is(modification.source) ||
      alu->operation->other_half != function[user].opcode->other_half || alu->writes_high_half) {
    return {};
  }
  // With a clamp, a maximum of equal sources would itself be a modification of another producer.
  if (alu->operation->alu_op != nullptr &&
      alu->operation->alu_op->operation == Operation::float_maximum &&
      alu->sources[0].value.same_value(alu->sources[1].value)) {
    return {};
  }
  // A user that writes one half of a register lets the producer's value live on in the other.
  const mc::Register result = function[user].operands[0].reg();
  if (!result.is_virtual() && result.index() == modification.source.index() &&
      !result.overlaps(modification.source)) {
    return {};
  }
  if (modification.scale != 0 && (alu->clamp || alu->output_modifier != 0)) return {};
  if (!def_use.same_exec(producer, user) ||
      def_use.uses(producer, modification.source) != std::vector{user})
    return {};
  for (const ir::Source& source : alu->sources) {
    if (!function.is_mir() && source.value.is_register() &&
        !def_use.is_unclobbered(source.value.reg(), producer, user))
      return {};
  }
  alu->destination = function[user].operands[0];
  alu->clamp = alu->clamp || modification.clamps;
  alu->output_modifier = std::max(alu->output_modifier, modification.scale);
  return ir::smallest_encoding(*alu, function);
}

bool may_change_mode(const Instruction& instruction) {
  return instruction.writes(mc::named::mode) || is(instruction, isa::Kind::set_register) ||
         ir::clobbers_all_registers(instruction);
}

}  // namespace

bool fold_output_modifiers(ir::Function& function, analysis::AnalysisManager& analyses) {
  if (!function.float_mode) return false;
  std::vector<std::pair<Position, Modification>> users;
  function.for_each_position([&](Position at) {
    if (!function[at].opcode->is_vector_alu()) return;
    if (const auto modification = as_modification(function[at], function))
      users.emplace_back(at, *modification);
  });
  if (users.empty() || function.any_instruction(may_change_mode)) return false;

  const auto& def_use = analyses.get<analysis::DefUse>();
  ir::Editor editor(function);
  std::set<Position> touched;
  std::vector<Position> dead;
  for (const auto& [user, modification] : users) {
    const std::optional<Position> producer = def_use.definition(modification.source, user);
    if (!producer || producer->block != user.block || touched.contains(*producer)) continue;
    if (function.is_mir() &&
        def_use.definition(function[user].operands[0].reg(), *producer) != user)
      continue;
    std::optional<Instruction> result = combined(def_use, *producer, user, modification);
    if (!result) continue;
    // In MIR the producer defines the result, so that its operand flags stay valid.
    editor.replace(function.is_mir() ? *producer : user, std::move(*result));
    dead.push_back(function.is_mir() ? user : *producer);
    touched.insert({user, *producer});
  }
  std::ranges::sort(dead);
  return editor.erase_all(dead);
}

}  // namespace wavehone::passes
