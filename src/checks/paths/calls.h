// Inlines the calls whose callee is in the file, so that the checks can follow a path through them.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <vector>

#include "formats/elf/elf_file.h"
#include "ir/module.h"

namespace wavehone::checks {

struct BlockPlace {
  friend auto operator<=>(BlockPlace, BlockPlace) = default;

  std::size_t function = 0;
  ir::BlockIndex block = 0;
};

/// A function, followed by a copy of the callee for each call.
struct InlinedFunction {
  ir::Function graph;
  std::vector<BlockPlace> origins;  ///< of each block of `graph`
};

class CallGraph {
 public:
  /// `module` was lifted from `object`, and outlives the graph.
  CallGraph(const ir::Module& module, const formats::ElfFile& object);

  /// Nothing if `function` has no call with a known callee. Recursive calls, and calls past a limit
  /// on the growth, stay calls.
  [[nodiscard]] std::optional<InlinedFunction> inline_calls(std::size_t function) const;

 private:
  const ir::Module& module_;
  std::map<BlockPlace, BlockPlace> callees_;  ///< by the block that ends with the call
  std::vector<std::size_t> sizes_;            ///< of each function, in instructions
  std::size_t share_ = 0;                     ///< each caller's part of the file's limit
};

}  // namespace wavehone::checks
