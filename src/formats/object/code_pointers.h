// Addresses that a program computes from its own program counter.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "formats/object/code_map.h"

namespace wavehone::formats {

/// What `s_getpc_b64` and the additions after it leave in a register pair.
struct CodePointer {
  std::uint32_t start = 0;  ///< of the `s_getpc_b64`
  std::uint32_t end = 0;    ///< of the last addition
  mc::Register low;         ///< holds the low half
  /// An offset in this section, though it may lie outside. Nothing if the linker points it away.
  std::optional<std::int64_t> target;
  std::vector<ir::Reference> fields;
  /// Registers that are left with a value that depends on where the code stands.
  std::vector<mc::Register> leftovers;
};

/// Nothing if the distance that is added is not a constant that we can find.
std::optional<CodePointer> read_pointer(const CodeMap& map, std::uint32_t start);

/// Whether `instruction` adds or subtracts on the scalar unit.
bool is_scalar_sum(const ir::Instruction& instruction);

/// The low halves of the register pairs that the map's indirect jumps and calls go to, and of
/// those that are copied to them.
std::vector<mc::Register> jump_addresses(const CodeMap& map);

enum class PointerUse : std::uint8_t { jump, arithmetic, other };

/// How the value that `holder` has at `from` is read, also in its copies. An indirect jump may go
/// to any of the `landings`.
EnumSet<PointerUse> uses_of(const CodeMap& map, mc::Register holder, std::uint32_t from,
                            std::span<const std::uint32_t> landings);

}  // namespace wavehone::formats
