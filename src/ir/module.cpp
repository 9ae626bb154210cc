#include "ir/module.h"

#include <algorithm>

namespace wavehone::ir {

std::optional<std::size_t> function_at(const Module& module, std::uint32_t section,
                                       std::int64_t offset) {
  const auto start = [](const Function& function) {
    return std::pair(function.section, std::int64_t{function.blocks.front().source.offset});
  };
  const auto after =
      std::ranges::upper_bound(module.functions, std::pair(section, offset), {}, start);
  if (after == module.functions.begin()) return {};
  const auto found = std::prev(after);
  if (found->section != section) return {};
  const Block& last = found->blocks.back();
  if (offset >= last.source.end()) return {};
  return static_cast<std::size_t>(found - module.functions.begin());
}

}  // namespace wavehone::ir
