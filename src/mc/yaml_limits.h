// LLVM's YAML parser recurses without bound, also over the values that its caller skips.
#pragma once

#include <string_view>

#include <llvm/Support/YAMLParser.h>

namespace wavehone::mc {

/// Reads past a value that has not been entered. Returns false if it is nested beyond
/// `limits::yaml_depth`; its stream cannot be read any further then.
[[nodiscard]] bool skip_yaml(llvm::yaml::Node* value);

/// Whether `text` is within that limit. Other faults are left to its real reader.
bool is_shallow_yaml(std::string_view text);

}  // namespace wavehone::mc
