// How many waves of a kernel run on one SIMD at a time.
#pragma once

#include <cstdint>

#include "isa/target.h"

namespace wavehone::isa {

/// What is known of a kernel's workgroups before its launch.
struct Workgroups {
  static constexpr unsigned max_threads = 1024;

  unsigned smallest = 1;  ///< in threads
  unsigned largest = max_threads;
  bool spans_wgp = false;  ///< WGP mode: a workgroup may use two compute units and their LDS
};

/// The number of vector registers in one of the blocks that a descriptor counts.
unsigned descriptor_granule(const Target& target);

/// Waves per SIMD, given that a compute unit holds only whole workgroups. Of the sizes that
/// `workgroups` allows, the one with the most waves counts.
unsigned occupancy(const Target& target, RegisterCounts registers, std::uint32_t lds_bytes,
                   Workgroups workgroups);

}  // namespace wavehone::isa
