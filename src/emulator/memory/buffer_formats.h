// Buffer accesses that convert between a format in memory and the numbers in registers.
#pragma once

#include <optional>
#include <string_view>

#include "emulator/memory/access.h"

namespace wavehone::emulator::memory {

struct FormatOp {
  bool is_store = false;
  unsigned components = 0;
  Half half = Half::both;  ///< unless `both`, components have 16 bits and start in this half
  Register data;

  [[nodiscard]] unsigned component_bits() const { return half == Half::both ? 32 : 16; }
  [[nodiscard]] unsigned first_slot() const { return half == Half::high ? 1 : 0; }
};

/// Returns nothing unless `operation` has a form like "LOAD_FORMAT_D16_XY".
std::optional<FormatOp> decode_format_op(std::string_view operation, Register data);

/// Selectors that leave each component in its place.
inline constexpr unsigned identity_selectors = 07654;

/// Throws `Fault` for a format that we do not model.
void run(const FormatOp& access, unsigned format_number, unsigned selectors,
         const LaneAddresses& addresses, Wave& wave);

}  // namespace wavehone::emulator::memory
