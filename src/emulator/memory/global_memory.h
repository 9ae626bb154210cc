// The memory that all waves of a dispatch share.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "support/bytes.h"

namespace wavehone::emulator {

enum class Access : std::uint8_t { read, write };

/// Regions lie far apart, so that an overrun of one region never lands in another. A copy shares
/// the contents of the regions that are mapped so far.
class Memory {
 public:
  /// The high dwords of the flat addresses of LDS and of scratch.
  static constexpr std::uint32_t shared_aperture = 0x10000;
  static constexpr std::uint32_t private_aperture = 0x20000;
  /// On gfx1250, the top six bits mark the flat addresses of all waves' scratch.
  static constexpr std::uint64_t shared_scratch_aperture = std::uint64_t{4} << 58U;

  /// Adds a region and returns its address. Faults call the region `name`: "argument 2 (a.npy)".
  std::uint64_t map(std::string name, Bytes contents, Access allowed);

  /// Like `map` for a read-only region, but without a copy. `contents` must outlive this memory.
  std::uint64_t map_borrowed(std::string name, ByteView contents);

  /// Empties the region that `map` added at `address`, and returns its contents.
  Bytes take(std::uint64_t address);

  /// Adds an empty region for a service of the runtime. Any access faults with `reason`.
  std::uint64_t map_unmodelled(std::string reason);

  /// The address that `map` will return next.
  [[nodiscard]] std::uint64_t next_address() const;
  /// Makes the bytes from `address` to the end of its region writable.
  void allow_writes_from(std::uint64_t address);

  /// Marks the dwords of the kernarg segment at `address` for which no argument was given.
  void set_missing_arguments(std::uint64_t address, std::vector<bool> dwords);
  /// The kernarg offset of the first marked dword among these bytes.
  [[nodiscard]] std::optional<std::uint32_t> missing_argument(std::uint64_t address,
                                                              std::uint64_t size) const;

  /// Throws `Fault` unless all of the bytes lie in one region that allows `access`, and none of
  /// them belongs to a missing argument.
  std::span<char> at(std::uint64_t address, std::uint64_t size, Access access,
                     std::optional<unsigned> lane = {});

  /// Like `at`, but empty where `at` would throw.
  std::span<char> find(std::uint64_t address, std::uint64_t size, Access access);

  /// Whether no byte of the address's region can be written.
  [[nodiscard]] bool is_constant(std::uint64_t address) const;
  /// Such as "offset 16 of argument 2 (a.npy)", for an address in a region.
  [[nodiscard]] std::string describe(std::uint64_t address) const;

  /// The bytes from `address` to the end of its region; empty if the address is unmapped.
  [[nodiscard]] ByteView rest_from(std::uint64_t address) const;

 private:
  struct Region {
    std::string name;
    std::shared_ptr<Bytes> owner;  ///< null if the contents are borrowed
    std::span<char> contents;
    std::uint64_t first_writable;
    bool is_unmodelled = false;  ///< if so, `name` is the reason of the fault
  };

  [[nodiscard]] std::optional<std::size_t> nearest_region(std::uint64_t address) const;

  std::vector<Region> regions_;
  std::uint64_t kernarg_ = 0;
  std::vector<bool> is_missing_;  ///< by dword of the kernarg segment
};

}  // namespace wavehone::emulator
