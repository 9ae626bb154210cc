#include "checks/mistakes/lds_footprints.h"

#include <algorithm>
#include <limits>

#include "waits/lds_dma.h"

namespace wavehone::checks {
namespace {

/// A base may be negative, if its offset makes up for that.
std::int32_t as_address(std::uint32_t word) { return static_cast<std::int32_t>(word); }

}  // namespace

std::optional<Footprint> Footprint::of(const ir::Instruction& access, const WorkItemValues& values,
                                       const isa::Target& target) {
  const bool fills = waits::is_load_to_lds(*access.opcode);
  const std::optional<mc::Register> address = waits::lds_base_of(access);
  if (!values.has_full_mask() || !address) return {};
  Footprint bytes{values.value_of(*address)};
  const SmallVector<std::uint32_t, 2> offsets = waits::lds_offsets_of(access);
  if (!bytes.base || offsets.empty()) return {};
  bytes.offsets = {offsets.front(), offsets.back()};
  bytes.size = fills ? waits::bytes_filled_by(access, target)
                     : access.opcode->memory.bytes / static_cast<unsigned>(offsets.size());
  std::int32_t lowest = std::numeric_limits<std::int32_t>::max();
  std::int32_t highest = std::numeric_limits<std::int32_t>::min();
  for (const std::uint32_t word : bytes.base->words) {
    lowest = std::min(lowest, as_address(word));
    highest = std::max(highest, as_address(word));
  }
  bytes.first = std::int64_t{lowest} + std::ranges::min(offsets);
  bytes.end = std::int64_t{highest} + std::ranges::max(offsets) + bytes.size;
  return bytes;
}

FootprintComparer::FootprintComparer(const ir::Function& function)
    : work_items_(WorkItemValues::work_items_of(function)),
      wave_size_(function.target().wave_size) {}

const FootprintComparer::Addresses& FootprintComparer::addresses_in(
    const WorkItemValues::Value& base) {
  Addresses& addresses = sorted_[base];
  if (!addresses.empty()) return addresses;
  for (unsigned item = 0; item < work_items_; item += std::min(1U << base->shift, wave_size_))
    addresses.emplace_back(as_address((*base)[item]), item / wave_size_);
  std::ranges::sort(addresses);
  addresses.erase(std::ranges::unique(addresses).begin(), addresses.end());
  return addresses;
}

std::optional<std::int64_t> FootprintComparer::search(const Footprint& left, const Footprint& right,
                                                      Waves waves, bool between_waves) {
  const Addresses& outer = addresses_in(left.base);
  const Addresses& inner = addresses_in(right.base);
  if (inner.size() < outer.size()) return search(right, left, waves, between_waves);
  const auto distinct = [](const Footprint& each) {
    return std::span(each.offsets).first(each.offsets[0] == each.offsets[1] ? 1 : 2);
  };
  for (const std::int64_t left_offset : distinct(left)) {
    for (const std::int64_t right_offset : distinct(right)) {
      for (const auto& [address, wave] : outer) {
        if (!waves[wave]) continue;
        const std::int64_t start = address + left_offset - right_offset;  // as a base of `right`
        auto each = std::ranges::lower_bound(inner, std::pair(start - right.size + 1, 0U));
        for (; each != inner.end() && each->first < start + left.size; ++each) {
          if (waves[each->second] && (wave != each->second) == between_waves)
            return std::max(start, each->first) + right_offset;
        }
      }
    }
  }
  return {};
}

}  // namespace wavehone::checks
