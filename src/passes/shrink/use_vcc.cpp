// Moves carries and lane masks to VCC, which the short encodings require.
#include <algorithm>

#include "analysis/register_usage.h"
#include "ir/editor.h"
#include "ir/encoding/select.h"
#include "isa/alu_ops.h"
#include "isa/counters.h"
#include "passes/shrink/shrink.h"

namespace wavehone::passes {
namespace {

using analysis::DefUse;
using ir::Alu;
using ir::Instruction;
using ir::Operand;
using ir::Position;
using mc::Register;

/// On gfx9 VCC is the top pair of a kernel's allocated SGPRs, with two more named pairs below it.
bool has_vcc(const ir::Function& function) {
  constexpr unsigned named_sgprs = 6;
  const auto writes_vcc = [](const Instruction& each) { return each.writes(mc::named::vcc); };
  return !function.target().has(isa::Feature::allocated_vcc) ||
         function.any_instruction(writes_vcc) ||
         (function.kernel && analysis::registers_named(function).sgprs + named_sgprs <=
                                 function.kernel->registers.sgprs);
}

bool loads_vcc(const Instruction& instruction) {
  return isa::may_be_counted(*instruction.opcode) && instruction.writes(mc::named::vcc);
}

std::optional<Alu> as_mask_writer(const Instruction& instruction, const ir::Function& function) {
  if (!instruction.opcode->is_long() || !instruction.opcode->slot_of(mc::Role::sdst)) return {};
  std::optional<Alu> alu = Alu::of(instruction, *function.isa);
  return alu && alu->lane_mask && alu->lane_mask->is_register() ? alu : std::nullopt;
}

unsigned saving(const Alu& alu, const Instruction& old, const ir::Function& function) {
  const std::optional<Instruction> best = ir::smallest_encoding(alu, function);
  return best && best->size < old.size ? old.size - best->size : 0;
}

/// `shrink` picks the short encoding afterwards, if that does not misalign a loop.
std::optional<Instruction> long_encoding(const Alu& alu, const ir::Function& function) {
  for (Instruction& each : ir::encodings(alu, function)) {
    if (each.opcode->is_long()) return std::move(each);
  }
  return {};
}

class VccRewriter {
 public:
  VccRewriter(ir::Function& function, const DefUse& def_use)
      : editor_(function),
        function_(function),
        def_use_(def_use),
        vcc_(function.target().lane_mask(mc::named::vcc)),
        has_vcc_(has_vcc(function)),
        ever_loads_vcc_(function.any_instruction(loads_vcc)) {}

  void visit(Position at) {
    const std::optional<Alu> alu = as_mask_writer(function_[at], function_);
    if (alu && !drop_carry(*alu, at) && has_vcc_ && at >= busy_until_) move_to_vcc(*alu, at);
  }

  [[nodiscard]] bool has_changed() const { return has_changed_; }

 private:
  // v_add_co_u32 d, s[0:1], a, b   =>   v_add_u32 d, a, b
  bool drop_carry(Alu alu, Position at) {
    if (alu.clamp || !def_use_.is_dead(at, alu.lane_mask->reg())) return false;
    alu.operation = isa::without_carry(*function_.isa, *alu.operation);
    alu.lane_mask.reset();
    if (alu.operation == nullptr || saving(alu, function_[at], function_) == 0) return false;
    std::optional<Instruction> changed = long_encoding(alu, function_);
    if (!changed) return false;
    editor_.replace(at, std::move(*changed));
    return has_changed_ = true;
  }

  /// A load owns its destination until a wait covers it, even if nothing reads the result.
  [[nodiscard]] bool load_may_own_vcc(Position at) const {
    for (unsigned index = 0; ever_loads_vcc_ && index < vcc_.dwords(); ++index) {
      const std::optional<Position> write = def_use_.last_write(vcc_.element(index), at);
      if (!write || loads_vcc(function_[*write])) return true;
    }
    return false;
  }

  // v_cmp_lt_f32  s[0:1], a, b          v_cmp_lt_f32  vcc, a, b
  // v_cndmask_b32 d, x, y, s[0:1]   =>  v_cndmask_b32 d, x, y, vcc
  void move_to_vcc(Alu writer, Position at) {
    const Register mask = writer.lane_mask->reg();
    if (mask.end_index() > mc::named::sgpr_count || !def_use_.is_dead(at, vcc_)) return;
    if (load_may_own_vcc(at)) return;
    const auto uses = def_use_.uses(at, mask);
    if (!uses) return;
    writer.lane_mask = Operand::of(vcc_);
    std::vector<std::pair<Position, Alu>> edits{{at, writer}};
    for (const Position reader : *uses) {
      std::optional<Alu> alu = Alu::of(function_[reader], *function_.isa);
      if (!alu || reader.block != at.block || reader <= at ||
          def_use_.definition(mask, reader) != at || !def_use_.is_unclobbered(vcc_, at, reader) ||
          !function_[reader].opcode->kinds.has(isa::Kind::takes_lane_mask) ||
          !alu->sources.back().value.is(mask) ||
          std::ranges::count_if(alu->sources, [&](const ir::Source& each) {
            return each.value.overlaps(mask);
          }) != 1) {
        return;
      }
      alu->sources.back().value = Operand::of(vcc_);
      edits.emplace_back(reader, std::move(*alu));
    }
    const auto gains = [&](const auto& edit) {
      return saving(edit.second, function_[edit.first], function_) > 0;
    };
    const auto is_legal = [&](const auto& edit) {
      return long_encoding(edit.second, function_).has_value();
    };
    if (std::ranges::none_of(edits, gains) || !std::ranges::all_of(edits, is_legal)) return;
    for (const auto& [place, alu] : edits) editor_.replace(place, *long_encoding(alu, function_));
    busy_until_ = edits.back().first;
    has_changed_ = true;
  }

  ir::Editor editor_;
  const ir::Function& function_;
  const DefUse& def_use_;
  Register vcc_;
  bool has_vcc_;
  bool ever_loads_vcc_;
  bool has_changed_ = false;
  Position busy_until_;  ///< the def-use snapshot lacks our writes to VCC before here
};

}  // namespace

bool move_masks_to_vcc(ir::Function& function, analysis::AnalysisManager& analyses) {
  std::vector<Position> writers;
  function.for_each_position([&](Position at) {
    if (as_mask_writer(function[at], function)) writers.push_back(at);
  });
  if (function.is_mir() || writers.empty() || !DefUse::can_describe(function)) return false;
  VccRewriter rewriter(function, analyses.get<analysis::DefUse>());
  for (const Position at : writers) rewriter.visit(at);
  return rewriter.has_changed();
}

}  // namespace wavehone::passes
