// The handle for a kernel's launch.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "api/handle.h"
#include "api/host_memory.h"
#include "wavehone/wavehone.h"

struct wavehone_launch : wavehone::api::Settings {
  std::string kernel;
  wavehone::emulator::Launch shape;
  std::vector<wavehone::api::HostArgument> arguments;
  std::optional<wavehone::driver::Tolerance> tolerance;
};
