#include "passes/shrink.h"

#include "analysis/indexing.h"
#include "analysis/scalar_liveness.h"
#include "ir/selector.h"
#include "isa/constants.h"
#include "passes/fetch_alignment.h"

namespace wavehone::passes {
namespace {

using ir::Alu;
using ir::Instruction;

class Shrinker {
 public:
  explicit Shrinker(const ir::Function& function)
      : function_(function), liveness_(function), indexing_(function) {}

  [[nodiscard]] std::optional<Instruction> smaller(ir::Position at) const {
    const Instruction& instruction = function_[at];
    if (instruction.size <= 4) return {};
    if (instruction.opcode->has(isa::Trait::relative_registers) ||
        (instruction.opcode->is_vector_alu() && indexing_.may_be_on(at))) {
      return {};  // which register is meant depends on its place in the instruction
    }
    if (instruction.opcode->is_image()) return ir::contiguous_encoding(instruction, function_);

    const std::optional<Alu> alu = Alu::of(instruction, *function_.isa);
    if (!alu) return {};
    const auto is_gain = [&](const std::optional<Instruction>& other) {
      return other && other->size < instruction.size && !drops_needed_literal(instruction, *other);
    };
    std::optional<Instruction> best = ir::smallest_encoding(*alu, function_);
    if (!is_gain(best)) best.reset();
    if (best && best->size == 4) return best;
    std::optional<Instruction> other = with_other_constant(*alu, at);
    return is_gain(other) ? other : best;
  }

 private:
  // s_and_b32 s0, s0, 0xfffffeff   =>   s_bitset0_b32 s0, 8
  // v_mov_b32 v0, 0x80000000       =>   v_bfrev_b32 v0, 1
  [[nodiscard]] std::optional<Instruction> with_other_constant(Alu alu, ir::Position at) const {
    if (alu.sources.size() == 2 && alu.sources[0].value.is_literal()) {
      const std::optional<Alu> swapped = alu.commuted(*function_.isa);
      if (!swapped) return {};
      alu = *swapped;
    }
    if (alu.sources.empty() || !alu.sources.back().value.is_literal()) return {};
    const auto constant = static_cast<std::uint32_t>(alu.sources.back().value.number());

    for (const isa::ConstantForm& form : function_.isa->forms(*alu.operation).constant_forms) {
      const std::optional<std::uint32_t> changed = isa::changed(constant, form.change);
      if (!changed || (!form.same_scc && liveness_.is_live_after(at, mc::named::scc))) continue;
      Alu other = alu;
      other.operation = form.opcode;
      other.sources.back().value = *isa::constant_delivering(*changed, mc::ValueType::int32);
      std::optional<Instruction> found = ir::smallest_encoding(other, function_);
      if (found && !found->has_literal()) return found;
    }
    return {};
  }

  /// On some targets a VALU instruction with a literal is what ends a hazard.
  [[nodiscard]] bool drops_needed_literal(const Instruction& before,
                                          const Instruction& after) const {
    const isa::Target& target = function_.target();
    return target.has(isa::Feature::mask_write_hazard) && target.wave_size == 64 &&
           before.opcode->is_vector_alu() && before.has_literal() && !after.has_literal();
  }

  const ir::Function& function_;
  analysis::ScalarLiveness liveness_;
  analysis::Indexing indexing_;
};

void add_offers(const ir::Function& function, std::size_t index, std::vector<Offer>& offers) {
  const Shrinker shrinker(function);
  for (ir::Position at; at.block < function.blocks.size(); ++at.block) {
    for (at.index = 0; at.index < function.blocks[at.block].instructions.size(); ++at.index) {
      if (auto smaller = shrinker.smaller(at)) offers.push_back({index, at, std::move(*smaller)});
    }
  }
}

}  // namespace

void shrink(ir::Module& module) {
  std::vector<Offer> offers;
  for (std::size_t index = 0; index < module.functions.size(); ++index) {
    const ir::Function& function = module.functions[index];
    if (function.frozen_because.empty()) add_offers(function, index, offers);
  }
  decline_misaligning(offers, module);
  for (Offer& offer : offers) {
    module.functions[offer.function][offer.at].replace_with(std::move(offer.replacement));
  }
}

}  // namespace wavehone::passes
