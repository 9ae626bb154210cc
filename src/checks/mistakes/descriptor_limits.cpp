// Registers that a kernel names and its descriptor does not allocate.
#include <array>

#include <llvm/Support/MathExtras.h>

#include "checks/mistakes/mistakes.h"
#include "formats/object/descriptor.h"

namespace wavehone::checks {
namespace {

using mc::Bank;

struct Limit {
  unsigned stated = 0;
  unsigned allocated = 0;  ///< after the hardware has rounded up
};

Limit limit_of(Bank bank, const ir::Function& kernel, const formats::KernelDescriptor& descriptor) {
  constexpr unsigned sgpr_granule = 16;
  constexpr unsigned shared_vgpr_granule = 8;
  const isa::Target& target = kernel.target();
  const isa::RegisterCounts counts = descriptor.resources(target).registers;
  if (bank == Bank::sgpr) {
    // The field cannot ask for less than the granule.
    const auto sgprs = static_cast<unsigned>(llvm::alignTo(counts.sgprs, sgpr_granule));
    return {sgprs, sgprs};
  }
  // A VGPR past `accum_offset` is an AGPR by another name, which shipped kernels use.
  const unsigned total = counts.vgprs + counts.agprs;
  if (target.has(isa::Feature::unified_register_file))
    return bank == Bank::agpr ? Limit{counts.agprs, counts.agprs} : Limit{total, total};
  const bool takes_two_rows = target.has(isa::Feature::wave32) && target.wave_size == 64;
  const unsigned granule = target.chip->registers.granule / (takes_two_rows ? 2 : 1);
  const unsigned shared = shared_vgpr_granule * descriptor.get("shared_vgpr_count", target);
  return {total + shared, static_cast<unsigned>(llvm::alignTo(total, granule)) + shared};
}

}  // namespace

Findings find_registers_beyond(const ir::Function& kernel,
                               const formats::KernelDescriptor& descriptor) {
  struct Use {
    unsigned end = 0;
    ir::Position at;
  };
  std::array<Use, 3> highest;  // by bank
  kernel.for_each_position([&](ir::Position at) {
    for (const ir::Operand& operand : kernel[at].explicit_operands()) {
      if (!operand.is_register()) continue;
      const mc::Register named = operand.reg();
      if (named.is_scalar() && named.index() >= mc::named::sgpr_count) continue;
      Use& use = highest.at(static_cast<std::size_t>(named.bank));
      if (named.end_index() > use.end) use = {named.end_index(), at};
    }
  });

  Findings findings;
  for (const auto& [bank, name] : {std::pair(Bank::sgpr, "SGPRs"), std::pair(Bank::vgpr, "VGPRs"),
                                   std::pair(Bank::agpr, "AGPRs")}) {
    const auto [end, at] = highest.at(static_cast<std::size_t>(bank));
    const Limit limit = limit_of(bank, kernel, descriptor);
    if (end <= limit.stated) continue;
    const mc::Register last = mc::Register::of(bank, end - 1);
    Finding& finding = findings.emplace_back(
        finding_for(Mistake::beyond_descriptor, at,
                    fmt::format("uses {}, but the descriptor of {} allocates {} {}",
                                to_string(last), kernel.name, limit.stated, name)));
    finding.shared = last;
    if (end <= limit.allocated) {
      finding.severity = Severity::warning;
      finding.problem += ", though this chip rounds that up";
    }
  }
  return findings;
}

}  // namespace wavehone::checks
