// A DPP move: the value that it gives each lane, and its uses.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "analysis/def_use.h"
#include "ir/alu.h"
#include "ir/editor.h"

namespace wavehone::passes {

/// Why a move is not combined.
struct MissedReason {
  std::string_view reason;
  std::optional<ir::Position> cause;
};

template <typename Result>
using OrMissed = std::variant<Result, MissedReason>;

struct DppMove {
  static std::optional<DppMove> of(const analysis::DefUse& def_use, ir::Position at);

  /// One dword of a 64-bit move.
  [[nodiscard]] DppMove half(unsigned index, const analysis::DefUse& def_use) const;

  /// Whether the row and bank masks let it write every lane.
  [[nodiscard]] bool has_full_masks() const;

  ir::Position at;
  mc::Register result;
  ir::Operand source;
  ir::Dpp dpp;
  bool may_lack_source = true;  ///< some lane's source may be out of bounds or inactive
  std::optional<std::uint32_t> old_constant;  ///< what each dword of the old value holds
};

/// An instruction that reads the result of a move.
struct DppUse {
  ir::Position at;
  mc::Register value;  ///< the result itself, or its place in one of MIR's tuples
};

/// Every use of `move`, in program order, if all are in its block and have its EXEC.
OrMissed<std::vector<DppUse>> uses_of(const DppMove& move, const analysis::DefUse& def_use);

/// The new definition of the move's virtual register, which tuples, old values and debug
/// instructions may still name after the users are combined. Half a move needs a new register.
std::vector<ir::Instruction> replacement_def(const DppMove& move, ir::Editor& editor);

}  // namespace wavehone::passes
