// Register pressure while a region with virtual temporaries is put in order.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "passes/schedule/region.h"

namespace wavehone::passes::scheduling {

/// A count of VGPRs, and one of AGPRs.
using BankCounts = std::array<int, 2>;

inline unsigned bank_of(isa::RegUnit unit) { return unit >= isa::first_agpr_unit ? 1 : 0; }

/// Counts the live dwords of each bank. A value is what one write puts in one dword.
class PressureTracker {
 public:
  explicit PressureTracker(const Region& region);

  /// Goes back to the block's start.
  void reset();
  /// Whether `node` would leave at most `limits` live, or would not add to the pressure.
  [[nodiscard]] bool fits(NodeIndex node, BankCounts limits) const;
  void issue(NodeIndex node);

 private:
  using ValueIndex = std::uint32_t;

  /// The values that need a VGPR, those that need an AGPR, and those that take either.
  using Counts = std::array<int, 3>;
  static constexpr unsigned either_bank = 2;

  struct Value {
    unsigned bank = 0;
    int users = 0;  ///< the block's end counts as one
  };
  struct Effect {
    SmallVector<ValueIndex, 8> reads;
    Counts defined{};
  };

  std::vector<Value> values_;
  std::vector<Effect> effects_;  ///< by node
  Counts on_entry_{};
  Counts live_{};
  std::vector<int> users_left_;  ///< by value
};

}  // namespace wavehone::passes::scheduling
