#include "analysis/statistics.h"

#include <algorithm>

#include "analysis/loops.h"

namespace wavehone::analysis {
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

void count_registers(const ir::Instruction& instruction, isa::RegisterCounts& counts) {
  for (const ir::Operand& operand : instruction.operands) {
    if (!operand.is_register() || operand.reg().is_virtual()) continue;
    const mc::Register value = operand.reg();
    if (value.is_scalar() && value.index() >= mc::named::sgpr_count) continue;
    unsigned& count = value.is_scalar()              ? counts.sgprs
                      : value.bank == mc::Bank::agpr ? counts.agprs
                                                     : counts.vgprs;
    count = std::max(count, value.end_index());
  }
}

}  // namespace

isa::RegisterCounts registers_named(const ir::Function& function) {
  isa::RegisterCounts counts;
  function.for_each_position([&](ir::Position at) {
    if (!function[at].opcode->is_meta) count_registers(function[at], counts);
  });
  return counts;
}

Statistics measure(const ir::Function& function) {
  Statistics figures{function.name, function.target(), function.kernel.has_value()};
  const std::vector<unsigned> depths = loop_depths(function);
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
  figures.loops = estimate_loops(function);
  for (const LoopEstimate& loop : figures.loops) {
    if (loop.depth == 1) figures.split_fetches += loop.split_fetches;
    figures.estimated_cycles = std::max(figures.estimated_cycles, loop.cycles);
  }
  figures.registers = registers_named(function);
  // The hardware sets aside what the descriptor asks for, whatever the code uses.
  figures.occupancy = function.kernel ? function.kernel->occupancy(function.target())
                                      : isa::occupancy(function.target(), figures.registers);
  return figures;
}

}  // namespace wavehone::analysis
