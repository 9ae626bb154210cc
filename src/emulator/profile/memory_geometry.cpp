#include "emulator/profile/memory_geometry.h"

#include <algorithm>
#include <array>
#include <bit>

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/SmallVector.h>

namespace wavehone::emulator {
namespace {

using namespace isa::on;

constexpr unsigned half_wave = 32;
constexpr unsigned max_banks = 64;

/// Lane masks that partition each half of a wave. All zero if the groups are runs of lanes.
using LaneGroups = std::array<std::uint32_t, 4>;

/// Consecutive dwords lie in consecutive banks. Except in the wide reads that a row lists, a group
/// is a run of as many lanes as fill the banks once.
struct Geometry {
  isa::Architectures targets;
  unsigned banks;
  LaneGroups wide_read_groups;  ///< of reads of 12 or 16 bytes
  unsigned cache_line_bytes;    ///< of the vector cache that is nearest to the wave
};

// {0-3,20-23} {4-7,16-19} {8-11,28-31} {12-15,24-27}
constexpr LaneGroups crossed_quads{0x00f0000f, 0x000f00f0, 0xf0000f00, 0x0f00f000};
// {0-3,12-15,20-27} {4-11,16-19,28-31}
constexpr LaneGroups paired_crossed_quads{0x0ff0f00f, 0xf00f0ff0};

/// The banks and groups of reads were measured on gfx942, gfx950, gfx1100 and gfx1201
/// (nod-ai/amd-shark-ai, docs/empirical-lds/lds_summary.md). Older targets follow their successors.
constexpr auto geometries = std::to_array<Geometry>({
    {{gfx900, gfx906, gfx908, gfx90a}, 32, crossed_quads, 64},
    {gfx942, 32, crossed_quads, 128},
    {gfx950, 64, paired_crossed_quads, 128},
    {gfx10 | gfx11, 32, crossed_quads, 128},
    {gfx12_0, 32, {}, 128},
    {gfx12_5, 64, {}, 128},  // the manual gives the banks alone
});

const Geometry& geometry_of(const isa::Target& target) {
  return *std::ranges::find_if(geometries, [&](const auto& row) { return target.is(row.targets); });
}

/// A number that the lanes of one group share.
unsigned group_of(const Geometry& geometry, const LaneAccess& access, bool is_write) {
  const unsigned dwords = std::bit_ceil((access.bytes + 3) / 4);
  const LaneGroups& groups = geometry.wide_read_groups;
  if (dwords != 4 || is_write || groups[0] == 0) return access.lane * dwords / geometry.banks;
  const auto* group = std::ranges::find_if(
      groups, [&](std::uint32_t mask) { return (mask >> access.lane % half_wave & 1U) != 0; });
  return access.lane / half_wave * groups.size() + (group - groups.begin());
}

template <typename Items>
void sort_unique(Items& items) {
  std::ranges::sort(items);
  items.erase(llvm::unique(items), items.end());
}

}  // namespace

LdsCost lds_cost(const isa::Target& target, std::span<const LaneAccess> accesses, bool is_write) {
  const Geometry& geometry = geometry_of(target);
  llvm::SmallVector<std::pair<unsigned, std::uint64_t>, 256> requests;  // a group and a dword
  for (const LaneAccess& access : accesses) {
    const unsigned group = group_of(geometry, access, is_write);
    for (std::uint64_t dword = access.address / 4; 4 * dword < access.address + access.bytes;
         ++dword)
      requests.emplace_back(group, dword);
  }
  sort_unique(requests);

  LdsCost cost;
  for (const auto* next = requests.begin(); next != requests.end();) {
    std::array<unsigned, max_banks> depths{};
    for (const unsigned group = next->first; next != requests.end() && next->first == group; ++next)
      ++depths[next->second % geometry.banks];
    const unsigned cycles = std::ranges::max(depths);
    cost.cycles += cycles;
    cost.conflicts += cycles - 1;
  }
  return cost;
}

unsigned count_cache_lines(const isa::Target& target, std::span<const LaneAccess> accesses) {
  const unsigned size = geometry_of(target).cache_line_bytes;
  llvm::SmallVector<std::uint64_t, 128> lines;
  for (const LaneAccess& access : accesses) {
    for (std::uint64_t line = access.address / size; line * size < access.address + access.bytes;
         ++line)
      lines.push_back(line);
  }
  sort_unique(lines);
  return static_cast<unsigned>(lines.size());
}

}  // namespace wavehone::emulator
