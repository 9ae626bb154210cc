// How many vector registers a function's attributes leave to `llc`.
#pragma once

#include <optional>

#include "isa/target.h"

namespace wavehone::formats::mir {

struct RegisterAttributes {
  std::optional<unsigned> max_threads;  ///< of "amdgpu-flat-work-group-size"
  std::optional<unsigned> min_waves;    ///< of "amdgpu-waves-per-eu"
  std::optional<unsigned> vgprs;        ///< "amdgpu-num-vgpr"
  std::optional<unsigned> min_agprs;    ///< of "amdgpu-agpr-alloc"
  std::optional<unsigned> max_agprs;
};

/// For targets with a unified register file.
isa::RegisterCounts register_limits(const RegisterAttributes& attributes,
                                    const isa::Target& target);

}  // namespace wavehone::formats::mir
