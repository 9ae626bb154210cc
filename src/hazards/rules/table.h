// The rows of the rules that look back from one instruction.
#pragma once

#include <span>

#include "hazards/rule.h"

namespace wavehone::hazards {

inline constexpr std::string_view llvm_recognizer = "LLVM's GCNHazardRecognizer";

std::span<const Rule> wait_state_rules();
std::span<const Rule> matrix_rules();
std::span<const Rule> errata_rules();
std::span<const Rule> cdna5_rules();

}  // namespace wavehone::hazards
