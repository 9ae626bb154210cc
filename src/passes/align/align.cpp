// 0x04  v_add_f32_e32 v0, v1, v2           0x04  v_add_f32_e64 v0, v1, v2
// 0x08  s_mov_b32 s2, 8              =>    0x0c  s_mov_b32 s2, 8
// 0x0c  loop: 8 x v_fma_f32                0x10  loop: 8 x v_fma_f32
#include "passes/align/align.h"

#include <algorithm>
#include <map>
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
      return shrinks_to(original_of(step), function[step.at], function);
    std::optional<bool>& is_indexed = uses_indexing_[step.function];
    if (!is_indexed)
      is_indexed = function.any_instruction(
          [](const Instruction& each) { return each.opcode->has(isa::Trait::starts_indexing); });
    return !*is_indexed && long_encoding(function[step.at], function);
  }

  void take(const Step& step, ir::Editor& editor) {
    const ir::Function& function = editor.function();
    switch (step.growth) {
      case Growth::restore: editor.revert(step.at, original_of(step)); break;
      case Growth::lengthen:
        editor.replace(step.at, long_encoding(function[step.at], function).value());
        break;
      case Growth::nop: editor.insert(step.at, ir::make_nop(*function.isa, 1)); break;
    }
  }

 private:
  [[nodiscard]] const Instruction& original_of(const Step& step) const {
    const ir::Function& input = input_.functions[step.function];
    return input[input.find_source(edited_.functions[step.function][step.at].source.offset)];
  }

  ir::Module& edited_;
  const ir::Module& input_;
  std::vector<std::optional<bool>> uses_indexing_;
};

}  // namespace

void align(ir::Module& edited, const ModuleContext& context) {
  Aligner aligner(edited, context.input);
  const AlignOptions options{
      .improves = context.is_enabled,
      .allows = [&](const Step& step) { return aligner.allows(step); },
  };
  std::map<std::size_t, std::vector<Step>> steps;  // by function
  for_each_chain(edited, context.input, [&](const FragmentChain& chain) {
    const Plan plan = plan_alignment(chain, options);
    for (const Step& step : plan.steps) steps[step.function].push_back(step);
    for (const Site& split : plan.splits) {
      if (!options.improves(split.function)) continue;
      context.remarks[split.function].miss(
          "align", edited.functions[split.function], split.at,
          "a fetch stays split: too few bytes were saved before it");
    }
  });
  for (const auto& [function, own] : steps) {
    ir::Editor editor(edited.functions[function]);
    for (const Step& step : own) aligner.take(step, editor);
    editor.commit();
  }
}

}  // namespace wavehone::passes
