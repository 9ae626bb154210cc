// 0x04  v_add_f32_e32 v0, v1, v2           0x04  v_add_f32_e64 v0, v1, v2
// 0x08  s_mov_b32 s2, 8              =>    0x0c  s_mov_b32 s2, 8
// 0x0c  loop: 8 x v_fma_f32                0x10  loop: 8 x v_fma_f32
#include "passes/align/align.h"

#include <algorithm>
#include <ranges>
#include <utility>

#include "ir/editor.h"
#include "ir/encoding/select.h"
#include "passes/align/fragments.h"
#include "passes/align/search.h"
#include "passes/shrink/shrink.h"

namespace wavehone::passes {
namespace {

using ir::Instruction;

/// The same opcode and order of sources in VOP3. Under GPR indexing, and for the dot products that
/// add to their destination, only the encoding that the author chose is known to work.
std::optional<Instruction> long_encoding(const Instruction& instruction,
                                         const ir::Function& function) {
  const isa::Opcode& opcode = *instruction.opcode;
  if (!opcode.is_vector_alu() || opcode.has(isa::Trait::relative_registers) ||
      opcode.kinds.has({isa::Kind::dot, isa::Kind::vector_nop})) {
    return {};
  }
  const std::optional<ir::Alu> alu = ir::Alu::of(instruction, *function.isa);
  if (!alu) return {};
  for (Instruction& each : ir::encodings(*alu, function)) {
    if (each.size == 8 && each.opcode->is_long() && each.opcode->stem == opcode.stem)
      return std::move(each);
  }
  return {};
}

class Aligner {
 public:
  Aligner(ir::Module& edited, const ir::Module& input)
      : edited_(edited), input_(input), uses_indexing_(edited.functions.size()) {}

  [[nodiscard]] bool allows(const Step& step) {
    const ir::Function& function = edited_.functions[step.function];
    if (step.growth == Growth::restore)
      return shrinks_to(as_it_came(step), function[step.at], function);
    std::optional<bool>& is_indexed = uses_indexing_[step.function];
    if (!is_indexed) is_indexed = function.uses(isa::Trait::starts_indexing);
    return !*is_indexed && long_encoding(function[step.at], function);
  }

  void take(const Step& step) {
    ir::Function& function = edited_.functions[step.function];
    Instruction& instruction = function[step.at];
    switch (step.growth) {
      case Growth::restore: instruction = as_it_came(step); break;
      case Growth::lengthen:
        instruction.replace_with(long_encoding(instruction, function).value());
        break;
      case Growth::nop: ir::insert(function, step.at, ir::make_nop(*function.isa, 1)); break;
    }
  }

 private:
  [[nodiscard]] const Instruction& as_it_came(const Step& step) const {
    return *std::ranges::lower_bound(
        input_.functions[step.function].blocks[step.at.block].instructions,
        edited_.functions[step.function][step.at].origin, {}, &Instruction::origin);
  }

  ir::Module& edited_;
  const ir::Module& input_;
  std::vector<std::optional<bool>> uses_indexing_;
};

}  // namespace

bool align(ir::Module& edited, const ir::Module& input, AlignMode aim, Remarks& remarks) {
  Aligner aligner(edited, input);
  const AlignOptions freedom{
      .mends =
          [&](std::size_t function) {
            return aim == AlignMode::improve &&
                   edited.functions[function].restraint != ir::Restraint::only_shrink;
          },
      .allows = [&](const Step& step) { return aligner.allows(step); },
  };
  std::vector<Step> steps;
  for_each_chain(edited, input, [&](const Chain& chain) {
    const Plan plan = plan_alignment(chain, freedom);
    steps.insert(steps.end(), plan.steps.rbegin(), plan.steps.rend());
    for (const Site& split : plan.splits) {
      if (!freedom.mends(split.function)) continue;
      remarks.miss("align", edited.functions[split.function], split.at,
                   "a fetch stays split: too few bytes were saved before it");
    }
  });
  // From the end, as an `s_nop` moves the places after it.
  for (const Step& step : std::views::reverse(steps)) aligner.take(step);
  return !steps.empty();
}

}  // namespace wavehone::passes
