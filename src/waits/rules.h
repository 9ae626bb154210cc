// The counter rules, and how sure we are that breaking one gives a wrong result.
#pragma once

#include <cstdint>
#include <optional>

#include "waits/findings.h"
#include "waits/scoreboard.h"

namespace wavehone::waits {

/// A scratch store, or a flat store or atomic.
inline bool may_store_to_scratch(const isa::Opcode& opcode) {
  return opcode.is(isa::Flag::flat) && opcode.may_store && !opcode.is(isa::Flag::global);
}

/// The rows of `counter_rules`.
enum class Cause : std::uint8_t {
  read,
  overwrite,
  source_overwrite,
  lds_overlap,
  lds_unfilled,
  early_return,
  early_release,
};

/// Why a conflict may be harmless, which makes it a warning.
enum class Downgrade : std::uint8_t {
  none,
  same_value,       ///< a scalar load is repeated
  unknown_address,  ///< the store need not go to scratch
};

/// An instruction that conflicts with a pending access.
struct Conflict {
  [[nodiscard]] Severity severity() const;
  /// Whether to report this conflict rather than `other` for their instruction.
  [[nodiscard]] bool outranks(const Conflict& other) const;

  ir::Position at;
  Cause cause = Cause::read;
  PendingAccess access;
  mc::Register shared;
  std::uint32_t lds_address = 0;
  Downgrade downgrade = Downgrade::none;
};

Downgrade downgrade_for(const Conflict& conflict, const ir::Function& function);

/// A finding without a remedy or a message.
Finding bare_finding_for(const Conflict& conflict);

Finding finding_for(const Conflict& conflict, const isa::Wait& remedy,
                    const ir::Function& function);

}  // namespace wavehone::waits
