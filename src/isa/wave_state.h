// The state of a wave that no operand names, and which accesses to it the passes allow for.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "isa/hardware_register.h"
#include "isa/opcode.h"
#include "isa/target.h"

namespace wavehone::isa {

enum class Access : std::uint8_t { read, write };

/// A register of `s_getreg` and `s_setreg`.
struct HardwareRegister {
  std::string_view name;
  unsigned id = 0;
  Architectures targets;
  /// A read is modelled if no rewrite can change its result. A write is modelled if the passes
  /// know what it changes, or if it changes nothing that they rely on.
  EnumSet<Access> modelled;
  bool is_clock = false;
};

/// Null if the register has no row. No access to it is then modelled.
const HardwareRegister* find_hardware_register(unsigned id, const Target& target);

/// What a scalar instruction does that its operands do not show and no pass allows for.
std::optional<std::string_view> unmodelled_effect_of(const Opcode& opcode);

}  // namespace wavehone::isa
