// The passes, by name.
#pragma once

#include <string_view>
#include <variant>
#include <vector>

#include "passes/context.h"

namespace wavehone::pipeline {

/// How much a function may be changed. Each time that its result is rejected, it falls to a lower
/// level.
enum class Level : std::uint8_t {
  full,
  keep_order,
  keep_registers,
  keep_arithmetic,
  only_shrink,
  none
};

/// Function passes run in the order that is asked for, until they change nothing more.
using FunctionPass = void (*)(ir::Function&, passes::Context&);
/// A late pass needs code with all its wait states, so it runs once, after the function passes. If
/// it changes the code, they run again.
using LatePass = void (*)(ir::Function&, const passes::LateContext&);
/// A layout pass needs the code's final sizes, so it always runs, and runs last. Naming it lets it
/// improve on the input.
using LayoutPass = void (*)(ir::Module&, const passes::ModuleContext&);

struct Pass {
  std::string_view name;  ///< rows for different levels may share one
  std::variant<FunctionPass, LatePass, LayoutPass> run;
  EnumSet<Level> levels;
  /// It only adds waits. That is safe in any function, and worth its cost in bytes and cycles. Such
  /// a pass does not run by default.
  bool adds_waits = false;
};

using Passes = std::vector<const Pass*>;

/// In the order that they run by default.
std::span<const Pass> all_passes();
std::vector<std::string_view> pass_names();
Passes default_passes();
/// From a comma-separated list, or "none". Throws `Error` for a name that is no pass.
Passes parse_passes(std::string_view list, std::string_view flag = "--passes");

}  // namespace wavehone::pipeline
