#include "emulator/memory/async_copy.h"

#include <cstring>

namespace wavehone::emulator::memory {
namespace {

/// Hardware drops a load whose LDS address is out of range, and code masks lanes by an address that
/// no LDS has. A lower address past the allocation is a mistake, and stops the run.
constexpr std::uint32_t physical_lds_bytes = 320 * 1024;

void load_lane(const MemoryOp& op, const LaneAddresses& global, std::uint32_t address,
               unsigned lane, Wave& wave) {
  if (address >= physical_lds_bytes) return;
  Dwords data{};
  global.read(lane, op.bytes, data);
  const auto bytes = std::bit_cast<std::array<char, sizeof data>>(data);
  const Place place = lds_at(wave, lane, address, op.bytes, Access::write);
  notify(wave, place, lane, bytes.data());
  std::memcpy(place.bytes.data(), bytes.data(), op.bytes);
}

void store_lane(const MemoryOp& op, const LaneAddresses& global, std::uint32_t address,
                unsigned lane, Wave& wave) {
  const Place place = lds_at(wave, lane, address, op.bytes, Access::read);
  notify(wave, place, lane, nullptr);
  Dwords data{};
  std::memcpy(data.data(), place.bytes.data(), op.bytes);
  global.write(lane, op.bytes, data);
}

}  // namespace

void copy_lanes(const MemoryOp& op, const LaneAddresses& global, Register lds_addresses,
                Wave& wave) {
  const Lanes& addresses = wave.vector(lds_addresses);
  const auto copy = op.kind == MemoryOp::Kind::load ? load_lane : store_lane;
  for_each_lane(wave.exec(), [&](unsigned lane) {
    copy(op, global, addresses[lane] + op.lds_offset, lane, wave);
  });
}

}  // namespace wavehone::emulator::memory
