// A DPP move: what it leaves in each lane, and who reads that.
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
struct Obstacle {
  std::string_view reason;
  std::optional<ir::Position> cause;
};

template <typename Result>
using OrObstacle = std::variant<Result, Obstacle>;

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
  bool may_lack_source = true;  ///< some lane's source may be out of bounds, or switched off
  std::optional<std::uint32_t> old_constant;  ///< what each dword of the old value holds
};

/// An instruction that reads the result of a move.
struct DppUse {
  ir::Position at;
  mc::Register holder;  ///< the result itself, or its place in one of MIR's tuples
};

/// Every use of `move`, in program order, if all are in its block and have its EXEC.
OrObstacle<std::vector<DppUse>> uses_of(const DppMove& move, const analysis::DefUse& def_use);

/// What defines the virtual register of `move` once its users are combined. Tuples, old values and
/// debug instructions may still name that. For half of a move, this adds a register to `function`.
std::vector<ir::Instruction> stand_in_for(const DppMove& move, ir::Editor& editor);

}  // namespace wavehone::passes
