#include "isa/occupancy.h"

#include <algorithm>
#include <array>

#include <llvm/Support/MathExtras.h>

#include "support/bytes.h"

namespace wavehone::isa {
namespace {

using namespace on;

/// The resources that the workgroups on one compute unit share. A WGP has twice as much of each.
struct ComputeUnit {
  Architectures targets;
  unsigned simds;
  unsigned lds_bytes;
  unsigned lds_granule;  ///< in bytes; see "LDS Allocation and Clamping" in each ISA manual
  unsigned barriers;     ///< a workgroup of more than one wave takes one
};

constexpr std::array compute_units = std::to_array<ComputeUnit>({
    {{gfx900, gfx906, gfx908, gfx90a, gfx942}, 4, 64 * 1024, 512, 16},
    {gfx950, 4, 160 * 1024, 1280, 16},
    {gfx10_1, 2, 64 * 1024, 512, 16},
    {rdna3_up | gfx10_3, 2, 64 * 1024, 1024, 16},
    {gfx12_5, 4, 320 * 1024, 2048, 16},
});

static_assert(
    [] {
      Architectures covered;
      for (const ComputeUnit& row : compute_units) covered = covered | row.targets;
      return covered == all;
    }(),
    "each architecture needs a row");

}  // namespace

unsigned descriptor_granule(const Target& target) {
  if (target.has(Feature::vgpr_msbs)) return 16;
  return target.has(Feature::unified_register_file) || target.wave_size == 32 ? 8 : 4;
}

unsigned occupancy(const Target& target, RegisterCounts registers, std::uint32_t lds_bytes,
                   Workgroups workgroups) {
  const ComputeUnit& unit = *std::ranges::find_if(
      compute_units, [&](const ComputeUnit& row) { return target.is(row.targets); });
  const unsigned units = workgroups.spans_wgp ? 2 : 1;
  const unsigned simds = units * unit.simds;
  const unsigned wave_slots = simds * occupancy(target, registers);
  const std::uint64_t allocated = align_up(lds_bytes, unit.lds_granule);
  const unsigned groups_by_lds = allocated == 0 ? wave_slots : units * unit.lds_bytes / allocated;

  const auto waves_in = [&](unsigned threads) {
    return llvm::divideCeil(std::clamp(threads, 1U, Workgroups::max_threads), target.wave_size);
  };
  unsigned best = 1;
  for (unsigned waves = waves_in(workgroups.smallest); waves <= waves_in(workgroups.largest);
       ++waves) {
    unsigned groups = std::min(wave_slots / waves, groups_by_lds);
    if (waves > 1) groups = std::min(groups, units * unit.barriers);
    best = std::max(best, llvm::divideCeil(groups * waves, simds));
  }
  return best;
}

}  // namespace wavehone::isa
