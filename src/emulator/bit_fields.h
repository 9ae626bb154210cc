// Bit-field extraction and insertion.
#pragma once

#include <cstdint>

namespace wavehone::emulator {

constexpr std::uint64_t low_ones(unsigned count) {
  return count >= 64 ? ~std::uint64_t{0} : (std::uint64_t{1} << count) - 1;
}

constexpr std::uint64_t bit_field(std::uint64_t value, unsigned first, unsigned count) {
  return value >> first & low_ones(count);
}

constexpr std::uint64_t with_bit_field(std::uint64_t value, unsigned first, unsigned count,
                                       std::uint64_t field) {
  return (value & ~(low_ones(count) << first)) | (field & low_ones(count)) << first;
}

/// The low `count` bits of `value`, from 1 to 64 of them, as a signed number.
constexpr std::int64_t signed_field(std::uint64_t value, unsigned count) {
  return static_cast<std::int64_t>(value << (64 - count)) >> (64 - count);
}

}  // namespace wavehone::emulator
