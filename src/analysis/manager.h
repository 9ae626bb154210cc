// Computes a function's analyses on demand, and keeps each until an edit invalidates it.
#pragma once

#include <map>
#include <memory>
#include <typeindex>

#include "ir/function.h"

namespace wavehone::analysis {

/// An analysis is a class that is constructed from a function. One that reads only the control flow
/// graph says so with a member `depends_on_cfg_only`, and outlives edits to instructions.
class AnalysisManager {
 public:
  explicit AnalysisManager(const ir::Function& function) : function_(function) {}

  /// Describes the function as it is now. The reference lasts until the same analysis is asked for
  /// after an edit.
  template <typename Analysis>
  const Analysis& get() {
    constexpr bool is_of_cfg = requires { Analysis::depends_on_cfg_only; };
    const std::uint64_t revision = is_of_cfg ? function_.cfg_revision : function_.revision;
    Entry& entry = entries_[typeid(Analysis)];
    if (!entry.result || entry.revision != revision) {
      entry = {};  // so that two are never in memory at once
      entry = {std::make_shared<const Analysis>(function_), revision};
    }
    return *static_cast<const Analysis*>(entry.result.get());
  }

 private:
  struct Entry {
    std::shared_ptr<const void> result;
    std::uint64_t revision = 0;
  };

  const ir::Function& function_;
  std::map<std::type_index, Entry> entries_;
};

}  // namespace wavehone::analysis
