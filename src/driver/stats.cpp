#include "driver/stats.h"

#include <algorithm>
#include <iterator>

#include "analysis/loops.h"
#include "analysis/register_usage.h"
#include "driver/describe_exception.h"
#include "driver/project/projects.h"
#include "formats/open.h"
#include "support/files.h"
#include "support/input_file.h"
#include "support/parallel.h"

namespace wavehone::driver {
namespace {

using isa::Flag;

Category category_of(const isa::Opcode& opcode) {
  if (opcode.matrix || opcode.is({Flag::wmma, Flag::swmmac})) return Category::matrix;
  if (opcode.is_vector_memory()) return Category::vmem;
  if (opcode.is({Flag::ds, Flag::ldsdir})) return Category::lds;
  if (opcode.is(Flag::valu)) return Category::valu;
  if (opcode.is(Flag::smem)) return Category::smem;
  if (opcode.kinds.has({isa::Kind::counter_wait, isa::Kind::alu_wait}) ||
      opcode.traits.has({isa::Trait::delays, isa::Trait::is_nop}))
    return Category::wait;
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

/// The hardware allocates what a descriptor asks for, whatever the code uses.
unsigned occupancy_of(const ir::Function& function, isa::RegisterCounts named,
                      const timing::Launch& launch) {
  const isa::Target& target = function.target();
  if (launch.block || launch.lds_bytes)
    return timing::resources_of(function, launch).occupancy(target);
  return function.kernel ? function.kernel->occupancy(target) : isa::occupancy(target, named);
}

DocumentStats document_stats(const formats::Document& document) {
  const std::vector<ir::Function>& functions = document.module().functions;
  std::vector<Statistics> stats = parallel_map(
      functions.size(), [&](std::size_t index) { return statistics_of(functions[index]); });
  std::erase_if(stats, [](const Statistics& each) { return each.instructions == 0; });
  return {document.name(), std::move(stats)};
}

StatsResult try_file(const std::string& path, const formats::InputOptions& options) try {
  return collect_stats(display_name(path), InputFile(path).bytes(), options);
} catch (const std::exception& failure) {
  return {.notes = describe_exception(failure, display_name(path))};
}

}  // namespace

Statistics statistics_of(const ir::Function& function, const timing::Launch& launch) {
  Statistics stats{function.name, function.target(), function.kernel.has_value()};
  const analysis::LoopInfo loops(function);
  for (ir::BlockIndex index = 0; index < function.blocks.size(); ++index) {
    for (const ir::Instruction& instruction : function.blocks[index].instructions) {
      if (instruction.opcode->is_meta) continue;
      stats.bytes += instruction.size;
      ++stats.instructions;
      ++stats.mix.at(static_cast<std::size_t>(category_of(*instruction.opcode)));
      if (instruction.opcode->has(isa::Trait::is_nop))
        stats.wait_states += instruction.wait_states();
      if (is_agpr_copy(instruction)) {
        ++stats.agpr_copies;
        if (loops.depth(index) > 0) ++stats.agpr_copies_in_loops;
      }
    }
  }
  stats.loops = timing::estimate_loops(function, launch);
  for (const timing::LoopEstimate& loop : stats.loops) {
    if (loop.depth == 1) stats.split_fetches += loop.split_fetches;
    stats.estimated_cycles = std::max(stats.estimated_cycles, loop.cycles);
  }
  stats.registers = analysis::registers_named(function);
  stats.occupancy = occupancy_of(function, stats.registers, launch);
  return stats;
}

StatsResult collect_stats(const std::string& name, ByteView bytes,
                          const formats::InputOptions& options) {
  InOrder<DocumentStats> documents;
  Diagnostics notes = formats::visit_documents(
      name, bytes, options, [&](const formats::Document& document, std::size_t number) {
        documents.put(number, document_stats(document));
      });
  return {std::move(documents).take(), std::move(notes)};
}

StatsResult collect_stats(std::span<const std::string> paths, const formats::InputOptions& options,
                          const Projects& projects) {
  StatsResult all;
  const auto file_stats = [&](std::size_t index) {
    return try_file(paths[index], projects.options_for(paths[index], options));
  };
  for (StatsResult& file : parallel_map(paths.size(), file_stats)) {
    std::ranges::move(file.documents, std::back_inserter(all.documents));
    std::ranges::move(file.notes, std::back_inserter(all.notes));
  }
  return all;
}

}  // namespace wavehone::driver
