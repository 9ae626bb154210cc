// A DPP move: the value that it gives each lane, and its uses.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "analysis/def_use.h"
#include "ir/alu.h"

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

  /// This move and a later one as one 64-bit move, if they fill a register pair in the same way.
  [[nodiscard]] std::optional<DppMove> paired(const analysis::DefUse& def_use) const;

  /// Whether the row and bank masks let it write every lane.
  [[nodiscard]] bool has_full_masks() const;

  ir::Position at;
  std::optional<ir::Position> second;  ///< of a pair of moves
  mc::Register result;
  ir::Operand source;
  ir::Dpp dpp;                            ///< DPP8 counts as having full masks and `bound_ctrl`
  std::optional<std::int64_t> selectors;  ///< of DPP8
  bool may_lack_source = true;            ///< some lane's source may be out of bounds or inactive
  std::optional<std::uint32_t> old_constant;  ///< what each dword of the old value holds
};

/// An instruction that reads the result of a move.
struct DppUse {
  ir::Position at;
  mc::Register value;  ///< the result itself, or its place in one of MIR's tuples
};

/// Why a move in a function with virtual registers cannot be rewritten, if it cannot.
std::optional<MissedReason> outside_ssa_form(const DppMove& move, const ir::Function& function);

/// Whether the instruction at `at` names `value` only as an old value that none of its lanes keeps.
bool only_overwrites(ir::Position at, mc::Register value, const analysis::DefUse& def_use);

/// Every use of `move`, in program order, if all follow it and have its EXEC.
OrMissed<std::vector<DppUse>> uses_of(const DppMove& move, const analysis::DefUse& def_use);

}  // namespace wavehone::passes
