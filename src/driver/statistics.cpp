#include "driver/statistics.h"

#include <algorithm>

#include "analysis/loops.h"
#include "analysis/register_usage.h"

namespace wavehone::driver {
namespace {

using isa::Flag;

Category category_of(const isa::Opcode& opcode) {
  if (opcode.matrix || opcode.is({Flag::wmma, Flag::swmmac})) return Category::matrix;
  if (opcode.is_vector_memory()) return Category::vmem;
  if (opcode.is({Flag::ds, Flag::ldsdir})) return Category::lds;
  if (opcode.is(Flag::valu)) return Category::valu;
  if (opcode.is(Flag::smem)) return Category::smem;
  if (opcode.has(isa::Trait::waits) || opcode.has(isa::Trait::is_nop)) return Category::wait;
  if (opcode.control == isa::Control::end) return Category::other;
  if (opcode.control != isa::Control::none && opcode.control != isa::Control::read_pc) {
    return Category::branch;
  }
  return opcode.is(Flag::salu) && !opcode.is(Flag::sopp) ? Category::salu : Category::other;
}

/// A write of a constant or of an SGPR is not a copy between the banks.
bool is_agpr_copy(const ir::Instruction& instruction) {
  if (!instruction.opcode->has(isa::Trait::copies_accumulator)) return false;
  const ir::Operand& source = instruction.operands[1];
  return source.is_register() && source.reg().is_vector();
}

}  // namespace

Statistics statistics_of(const ir::Function& function) {
  Statistics figures{function.name, function.target(), function.kernel.has_value()};
  const std::vector<unsigned> depths = analysis::loop_depths(function);
  for (ir::BlockIndex index = 0; index < function.blocks.size(); ++index) {
    for (const ir::Instruction& instruction : function.blocks[index].instructions) {
      if (instruction.opcode->is_meta) continue;
      figures.bytes += instruction.size;
      ++figures.instructions;
      ++figures.mix.at(static_cast<std::size_t>(category_of(*instruction.opcode)));
      if (instruction.opcode->has(isa::Trait::is_nop))
        figures.wait_states += instruction.wait_states();
      if (is_agpr_copy(instruction)) {
        ++figures.agpr_copies;
        if (depths[index] > 0) ++figures.agpr_copies_in_loops;
      }
    }
  }
  figures.loops = timing::estimate_loops(function);
  for (const timing::LoopEstimate& loop : figures.loops) {
    if (loop.depth == 1) figures.split_fetches += loop.split_fetches;
    figures.estimated_cycles = std::max(figures.estimated_cycles, loop.cycles);
  }
  figures.registers = analysis::registers_named(function);
  // The hardware sets aside what the descriptor asks for, whatever the code uses.
  figures.occupancy = function.kernel ? function.kernel->occupancy(function.target())
                                      : isa::occupancy(function.target(), figures.registers);
  return figures;
}

}  // namespace wavehone::driver
