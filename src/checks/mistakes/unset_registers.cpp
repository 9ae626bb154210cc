// A must-taint analysis, whose sources are the registers that a launch leaves undefined. A value is
// reported only if it is undefined on every path and reaches memory or a branch: compilers and
// authors alike compute with undefined values that they then drop.
#include <map>

#include "analysis/dataflow.h"
#include "analysis/register_usage.h"
#include "checks/mistakes/mistakes.h"
#include "formats/object/descriptor.h"
#include "ir/effects.h"
#include "ir/entry.h"
#include "isa/conditions.h"

namespace wavehone::checks {
namespace {

using ir::Instruction;
using isa::RegSet;
using isa::RegUnit;
using mc::Register;

/// The read from which an undefined value stems.
struct Origin {
  ir::Position reader;
  Register unset;
};

struct Undefined {
  bool join(const Undefined& other) {
    unset = unset & other.unset;
    return std::exchange(tainted, tainted & other.tainted) != tainted;
  }

  RegSet tainted;
  RegSet unset;  ///< of `tainted`: nothing has written them
  /// For a tainted register that has been written. Empty for the others.
  std::map<RegUnit, Origin> origins;
};

/// See "Initial Kernel Execution State" in LLVM's AMDGPU user guide.
RegSet unset_at_launch(const ir::Function& kernel, const formats::KernelDescriptor& descriptor) {
  const isa::Target& target = kernel.target();
  const auto field = [&](std::string_view name) { return descriptor.get(name, target); };
  unsigned sgprs = field("user_sgpr_count") + field("system_sgpr_workgroup_info") +
                   field("system_sgpr_private_segment_wavefront_offset");
  if (!target.is(isa::on::gfx12)) {  // which has the workgroup's numbers in TTMP registers
    sgprs += field("system_sgpr_workgroup_id_x") + field("system_sgpr_workgroup_id_y") +
             field("system_sgpr_workgroup_id_z");
  }
  const bool packs_ids = target.is(isa::on::cdna2_up | isa::on::gfx11_up);
  const unsigned vgprs = packs_ids ? 1 : 1 + field("system_vgpr_workitem_id");
  return RegSet::range(sgprs, mc::named::sgpr_count) |
         RegSet::range(isa::first_vector_unit + vgprs, isa::max_reg_units);
}

/// A VGPR past `accum_offset` is an AGPR by another name, so either may have set the other.
bool aliases_agprs(const ir::Function& kernel, const formats::KernelDescriptor& descriptor) {
  const isa::RegisterCounts named = analysis::registers_named(kernel);
  return named.agprs != 0 && named.vgprs > descriptor.resources(kernel.target()).registers.vgprs;
}

/// Whether the result may be defined though a source is not: the instruction selects, merges parts
/// of registers, or cancels a register against itself.
bool may_ignore_source(const Instruction& instruction) {
  const isa::Opcode& opcode = *instruction.opcode;
  if (opcode.matrix || is(instruction, Kind::wmma)) return false;
  const ir::Operand* first = instruction.find(mc::Role::src0);
  const ir::Operand* second = instruction.find(mc::Role::src1);
  const bool is_bitwise_pair = opcode.slots.size() <= 3 && first != nullptr && second != nullptr &&
                               first->same_value(*second) && opcode.alu_op != nullptr;
  return is_bitwise_pair || instruction.keeps_part_of_result() ||
         is(instruction, {Kind::takes_lane_mask, Kind::lane_write, Kind::permlane}) ||
         (is(instruction, Kind::salu) && instruction.reads(mc::named::scc)) ||
         opcode.is({isa::Flag::dpp, isa::Flag::sdwa}) || opcode.has(isa::Trait::moves_pair) ||
         isa::merges_sources(opcode);
}

class TaintTransfer {
 public:
  TaintTransfer(const ir::Function& kernel, Undefined& state) : kernel_(kernel), state_(state) {}

  /// Returns the origins of the undefined values that reach memory or a branch, with that place.
  std::vector<std::pair<Origin, ir::Position>> through(ir::BlockIndex block) && {
    for (ir::Position at{block, 0}; at < kernel_.end_of(block) && !state_.tainted.empty();
         ++at.index)
      execute(at);
    return std::move(escapes_);
  }

 private:
  [[nodiscard]] std::optional<Origin> tainted_source(ir::Position at) const {
    const Instruction& instruction = kernel_[at];
    const bool is_memory = !instruction.opcode->memory.spaces.empty();
    for (unsigned index = 0; index < instruction.operands.size(); ++index) {
      const ir::Operand& operand = instruction.operands[index];
      if (!operand.is_use() || !state_.tainted.overlaps(operand.reg())) continue;
      const bool is_explicit = index < instruction.opcode->slots.size();
      if (is_memory && is_explicit && instruction.opcode->slots[index].tied_to) continue;
      // A tuple may have undefined padding.
      const std::optional<Register> part = ir::touched_part(instruction, index);
      if (!part || !state_.tainted.contains(*part)) continue;
      const RegUnit unit = isa::unit_of(*part);
      const auto origin = state_.origins.find(unit);
      const bool is_first = state_.unset.contains(unit) || origin == state_.origins.end();
      return is_first ? Origin{at, operand.reg()} : origin->second;
    }
    return {};
  }

  void execute(ir::Position at) {
    const Instruction& instruction = kernel_[at];
    if (ir::clobbers_all_registers(instruction) ||
        instruction.opcode->has(isa::Trait::starts_indexing)) {
      state_ = {};
      return;
    }
    std::optional<Origin> origin = tainted_source(at);
    if (origin && (!instruction.opcode->memory.spaces.empty() || is(instruction, Kind::branch))) {
      if (!is_spill(instruction)) escapes_.emplace_back(*origin, at);
      origin.reset();
    }
    if (origin && may_ignore_source(instruction)) origin.reset();
    ir::for_each_write(instruction, [&](Register written) {
      if (origin && !written.overlaps(mc::named::exec) && !written.overlaps(mc::named::null)) {
        state_.tainted.add(written);
        for (unsigned index = 0; index < written.dwords(); ++index)
          state_.origins.insert_or_assign(isa::unit_of(written.element(index)), *origin);
      } else if (state_.tainted.overlaps(written)) {
        state_.tainted = state_.tainted - RegSet(written);
      }
      if (state_.unset.overlaps(written)) state_.unset = state_.unset - RegSet(written);
    });
  }

  /// A compiler saves registers to scratch memory whatever they hold.
  [[nodiscard]] bool is_spill(const Instruction& access) const {
    return access.opcode->may_store && kernel_.kernel->scratch_bytes != 0 &&
           access.opcode->is({isa::Flag::scratch, isa::Flag::mubuf});
  }

  const ir::Function& kernel_;
  Undefined& state_;
  std::vector<std::pair<Origin, ir::Position>> escapes_;
};

}  // namespace

Findings find_unset_registers(const ir::Function& kernel,
                              const formats::KernelDescriptor& descriptor) {
  const RegSet unset = unset_at_launch(kernel, descriptor);
  std::vector<std::vector<std::pair<Origin, ir::Position>>> escapes(kernel.blocks.size());
  analysis::solve<analysis::Direction::forward, Undefined>(
      kernel,
      [&](ir::BlockIndex block) {
        return ir::is_launch_entry(kernel, block) ? Undefined{unset, unset} : Undefined();
      },
      [&](ir::BlockIndex block, Undefined& state) {
        escapes[block] = TaintTransfer(kernel, state).through(block);
      });

  Findings findings;
  RegSet reported;
  for (const auto& of_block : escapes) {
    for (const auto& [origin, sink] : of_block) {
      if (reported.overlaps(origin.unset)) continue;
      reported.add(origin.unset);
      std::string problem = fmt::format("reads {}, which nothing has set", to_string(origin.unset));
      if (sink != origin.reader)
        problem +=
            fmt::format(", and the result reaches {}", kernel.isa->mnemonic(*kernel[sink].opcode));
      findings.push_back(finding_for(Mistake::unset_register, origin.reader, std::move(problem)));
      findings.back().shared = origin.unset;
    }
  }
  if (!findings.empty() && aliases_agprs(kernel, descriptor))
    std::erase_if(findings, [](const Finding& each) { return each.shared->is_vector(); });
  return findings;
}

}  // namespace wavehone::checks
