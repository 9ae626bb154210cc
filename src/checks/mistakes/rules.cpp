#include <array>
#include <utility>

#include "checks/mistakes/mistakes.h"

namespace wavehone::checks {
namespace {

using namespace isa::on;

// clang-format off
constexpr std::array rules = std::to_array<Rule>({
    {.name = "register-beyond-descriptor", .summary = "a kernel uses a register that its descriptor does not allocate",
     .targets = all, .remedy = Remedy::none, .is_dataflow = true, .source = "CDNA3 ISA, 3.6.1; AMDGPUUsage, Kernel Descriptor",
     .evidence = "the hardware drops the write; a warning if the chip's allocation granule still covers the register"},
    {.name = "unset-register", .summary = "the value of a register that nothing has set reaches memory or a branch",
     .targets = all, .severity = Severity::warning, .remedy = Remedy::none, .is_dataflow = true, .source = "AMDGPUUsage, Initial Kernel Execution State",
     .evidence = "the program may ignore the bits, and a compiler leaves an undefined value unset"},
    {.name = "missing-endpgm", .summary = "control runs off the end of a kernel",
     .targets = all, .remedy = Remedy::none, .is_dataflow = true, .source = "CDNA3 ISA, 4.1",
     .evidence = "only s_endpgm ends a wave; a warning if another path has one, as a compiler leaves unreachable code open"},
    {.name = "compare-overwritten", .summary = "arithmetic overwrites the SCC of a compare that nothing has read, and a branch or a select reads it",
     .targets = all, .severity = Severity::warning, .remedy = Remedy::none, .is_dataflow = true, .source = "CDNA3 ISA, 5.3",
     .evidence = "the compare may be left over, and the carry intended"},
    {.name = "lds-across-barrier", .summary = "an LDS access is in flight at the barrier that should order it before another wave's access",
     .targets = all, .severity = Severity::warning, .remedy = Remedy::own, .is_dataflow = true, .source = "AMDGPUUsage, Memory Model",
     .evidence = "a barrier waits for no counter; but the addresses assume a one-dimensional workgroup of the largest size"},
    {.name = "lds-wrong-buffer", .summary = "on some trip of a loop, LDS is accessed where a direct-to-LDS load is filling it",
     .targets = gfx9 | gfx10, .severity = Severity::warning, .remedy = Remedy::none, .is_dataflow = true, .source = "CDNA4 ISA, 4.4 and 9.1.9",
     .evidence = "only vmcnt tells when the bytes arrive; but the trip is found by a search that may take an infeasible path"},
    {.name = "write-back-to-flag", .summary = "a coherent store or an atomic follows a cache write-back that no wait covers",
     .targets = cdna2_up | gfx12, .severity = Severity::warning, .remedy = Remedy::own, .is_dataflow = true, .source = "AMDGPUUsage, Memory Model",
     .evidence = "a release waits between the two; but machine code does not say which store is the flag"},
});
// clang-format on

}  // namespace

std::span<const Rule> mistake_rules() { return rules; }

Finding finding_for(Mistake mistake, ir::Position consumer, std::string problem) {
  const Rule& rule = rules[static_cast<std::size_t>(mistake)];
  return {.rule = &rule,
          .severity = rule.severity,
          .consumer = consumer,
          .problem = std::move(problem)};
}

}  // namespace wavehone::checks
