// The field of `s_delay_alu`, a hint that tells the scheduler what an instruction waits for.
#pragma once

#include <cstdint>

#include "isa/opcode.h"

namespace wavehone::isa {

/// 1 to 4 name a VALU instruction that many back, and 5 to 7 a transcendental one.
struct DelayAluField {
  [[nodiscard]] bool is_valu() const { return code >= 1 && code <= 4; }
  [[nodiscard]] bool is_transcendental() const { return code >= 5 && code <= 7; }
  [[nodiscard]] unsigned distance() const { return is_valu() ? code : code - 4; }

  [[nodiscard]] bool counts(const Opcode& opcode) const {
    return opcode.is_vector_alu() &&
           (opcode.is(Flag::transcendental) ? is_transcendental() : is_valu());
  }

  /// A producer too far back to name has finished.
  [[nodiscard]] DelayAluField further(int steps) const {
    const DelayAluField moved{static_cast<unsigned>(static_cast<int>(code) + steps)};
    const bool fits = is_valu() ? moved.is_valu() : moved.is_transcendental();
    return fits ? moved : DelayAluField{};
  }

  unsigned code = 0;
};

struct Delay {
  static Delay of(std::int64_t field) {
    const auto bits = static_cast<unsigned>(field);
    return {{bits & 0xfU}, bits >> 4U & 7U, {bits >> 7U & 0xfU}};
  }

  [[nodiscard]] std::int64_t field() const {
    constexpr unsigned max_skip = 5;
    if (second.code == 0 || skip > max_skip) return first.code;
    return first.code | skip << 4U | second.code << 7U;
  }

  DelayAluField first;  ///< of the next instruction
  unsigned skip = 0;    ///< from the next instruction to the subject of `second`
  DelayAluField second;
};

}  // namespace wavehone::isa
