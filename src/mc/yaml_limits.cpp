#include "mc/yaml_limits.h"

#include <llvm/Support/SourceMgr.h>

#include "support/limits.h"

namespace wavehone::mc {
namespace {

namespace yaml = llvm::yaml;

bool skip(yaml::Node* value, std::uint64_t levels) {
  if (auto* mapping = llvm::dyn_cast_or_null<yaml::MappingNode>(value)) {
    if (levels == 0) return false;
    for (yaml::KeyValueNode& entry : *mapping) {
      if (!skip(entry.getKey(), levels - 1) || !skip(entry.getValue(), levels - 1)) return false;
    }
  } else if (auto* list = llvm::dyn_cast_or_null<yaml::SequenceNode>(value)) {
    if (levels == 0) return false;
    for (yaml::Node& item : *list) {
      if (!skip(&item, levels - 1)) return false;
    }
  }
  return true;
}

}  // namespace

bool skip_yaml(yaml::Node* value) { return skip(value, limits::yaml_depth.max); }

bool is_shallow_yaml(std::string_view text) {
  llvm::SourceMgr sources;
  sources.setDiagHandler([](const llvm::SMDiagnostic&, void*) {});
  const std::string terminated(text);
  yaml::Stream stream(terminated, sources);
  for (yaml::Document& document : stream) {
    if (!skip_yaml(document.getRoot())) return false;
  }
  return true;
}

}  // namespace wavehone::mc
