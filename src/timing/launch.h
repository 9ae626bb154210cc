// How a kernel is launched, and how its waves then share a SIMD.
#pragma once

#include <cstdint>
#include <optional>

#include "ir/function.h"

namespace wavehone::timing {

/// What the user knows of a launch. The rest comes from the kernel's descriptor and metadata.
struct Launch {
  std::optional<unsigned> waves;           ///< on one SIMD
  std::optional<unsigned> block;           ///< the threads of a workgroup
  std::optional<std::uint32_t> lds_bytes;  ///< added at launch to the kernel's own
  std::optional<unsigned> memory_latency;  ///< of a vector load, in cycles
};

/// The waves on one SIMD.
struct Residency {
  unsigned waves = 1;
  unsigned workgroup_waves = 1;  ///< how many of them belong to one workgroup
  /// Half of a workgroup's waves run one barrier behind the other half.
  bool is_ping_pong = false;
};

/// The resources that decide a function's occupancy under `launch`. A workgroup whose size is not
/// stated is taken to have 256 threads.
ir::Kernel resources_of(const ir::Function& function, const Launch& launch);

/// Whether the code uses LDS, though neither its descriptor nor `launch` gives it any.
bool has_unknown_lds(const ir::Function& function, const Launch& launch);

Residency residency_of(const ir::Function& function, const Launch& launch);

}  // namespace wavehone::timing
