// Matches the arguments of a launch with the kernel's parameters, by position and by name.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "emulator/launch.h"

namespace wavehone::emulator {

/// The values of `Parameter::kind` that take an argument.
inline constexpr std::string_view buffer_kind = "global_buffer";
inline constexpr std::string_view value_kind = "by_value";
inline constexpr std::string_view lds_kind = "dynamic_shared_pointer";

/// For a kernel without metadata: each argument at its natural alignment.
std::vector<formats::Parameter> natural_parameters(std::span<const Argument> arguments);

/// Returns each parameter's argument, or null for padding that a launch by name leaves out. Throws
/// `Error` if an argument is missing, surplus or of the wrong kind.
std::vector<const Argument*> bind_arguments(std::string_view kernel,
                                            std::span<const formats::Parameter> visible,
                                            std::span<const Argument> arguments);

}  // namespace wavehone::emulator
