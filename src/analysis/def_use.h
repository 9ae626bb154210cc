// Def-use chains, lane by lane, for virtual and physical registers alike.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "analysis/exec_masks.h"
#include "analysis/loops.h"
#include "analysis/reaching_defs.h"
#include "analysis/virtual_registers.h"

namespace wavehone::analysis {

using UseFilter = std::function<bool(ir::Position reader)>;

/// A snapshot, taken at the first query about a physical register. Later edits do not update it, so
/// a pass that replaces instructions between queries must keep its edits independent.
class DefUse {
 public:
  /// Under register indexing or `s_setvskip`, operands do not say what an instruction touches.
  static bool can_describe(const ir::Function& function);

  explicit DefUse(const ir::Function& function) : function_(function), virtuals_(function) {}
  DefUse(const DefUse&) = delete;
  DefUse& operator=(const DefUse&) = delete;

  [[nodiscard]] const ir::Function& function() const { return function_; }
  [[nodiscard]] const ExecMasks& masks() const { return flow().masks; }

  /// The only reaching definition of `value`, if it wrote every lane that `at` reads.
  [[nodiscard]] std::optional<ir::Position> definition(mc::Register value, ir::Position at) const;

  /// Every instruction that may read what `definition` writes to `value`, kept bits included.
  /// Nothing if code outside the function may read the value.
  [[nodiscard]] std::optional<std::vector<ir::Position>> uses(ir::Position definition,
                                                              mc::Register value) const;

  /// Whether nothing reads what the instruction at `definition` writes, or would write, to `value`.
  /// Uses that `is_ignored` accepts do not count. The search stops at the first other use.
  [[nodiscard]] bool is_dead(ir::Position definition, mc::Register value,
                             const UseFilter& is_ignored = {}) const;

  /// Whether `value` is the same at `to` as just before `from`, which must dominate `to`.
  [[nodiscard]] bool is_unclobbered(mc::Register value, ir::Position from, ir::Position to) const;

  /// For messages: the last write to the first dword of `value`, unless paths disagree.
  [[nodiscard]] std::optional<ir::Position> last_write(mc::Register value, ir::Position at) const;

  /// `from` must dominate `to`.
  [[nodiscard]] bool same_exec(ir::Position from, ir::Position to) const;
  [[nodiscard]] bool has_all_lanes(ir::Position at) const { return masks().at(at) == all_lanes; }
  /// Whether every lane in which the physical `value` can be defined is active at `at`.
  [[nodiscard]] bool has_defined_lanes(mc::Register value, ir::Position at) const;

  /// Whether `to` is outside the innermost loop of `from`, which lanes may leave at different
  /// times.
  [[nodiscard]] bool leaves_loop(ir::Position from, ir::Position to) const;

 private:
  struct Flow {
    explicit Flow(const ir::Function& function) : reaching(function), masks(function, reaching) {}

    ReachingDefs reaching;
    ExecMasks masks;
  };

  const Flow& flow() const { return flow_ ? *flow_ : flow_.emplace(function_); }
  const ReachingDefs& reaching() const { return flow().reaching; }
  const LoopInfo& loops() const { return loops_ ? *loops_ : loops_.emplace(function_); }

  /// Calls `visit` on each use until it returns false. Returns whether all uses were seen.
  template <typename Visit>
  bool visit_uses(ir::Position definition, mc::Register value, Visit visit) const;
  template <typename Visit>
  class UseSearch;
  /// By block: false only if the unit is dead on entry.
  [[nodiscard]] const std::vector<bool>& live_in(RegUnit unit) const;

  const ir::Function& function_;
  VirtualRegisters virtuals_;
  // Computed on demand.
  mutable std::optional<Flow> flow_;
  mutable std::optional<LoopInfo> loops_;
  mutable std::vector<std::vector<bool>> live_in_;  ///< by unit
};

}  // namespace wavehone::analysis
