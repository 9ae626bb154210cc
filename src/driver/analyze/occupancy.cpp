#include "driver/analyze/occupancy.h"

#include <algorithm>

#include <llvm/ADT/Sequence.h>

#include "analysis/register_usage.h"
#include "support/diagnostic.h"
#include "support/text.h"

namespace wavehone::driver {
namespace {

unsigned waves_with(const ResourceAmounts& amounts, const isa::Target& target,
                    isa::Workgroups workgroups) {
  const auto [vector_registers, sgprs, lds_bytes] = amounts;
  return isa::occupancy(target, {.sgprs = sgprs, .vgprs = vector_registers}, lds_bytes, workgroups);
}

/// The largest number below `end` that `is_enough` accepts. It must accept 0, and be monotonic.
template <typename Test>
unsigned largest_below(unsigned end, Test is_enough) {
  const auto numbers = llvm::seq(end);
  return std::partition_point(numbers.begin(), numbers.end(), is_enough) - numbers.begin() - 1;
}

/// `isa::occupancy` never goes below 1, but the largest workgroup gives more whenever it fits.
void require_lds(unsigned bytes, const ir::Function& function) {
  const auto fits = [&](unsigned amount) {
    return waves_with({0, 0, amount}, function.target(), {isa::Workgroups::max_threads}) > 1;
  };
  if (fits(bytes)) return;
  fail("with --lds, '{}' needs {} bytes of LDS, but a workgroup on {} has at most {}",
       printable(function.name), bytes, function.target().chip->name, largest_below(bytes, fits));
}

/// Occupancy is the minimum over the resources, so each resource's limit is found on its own.
void find_next_step(Occupancy& occupancy, const isa::Target& target, isa::Workgroups workgroups) {
  if (waves_with({}, target, workgroups) <= occupancy.waves) return;
  ResourceAmounts reduced = occupancy.allocated;
  for (unsigned index = 0; index < resource_count; ++index) {
    const auto allows_more = [&](unsigned amount) {
      ResourceAmounts alone{};
      alone[index] = amount;
      return waves_with(alone, target, workgroups) > occupancy.waves;
    };
    if (allows_more(reduced[index])) continue;
    reduced[index] = largest_below(reduced[index], allows_more);
    occupancy.limits.push_back({static_cast<Resource>(index), reduced[index]});
  }
  occupancy.next_waves = waves_with(reduced, target, workgroups);
}

}  // namespace

Occupancy occupancy_of(const ir::Function& function, const timing::Launch& launch) {
  const isa::Target& target = function.target();
  const ir::Kernel kernel = timing::resources_of(function, launch);
  Occupancy occupancy{
      .waves = kernel.occupancy(target),
      .max_waves = target.chip->registers.max_waves,
      .block = kernel.workgroups.largest,
      .allocated = {isa::vector_total(target, kernel.registers), kernel.registers.sgprs,
                    kernel.lds_bytes},
      .named_vector_registers = isa::vector_total(target, analysis::registers_named(function))};
  if (launch.waves > occupancy.max_waves) {
    fail("--waves is {}, but a SIMD of {} holds at most {}", *launch.waves, target.chip->name,
         occupancy.max_waves);
  }
  if (launch.lds_bytes > 0U) require_lds(kernel.lds_bytes, function);
  const timing::Launch full{.waves = occupancy.max_waves, .block = occupancy.block};
  occupancy.holds_workgroup = timing::residency_of(function, full).workgroup_waves <=
                              isa::occupancy(target, kernel.registers);
  find_next_step(occupancy, target, kernel.workgroups);
  return occupancy;
}

}  // namespace wavehone::driver
