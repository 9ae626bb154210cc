// Def-use chains, lane by lane, for virtual and physical registers alike.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "analysis/exec_masks.h"
#include "analysis/reaching_defs.h"
#include "analysis/virtual_registers.h"

namespace wavehone::analysis {

/// Whether `instruction` may read vector registers in lanes that EXEC leaves out.
bool reads_inactive_lanes(const ir::Instruction& instruction);

/// Other writes leave lanes of EXEC as they were, and read the old value to say so.
bool writes_every_active_lane(const ir::Instruction& instruction);

using UseFilter = std::function<bool(ir::Position reader)>;

/// A snapshot, taken at the first question about a physical register. Later edits do not update it,
/// so a pass that replaces instructions while it asks must keep its edits independent.
class DefUse {
 public:
  /// Under register indexing or `s_setvskip`, operands do not say what an instruction touches.
  static bool can_describe(const ir::Function& function);

  explicit DefUse(const ir::Function& function) : function_(function), virtuals_(function) {}
  DefUse(const DefUse&) = delete;
  DefUse& operator=(const DefUse&) = delete;

  [[nodiscard]] const ir::Function& function() const { return function_; }

  /// The one instruction that wrote all of `value`, in every lane that the one at `at` reads.
  [[nodiscard]] std::optional<ir::Position> definition(mc::Register value, ir::Position at) const;

  /// Every instruction that may read what the one at `definition` writes to `value`, kept bits
  /// included. Nothing if code outside the function may.
  [[nodiscard]] std::optional<std::vector<ir::Position>> uses(ir::Position definition,
                                                              mc::Register value) const;

  /// Whether nothing reads what the instruction at `definition` writes, or would write, to `value`.
  /// Readers that `is_ignored` accepts do not count; it is asked no more after one that does.
  [[nodiscard]] bool is_dead(ir::Position definition, mc::Register value,
                             const UseFilter& is_ignored = {}) const;

  /// Whether `value` is at `to` what it was just before `from`. Every path to `to` must pass
  /// `from`.
  [[nodiscard]] bool is_unclobbered(mc::Register value, ir::Position from, ir::Position to) const;

  /// The instruction that last wrote any of `value` before `at`, for a message. It may be one of
  /// several.
  [[nodiscard]] std::optional<ir::Position> last_write(mc::Register value, ir::Position at) const;

  /// Every path to `to` must pass `from`.
  [[nodiscard]] bool same_exec(ir::Position from, ir::Position to) const;
  [[nodiscard]] bool has_all_lanes(ir::Position at) const { return masks().at(at) == all_lanes; }
  /// Whether every lane in which the physical `value` can be defined is active at `at`.
  [[nodiscard]] bool has_defined_lanes(mc::Register value, ir::Position at) const;

  /// Whether lanes may leave a loop between the two places while others go round again.
  [[nodiscard]] bool leaves_loop(ir::Position from, ir::Position to) const;

 private:
  struct Flow {
    explicit Flow(const ir::Function& function) : reaching(function), masks(function, reaching) {}

    ReachingDefs reaching;
    ExecMasks masks;
  };

  const Flow& flow() const { return flow_ ? *flow_ : flow_.emplace(function_); }
  const ReachingDefs& reaching() const { return flow().reaching; }
  const ExecMasks& masks() const { return flow().masks; }
  /// The heads of the loops around it.
  const std::vector<ir::BlockIndex>& loops_around(ir::BlockIndex block) const;

  /// Calls `visit` on each reader until it returns false. Returns whether all readers were seen.
  template <typename Visit>
  bool visit_readers(ir::Position definition, mc::Register value, Visit visit) const;
  template <typename Visit>
  class ReaderSearch;
  /// By block: false only if nothing reads what the unit holds at its start.
  [[nodiscard]] const std::vector<bool>& live_in(Unit unit, bool is_vector) const;

  const ir::Function& function_;
  VirtualRegisters virtuals_;
  // These are filled on need.
  mutable std::optional<Flow> flow_;
  mutable std::vector<std::vector<ir::BlockIndex>> loops_;  ///< by block
  mutable std::vector<std::vector<bool>> live_in_;          ///< by unit
};

}  // namespace wavehone::analysis
