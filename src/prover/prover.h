// Translation validation of one function. docs/verify.md says what a proof covers and assumes.
#pragma once

#include <array>
#include <cstdint>
#include <exception>
#include <optional>
#include <string>

#include "ir/module.h"

namespace wavehone::prover {

enum class Side : std::uint8_t { original, changed };
inline constexpr std::array sides{Side::original, Side::changed};

template <typename T>
struct PerSide {
  T& operator[](Side side) { return side == Side::original ? original : changed; }
  const T& operator[](Side side) const { return side == Side::original ? original : changed; }

  friend auto operator<=>(const PerSide&, const PerSide&) = default;

  T original;
  T changed;
};
using Functions = PerSide<const ir::Function*>;

/// The first pair of instructions that could not be matched.
struct Mismatch {
  std::optional<ir::Position> first;   ///< in the original, if it has a counterpart
  std::optional<ir::Position> second;  ///< in the changed function
  std::string reason;
  std::string first_value;  ///< empty unless two values differ
  std::string second_value;
  /// The functions differ on some path through their branches. Otherwise the proof only failed.
  bool differs = false;
};

/// Ends a proof that has failed.
struct ProofFailure : std::exception {
  explicit ProofFailure(Mismatch found) : mismatch(std::move(found)) {}

  Mismatch mismatch;
};

/// Nothing if `changed` is proved to refine `original`. Both are freshly lifted.
std::optional<Mismatch> prove_refinement(const ir::Function& original, const ir::Function& changed);

}  // namespace wavehone::prover
