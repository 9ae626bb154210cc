// The part of a hardware register that `s_setreg` or `s_getreg` names.
#pragma once

#include <cstdint>

namespace wavehone::isa {

struct HardwareField {
  static constexpr HardwareField of(std::int64_t simm16) {
    const auto bits = static_cast<unsigned>(simm16);
    return {bits & 0x3fU, bits >> 6U & 0x1fU, (bits >> 11U & 0x1fU) + 1};
  }

  [[nodiscard]] constexpr bool overlaps(HardwareField other) const {
    return id == other.id && offset < other.offset + other.width && other.offset < offset + width;
  }

  unsigned id = 0;
  unsigned offset = 0;
  unsigned width = 32;
};

inline constexpr HardwareField mode_field{1};
inline constexpr HardwareField vgpr_msbs_field{1, 12, 8};
inline constexpr HardwareField replay_mode_field{1, 25, 1};
inline constexpr HardwareField index_enable_field{1, 27, 1};
inline constexpr HardwareField vector_skip_field{1, 28, 1};
inline constexpr HardwareField trap_status_field{3};

}  // namespace wavehone::isa
