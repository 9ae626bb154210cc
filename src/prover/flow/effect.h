// A side effect, as symbolic execution sees it.
#pragma once

#include <optional>
#include <span>

#include "prover/flow/product_cfg.h"
#include "prover/semantics/effect_kinds.h"
#include "prover/terms/terms.h"

namespace wavehone::prover {

/// An observable operand of an effect, or one dword of that operand.
struct Input {
  Term value;
  Mask lanes = Mask::all;
  std::optional<mc::Register> from;
  std::optional<std::uint8_t> slot;  ///< of an explicit operand
};

struct Effect {
  const Step* step = nullptr;
  const ir::Instruction* instruction = nullptr;  ///< null where control leaves the function
  Name name{};
  EffectKind kind = EffectKind::fence;
  unsigned hints = 0;  ///< the temporal hints of a plain access, which are not among its inputs
  std::span<const Input> inputs;
};

}  // namespace wavehone::prover
