// The passes, by name.
#pragma once

#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "ir/module.h"
#include "passes/context.h"

namespace wavehone::passes {

struct Pass {
  std::string_view name;
  /// Null for `align`, which needs the code's final sizes: wherever it is named, it runs after all
  /// others and the repair of their hazards.
  void (*run)(ir::Function& function, Context& context);
  bool is_default = true;
  bool is_basic = false;  ///< it also runs on a function that may only be shrunk
};

/// Calls `run_pass`, which runs the named pass on the module, and may look at the module before and
/// after that.
using Observer = std::function<void(std::string_view name, const std::function<void()>& run_pass)>;

/// Runs the passes on each function that is not frozen, and again for as long as one may have made
/// work for an earlier one.
void run(std::span<const Pass* const> chosen, ir::Module& module, Remarks& remarks,
         const Observer& observer = {});

/// In the order that they run by default.
std::span<const Pass> all();

/// From a comma-separated list, or "none". Throws `Error` for a name that is no pass.
std::vector<const Pass*> parse(std::string_view list);

std::vector<const Pass*> defaults();

}  // namespace wavehone::passes
