#include "emulator/memory/global_memory.h"

#include "emulator/fault.h"

namespace wavehone::emulator {
namespace {

constexpr std::uint64_t first_base = 0x7e00'0000'0000;
constexpr std::uint64_t spacing = std::uint64_t{1} << 36U;

constexpr std::uint64_t base_of(std::size_t region) { return first_base + region * spacing; }

}  // namespace

std::uint64_t Memory::map(std::string name, Bytes contents, Access allowed) {
  const auto owner = std::make_shared<Bytes>(std::move(contents));
  regions_.push_back({std::move(name), owner, *owner, allowed == Access::write ? 0 : spacing});
  return base_of(regions_.size() - 1);
}

std::uint64_t Memory::map_borrowed(std::string name, ByteView contents) {
  const std::span bytes(const_cast<char*>(contents.data()), contents.size());
  regions_.push_back({std::move(name), nullptr, bytes, spacing});
  return base_of(regions_.size() - 1);
}

Bytes Memory::take(std::uint64_t address) {
  Region& region = regions_[nearest_region(address).value()];
  region.contents = {};
  return std::move(*region.owner);
}

std::uint64_t Memory::map_unmodelled(std::string reason) {
  const std::uint64_t address = map(std::move(reason), {}, Access::read);
  regions_.back().is_unmodelled = true;
  return address;
}

std::uint64_t Memory::next_address() const { return base_of(regions_.size()); }

void Memory::allow_writes_from(std::uint64_t address) {
  if (const auto index = nearest_region(address))
    regions_[*index].first_writable = address - base_of(*index);
}

void Memory::set_missing_arguments(std::uint64_t address, std::vector<bool> dwords) {
  kernarg_ = address;
  is_missing_ = std::move(dwords);
}

std::optional<std::uint32_t> Memory::missing_argument(std::uint64_t address,
                                                      std::uint64_t size) const {
  const std::uint64_t offset = address - kernarg_;
  for (std::uint64_t dword = offset / 4; dword < is_missing_.size() && 4 * dword < offset + size;
       ++dword) {
    if (is_missing_[dword]) return static_cast<std::uint32_t>(4 * dword);
  }
  return {};
}

std::optional<std::size_t> Memory::nearest_region(std::uint64_t address) const {
  const std::uint64_t index = (address + spacing / 2 - first_base) / spacing;
  return index < regions_.size() ? std::optional(index) : std::nullopt;
}

std::span<char> Memory::at(std::uint64_t address, std::uint64_t size, Access access,
                           std::optional<unsigned> lane) {
  const std::string_view verb = access == Access::read ? "reads" : "writes";
  const std::optional<std::size_t> index = nearest_region(address);
  if (!index)
    fault_in_lane(lane, "{} {} bytes at {:#x}, which is in no buffer", verb, size, address);
  Region& region = regions_[*index];
  const std::uint64_t offset = address - base_of(*index);
  if (offset > region.contents.size() || size > region.contents.size() - offset) {
    if (region.is_unmodelled) fault_in_lane(lane, "{}", region.name);
    fault_in_lane(lane, "{} {} bytes at offset {} of {}, which has {} bytes", verb, size,
                  static_cast<std::int64_t>(offset), region.name, region.contents.size());
  }
  if (access == Access::write && offset < region.first_writable)
    fault_in_lane(lane, "writes {}, which may only be read", region.name);
  if (const std::optional<std::uint32_t> missing = missing_argument(address, size)) {
    fault_in_lane(lane, "reads offset {} of the kernarg segment, where no argument was given",
                  *missing);
  }
  return region.contents.subspan(offset, size);
}

std::span<char> Memory::find(std::uint64_t address, std::uint64_t size, Access access) {
  const std::optional<std::size_t> index = nearest_region(address);
  if (!index) return {};
  const std::span<char> contents = regions_[*index].contents;
  const std::uint64_t offset = address - base_of(*index);
  if (offset > contents.size() || size > contents.size() - offset) return {};
  if (access == Access::write && offset < regions_[*index].first_writable) return {};
  return missing_argument(address, size) ? std::span<char>() : contents.subspan(offset, size);
}

bool Memory::is_constant(std::uint64_t address) const {
  const std::optional<std::size_t> index = nearest_region(address);
  return !index || regions_[*index].first_writable >= regions_[*index].contents.size();
}

std::string Memory::describe(std::uint64_t address) const {
  const std::size_t index = nearest_region(address).value();
  return fmt::format("offset {} of {}", address - base_of(index), regions_[index].name);
}

ByteView Memory::rest_from(std::uint64_t address) const {
  const std::optional<std::size_t> index = nearest_region(address);
  if (!index) return {};
  const ByteView contents(regions_[*index].contents.data(), regions_[*index].contents.size());
  const std::uint64_t offset = address - base_of(*index);
  return offset <= contents.size() ? contents.substr(offset) : ByteView();
}

}  // namespace wavehone::emulator
