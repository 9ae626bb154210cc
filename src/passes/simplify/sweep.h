// One sweep of rewrites over a function, all decided on one snapshot of it.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include <llvm/ADT/DenseSet.h>

#include "ir/integer_alu.h"
#include "passes/context.h"

namespace wavehone::passes {

/// Edits wait until `commit`, so the analyses stay true. To keep the rewrites of one sweep
/// independent, each claims the instructions that it changes or whose reads it relies on.
class Sweep {
 public:
  Sweep(ir::Function& function, Context& context)
      : function(function),
        def_use(context.analyses.get<analysis::DefUse>()),
        analyses(context.analyses),
        document_(context.document),
        remarks_(context.remarks),
        edited_(function) {}

  /// Claims all of `places`, or none if another rewrite has one of them.
  bool claim(std::span<const ir::Position> places);
  bool claim(std::initializer_list<ir::Position> places) { return claim(std::span(places)); }

  void replace(ir::Position at, ir::Instruction replacement);
  void insert(ir::Position at, ir::Instruction instruction);
  void move(ir::Position from, ir::Position to) { moves_.emplace_back(from, to); }
  void erase(ir::Position at) { erasures_.push_back(at); }
  /// Returns whether the function changed.
  bool commit() &&;

  void miss(ir::Position at, std::string_view reason, std::optional<ir::Position> cause = {});

  [[nodiscard]] bool is_movable(ir::Position at) const {
    return document_.is_movable(function, function[at]);
  }
  [[nodiscard]] std::optional<ir::IntegerAlu> alu_at(ir::Position at) const {
    return ir::IntegerAlu::of(function[at], function);
  }
  /// The instruction that computes the VGPR `value` for one operand of `reader` and for nothing
  /// else, in the same block and under the same EXEC.
  [[nodiscard]] std::optional<ir::Position> private_definition(const ir::Operand& value,
                                                               ir::Position reader) const;
  /// Such an instruction is left to `dpp`, which cannot merge the move into a fused one.
  [[nodiscard]] bool reads_dpp_move(ir::Position at) const;
  /// Whether `reader` could read `source` of the instruction at `producer` if that were erased.
  [[nodiscard]] bool reaches(const ir::Operand& source, ir::Position producer,
                             ir::Position reader) const;

  const ir::Function& function;
  const analysis::DefUse& def_use;
  analysis::AnalysisManager& analyses;

 private:
  using Placed = std::pair<ir::Position, ir::Instruction>;

  const formats::Document& document_;
  Remarks& remarks_;
  ir::Function& edited_;
  llvm::DenseSet<std::uint64_t> claimed_;  ///< ranks of positions
  std::vector<Placed> replacements_;
  std::vector<Placed> insertions_;
  std::vector<std::pair<ir::Position, ir::Position>> moves_;
  std::vector<ir::Position> erasures_;
};

}  // namespace wavehone::passes
