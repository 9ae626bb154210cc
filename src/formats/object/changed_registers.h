// Where the registers of an edited function may hold other values than they did in its input.
#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "ir/module.h"

namespace wavehone::formats {

/// The proof of an edit covers only the values that the program goes on to use. A debugger also
/// shows those that are dead, or that were folded away. Offsets are those of the input's section.
class ChangedRegisters {
 public:
  /// `edited` is a function of `module`, whose sections hold the code as it was.
  ChangedRegisters(const ir::Function& edited, const ir::Module& module);

  /// Whether `value` may differ before any instruction from `start` up to `end`.
  [[nodiscard]] bool may_differ(mc::Register value, std::uint64_t start, std::uint64_t end) const;
  /// The same for the whole function.
  [[nodiscard]] bool may_differ(mc::Register value) const {
    return may_differ(value, 0, UINT64_MAX);
  }
  /// The same for any register.
  [[nodiscard]] bool any_may_differ(std::uint64_t start, std::uint64_t end) const;

  struct Range {
    std::uint32_t start;
    std::uint32_t end;
  };

 private:
  std::map<unsigned, std::vector<Range>> ranges_;  ///< by register unit; sorted and disjoint
};

}  // namespace wavehone::formats
