#include "regalloc/hazard_padding.h"

#include <algorithm>

#include "hazards/recognizer.h"
#include "ir/effects.h"

namespace wavehone::regalloc {
namespace {

using Code = std::span<const ir::Instruction>;

/// How many of the instructions that follow may be replayed together with the first. Copies between
/// them may go.
std::size_t rest_of_clause(Code code, const isa::InstructionSet& set) {
  constexpr std::size_t longest = 64;
  std::size_t length = 0;
  for (std::size_t index = 1; index < std::min(code.size(), longest); ++index) {
    if (code[index].opcode->is_vector_memory()) {
      length = index;
    } else if (!is_vector_copy(code[index], set)) {
      break;
    }
  }
  return length;
}

/// For how many instructions after the first of `code` nothing should overwrite its operand.
std::size_t hazard_window(Code code, unsigned slot, const ir::Function& function) {
  const isa::Opcode& opcode = *code.front().opcode;
  const bool is_source = code.front().operands[slot].is_use();
  if (!opcode.matrix && !(opcode.is_vector_memory() && is_source)) return 0;
  const bool replays = !opcode.matrix && function.target().xnack != isa::Xnack::off;
  return std::max<std::size_t>(replays ? rest_of_clause(code, *function.isa) : 0,
                               hazards::overwrite_window(code.front(), slot, *function.isa));
}

}  // namespace

void add_hazard_padding(Webs& webs, const ir::Function& function) {
  for (const OperandRef& ref : webs.operand_refs) {
    const Code code = Code(function.blocks[ref.at.block].instructions).subspan(ref.at.index);
    const ir::Operand& operand = code.front().operands[ref.slot];
    const SlotIndex point = webs.block_starts[ref.at.block] + 2 * ref.at.index;
    const auto count =
        static_cast<SlotIndex>(std::min(hazard_window(code, ref.slot, function), code.size() - 1));
    Tuple& tuple = webs.webs[ref.web].tuple;
    for (unsigned element = 0; element < operand.reg().dwords(); ++element) {
      const unsigned column = ref.column + element;
      if (count != 0) tuple.paddings.push_back({column, point + 1, point + 2 + 2 * count});
      // The hardware looks for hazards on all that an operand names, read or not.
      if (operand.is_use() && !ir::reads_element(code.front(), ref.slot, element))
        tuple.paddings.push_back({column, point, point + 1});
    }
    // gfx90a's 64-bit shifts read the register after their amount too, so the wave must have one.
    const isa::Opcode& opcode = *code.front().opcode;
    if (function.target().has(isa::Feature::shift_overread) &&
        opcode.kinds.has(isa::Kind::shift64) && opcode.slots[ref.slot].role == mc::Role::src0)
      tuple.columns.resize(std::max(tuple.width(), ref.column + 2));
  }
}

}  // namespace wavehone::regalloc
