// What limits a function's occupancy, and what would raise it.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "timing/launch.h"

namespace wavehone::driver {

/// What a kernel's author can spend less of. Vector registers are VGPRs and AGPRs together.
enum class Resource : std::uint8_t { vector_registers, sgprs, lds };
inline constexpr unsigned resource_count = 3;
using ResourceAmounts = std::array<unsigned, resource_count>;

struct ResourceLimit {
  Resource resource;
  unsigned at_most;  ///< the largest amount that allows `Occupancy::next_waves`
};

struct Occupancy {
  unsigned waves = 0;      ///< on one SIMD
  unsigned max_waves = 0;  ///< that the SIMD has slots for
  unsigned block = 0;      ///< the threads of a workgroup
  ResourceAmounts allocated{};
  unsigned named_vector_registers = 0;  ///< a descriptor may allocate more
  bool holds_workgroup = true;          ///< the registers allow all waves of one workgroup
  /// The next step, which needs all of `limits`. Without one, the wave slots are full, or hold no
  /// further workgroup of this size.
  std::optional<unsigned> next_waves;
  std::vector<ResourceLimit> limits;
};

/// Throws `Error` if the target cannot have the waves or the LDS that `launch` asks for.
Occupancy occupancy_of(const ir::Function& function, const timing::Launch& launch);

}  // namespace wavehone::driver
