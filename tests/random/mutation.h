// Small wrong changes to a random program.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "dice.h"

namespace wavehone::random {

enum class Mutation : std::uint8_t {
  instruction,  ///< one is changed or deleted
  order,        ///< two instructions of a block are swapped, or one is moved
  wait,         ///< a counter wait is weakened or deleted
};
inline constexpr std::array<std::string_view, 3> mutation_names{"instruction", "order", "wait"};

/// `text` with one change to its body, or nothing if no place for the change turns up. The result
/// need not assemble.
std::optional<std::string> mutate(std::string_view text, Mutation kind, Dice& dice);

}  // namespace wavehone::random
