// The field of `s_waitcnt_depctr`, which gfx12 calls `s_wait_alu`.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

#include "isa/target.h"

namespace wavehone::isa {

/// The bits of each counter. An instruction waits until a counter is at most the value in them.
enum class AluCounter : std::uint16_t {
  scalar_results = 0x0001,         ///< sa_sdst
  vcc_results = 0x0002,            ///< va_vcc
  memory_sources = 0x001c,         ///< vm_vsrc
  hold = 0x0080,                   ///< hold_cnt
  scalar_sources = 0x0100,         ///< va_ssrc
  vector_scalar_results = 0x0e00,  ///< va_sdst
  vector_results = 0xf000,         ///< va_vdst
};

constexpr std::int64_t bits_of(AluCounter counter) { return static_cast<std::int64_t>(counter); }

/// The field that waits for nothing.
inline std::int64_t no_alu_wait(const Target& target) {
  return target.is(Architecture::gfx10_1) ? 0xff1f : 0xff9f;
}

constexpr bool waits_for_all(std::int64_t field, AluCounter counter) {
  return (field & bits_of(counter)) == 0;
}

constexpr int shift_of(AluCounter counter) {
  return std::countr_zero(static_cast<unsigned>(counter));
}

/// How many instructions `field` lets stay on `counter`.
constexpr unsigned limit_in(std::int64_t field, AluCounter counter) {
  return static_cast<unsigned>((field & bits_of(counter)) >> shift_of(counter));
}

/// The limit that waits for nothing.
constexpr unsigned no_limit_of(AluCounter counter) { return limit_in(bits_of(counter), counter); }

constexpr std::int64_t with_limit(std::int64_t field, AluCounter counter, unsigned limit) {
  return (field & ~bits_of(counter)) | std::int64_t{limit} << shift_of(counter);
}

/// The field that waits for what both fields do, and for no more.
constexpr std::int64_t joint_alu_wait(std::int64_t first, std::int64_t second) {
  std::int64_t joint = first & second;  // right for the counters of one bit
  for (const AluCounter each : {AluCounter::memory_sources, AluCounter::vector_scalar_results,
                                AluCounter::vector_results}) {
    joint = with_limit(joint, each, std::min(limit_in(first, each), limit_in(second, each)));
  }
  return joint;
}

}  // namespace wavehone::isa
