#include "emulator/memory/whole_wave.h"

#include <algorithm>
#include <cstring>

namespace wavehone::emulator::memory {
namespace {

using Kind = MemoryOp::Kind;

constexpr unsigned max_lane_bytes = 16;

/// The lanes' data, packed without gaps.
using Staging = std::array<char, std::size_t{max_lanes} * max_lane_bytes>;

/// Passes `bytes` as a constant, so that each lane's `memcpy` becomes a move.
template <typename Body>
void with_constant_size(unsigned bytes, Body body) {
  switch (bytes) {
    case 1: return body(std::integral_constant<std::size_t, 1>());
    case 2: return body(std::integral_constant<std::size_t, 2>());
    case 4: return body(std::integral_constant<std::size_t, 4>());
    case 8: return body(std::integral_constant<std::size_t, 8>());
    case 12: return body(std::integral_constant<std::size_t, 12>());
    default: return body(std::integral_constant<std::size_t, max_lane_bytes>());
  }
}

}  // namespace

WaveAccess::WaveAccess(const MemoryOp& op, const LaneAddresses& addresses, Wave& wave)
    : op_(op), wave_(wave) {
  if (op.kind == Kind::atomic || op.bytes > max_lane_bytes) return;
  if (op.kind == Kind::load_to_lds) {
    const std::uint64_t end = lds_destination(op, wave, 0) + std::uint64_t{op.bytes} * wave.lanes();
    if ((op.bytes != 4 && op.bytes != 16) || end > wave.group.lds.size()) return;
  }
  linear_.lanes = wave.exec();
  if (addresses.linearise(op.bytes, linear_))
    resolve(op.kind == Kind::store ? Access::write : Access::read);
}

void WaveAccess::resolve(Access access) {
  is_resolved_ = linear_.lanes == 0;
  if (is_resolved_) return;
  std::uint64_t lowest = UINT64_MAX;
  std::uint64_t highest = 0;
  for_each_lane(linear_.lanes, [&](unsigned lane) {
    lowest = std::min(lowest, linear_.addresses[lane]);
    highest = std::max(highest, linear_.addresses[lane]);
  });
  if (highest - lowest > UINT32_MAX) return;
  lowest_ = lowest;
  const std::uint64_t size = highest - lowest + op_.bytes;
  if (!linear_.is_lds) {
    window_ = place_of(wave_, lowest, wave_.memory.find(lowest, size, access));
  } else if (lowest + size <= wave_.group.lds.size()) {
    window_ = {std::span(wave_.group.lds).subspan(lowest, size), Space::lds, lowest};
  }
  is_resolved_ = !window_.bytes.empty();
}

/// Joins consecutive lanes with adjacent bytes into runs.
void WaveAccess::report(const char* stored) const {
  if (wave_.group.observers.empty() || linear_.lanes == 0) return;
  std::array<ByteRun, max_lanes> runs;  // NOLINT(*-member-init): `count` of them are set
  std::size_t count = 0;
  const unsigned bytes = op_.bytes;
  unsigned next_lane = max_lanes;
  std::uint64_t next_address = 0;
  for_each_lane(linear_.lanes, [&](unsigned lane) {
    const std::uint64_t address = window_.address + (linear_.addresses[lane] - lowest_);
    if (lane == next_lane && address == next_address) {
      runs[count - 1].size += bytes;
    } else {
      runs[count++] = {address,
                       bytes,
                       static_cast<std::uint8_t>(lane),
                       static_cast<std::uint8_t>(bytes),
                       bytes_of(lane),
                       stored != nullptr ? stored + std::size_t{lane} * bytes : nullptr};
    }
    next_lane = lane + 1;
    next_address = address + bytes;
  });
  notify(wave_, {window_.space, stored != nullptr, false, window_.is_constant,
                 std::span(runs).first(count)});
}

void WaveAccess::run() {
  if (op_.kind == Kind::store) return store();
  report(nullptr);
  if (op_.kind == Kind::load_to_lds) return load_to_lds();
  op_.bytes < 4 ? load_narrow() : load();
}

void WaveAccess::load() {
  const LaneMask out_of_range = wave_.exec() & ~linear_.lanes;
  with_constant_size(op_.bytes, [&](auto bytes) {
    std::array<Lanes*, (bytes + 3) / 4> results{};
    for (unsigned dword = 0; dword < results.size(); ++dword) {
      results[dword] = &wave_.vector_to_write(*op_.result, dword);
      for_each_lane(out_of_range, [&](unsigned lane) { (*results[dword])[lane] = 0; });
    }
    for_each_lane(linear_.lanes, [&](unsigned lane) {
      std::array<std::uint32_t, (bytes + 3) / 4> data{};
      std::memcpy(data.data(), bytes_of(lane), bytes);
      for (unsigned dword = 0; dword < data.size(); ++dword) (*results[dword])[lane] = data[dword];
    });
  });
}

void WaveAccess::load_narrow() {
  Lanes& result = wave_.vector_to_write(*op_.result);
  for_each_lane(wave_.exec(), [&](unsigned lane) {
    std::uint16_t loaded = 0;
    if (has_lane(linear_.lanes, lane)) {
      op_.bytes == 1 ? std::memcpy(&loaded, bytes_of(lane), 1)
                     : std::memcpy(&loaded, bytes_of(lane), 2);
    }
    const std::uint32_t value = op_.extended(loaded);
    result[lane] = op_.half == Half::both ? value : with_half(wave_, result[lane], op_.half, value);
  });
}

void WaveAccess::store() {
  if (wave_.exec() == 0) return;
  Staging stored;  // NOLINT(*-member-init): only the accessing lanes are set and read
  const unsigned shift = op_.half == Half::high ? 16 : 0;
  with_constant_size(op_.bytes, [&](auto bytes) {
    std::array<const Lanes*, (bytes + 3) / 4> sources{};
    for (unsigned dword = 0; dword < sources.size(); ++dword)
      sources[dword] = &wave_.vector(*op_.data, dword);
    for_each_lane(linear_.lanes, [&](unsigned lane) {
      std::array<std::uint32_t, (bytes + 3) / 4> data{};
      for (unsigned dword = 0; dword < data.size(); ++dword) data[dword] = (*sources[dword])[lane];
      data[0] >>= shift;
      std::memcpy(&stored[lane * bytes], data.data(), bytes);
    });
  });
  scatter(stored.data());
}

void WaveAccess::load_to_lds() {
  Staging loaded{};
  with_constant_size(op_.bytes, [&](auto bytes) {
    for_each_lane(linear_.lanes, [&](unsigned lane) {
      std::memcpy(&loaded[lane * bytes], bytes_of(lane), bytes);
    });
  });
  linear_.is_lds = true;
  linear_.lanes = wave_.exec();
  const std::uint64_t first = lds_destination(op_, wave_, 0);
  for (unsigned lane = 0; lane < max_lanes; ++lane)
    linear_.addresses[lane] = first + std::uint64_t{lane} * op_.bytes;
  resolve(Access::write);
  scatter(loaded.data());
}

void WaveAccess::scatter(const char* stored) {
  report(stored);
  with_constant_size(op_.bytes, [&](auto bytes) {
    for_each_lane(linear_.lanes, [&](unsigned lane) {
      std::memcpy(bytes_of(lane), stored + lane * bytes, bytes);
    });
  });
}

}  // namespace wavehone::emulator::memory
