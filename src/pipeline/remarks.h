// What each pass did to a function, and what it nearly did.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "formats/document.h"
#include "passes/remarks.h"

namespace wavehone::pipeline {

struct Remark {
  std::string pass;
  bool is_applied = false;
  Location location;
  std::string message;
};

class RemarkLog {
 public:
  /// Notes each instruction in the edit log of `function`, and empties that log.
  void add_rewrites(std::string_view pass, ir::Function& function);

  /// All remarks in the input's order. Leaves out the misses at an instruction that `result`, the
  /// edited `original`, no longer has.
  [[nodiscard]] std::vector<Remark> finish(const passes::Remarks& misses,
                                           const ir::Function& result, const ir::Function& original,
                                           const formats::Document& input) &&;

 private:
  std::multimap<std::uint32_t, Remark> remarks_;  ///< by source offset
};

}  // namespace wavehone::pipeline
