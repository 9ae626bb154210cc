#include "pipeline/pass_manager.h"

#include <algorithm>
#include <iterator>

#include "analysis/unmodelled_state.h"
#include "checks/repair.h"
#include "ir/printer.h"
#include "ir/validator.h"
#include "pipeline/fallback.h"
#include "pipeline/kept_lines.h"
#include "support/parallel.h"
#include "support/text.h"

namespace wavehone::pipeline {
namespace {

class PassManager {
 public:
  PassManager(const formats::Document& input, const PassOptions& options)
      : input_(input), options_(options), boundaries_(input.module()) {}

  PassResult run() && {
    const bool adds_waits = std::ranges::any_of(options_.passes, &Pass::adds_waits);
    EditResult edited = edit_document(
        input_, std::bind_front(&PassManager::edit, this), first_restrictions(),
        optimisation_policy(boundaries_, options_.proves, adds_waits, options_.tuning.launch));
    result_.document = std::move(edited.document);
    if (!options_.passes.empty() || options_.trims_nops) {
      result_.notes = explain_restrictions(input_, edited.restrictions);
      note_kept_lines();
    }
    std::ranges::move(edited.notes, std::back_inserter(result_.notes));
    return std::move(result_);
  }

 private:
  /// What is recorded of one function on its way through the passes.
  struct Trace {
    RemarkLog rewrites;
    std::string printed_ir;
    std::size_t kept = 0;  ///< instructions that only `--expand` lets the passes change
  };

  void note_kept_lines() {
    std::size_t kept = 0;
    for (const Trace& trace : traces_) kept += trace.kept;
    if (kept == 0) return;
    result_.notes.push_back(
        {Severity::note,
         {input_.name()},
         fmt::format("without --expand, opt keeps {} of macros, repetitions and included files",
                     count_of(kept, "instruction"))});
  }

  [[nodiscard]] std::vector<Restriction> first_restrictions() const {
    const bool only_adds_waits = !options_.passes.empty() && !options_.trims_nops &&
                                 std::ranges::all_of(options_.passes, &Pass::adds_waits);
    const std::vector<std::string> unmodelled = analysis::find_unmodelled_state(input_.module());
    std::vector<Restriction> restrictions;
    for (const ir::Function& function : input_.module().functions) {
      const std::size_t index = restrictions.size();
      std::string reason = function.skip_reason;
      if (reason.empty() && !only_adds_waits) reason = unmodelled[index];
      Level level = Level::full;
      if (!options_.are_passes_named && function.stage == ir::Stage::allocated_mir)
        level = Level::only_shrink;
      restrictions.push_back({reason.empty() ? level : Level::none, {index, reason}});
    }
    return restrictions;
  }

  /// One attempt, which discards the records of any earlier attempt.
  void edit(ir::Module& module, std::span<Level> levels) {
    result_ = {};
    misses_.assign(module.functions.size(), passes::Remarks(options_.lists_remarks));
    late_misses_ = misses_;
    traces_.assign(module.functions.size(), {});
    parallel_for(module.functions.size(), [&](std::size_t index) {
      ir::Function& function = module.functions[index];
      if (options_.lists_remarks) function.edit_log.emplace();
      if (levels[index] == Level::none) return;
      traces_[index].kept = pin_kept_lines(function, input_);
      run_function_passes(function, index, levels[index]);
      if (run_late_passes(function, index, levels[index])) {
        run_function_passes(function, index, Level::keep_order);
      } else {
        levels[index] = std::max(levels[index], Level::keep_order);
      }
    });
    for (const Pass& pass : all_passes()) {
      if (std::holds_alternative<LayoutPass>(pass.run)) run_layout_pass(pass, module, levels);
    }
    for (std::size_t index = 0; index < traces_.size(); ++index) {
      result_.printed_ir += traces_[index].printed_ir;
      if (!options_.lists_remarks) continue;
      misses_[index].add(late_misses_[index]);
      std::ranges::move(std::move(traces_[index].rewrites)
                            .finish(misses_[index], module.functions[index],
                                    input_.module().functions[index], input_),
                        std::back_inserter(result_.remarks));
    }
  }

  /// Repeats the passes for as long as a pass may have made work for an earlier pass.
  void run_function_passes(ir::Function& function, std::size_t index, Level level) {
    constexpr unsigned max_rounds = 8;
    const std::uint64_t revision = function.revision;
    passes::Context context{input_, options_.tuning, misses_[index],
                            analysis::AnalysisManager(function), true};
    for (unsigned round = 0;
         round < max_rounds && std::exchange(context.needs_another_round, false); ++round) {
      context.remarks.clear();  // only the last round's are still true
      bool is_first = true;
      for (const Pass* pass : options_.passes) {
        const FunctionPass* run = std::get_if<FunctionPass>(&pass->run);
        if (run == nullptr || !pass->levels.has(level)) continue;
        const std::size_t count = function.instruction_count();
        (*run)(function, context);
        after_pass(pass->name, function, index);
        if (!std::exchange(is_first, false) && function.instruction_count() < count)
          context.needs_another_round = true;
      }
    }
    if (function.revision == revision && !options_.trims_nops) return;
    repair(function, index);
    after_pass("hazards", function, index);
  }

  /// Returns whether the function changed.
  bool run_late_passes(ir::Function& function, std::size_t index, Level level) {
    const std::uint64_t revision = function.revision;
    const passes::LateContext context{input_, input_.module().functions[index], options_.tuning,
                                      late_misses_[index],
                                      [&](ir::Function& edited) { repair(edited, index); }};
    for (const Pass* pass : options_.passes) {
      const LatePass* run = std::get_if<LatePass>(&pass->run);
      if (run == nullptr || !pass->levels.has(level)) continue;
      (*run)(function, context);
      after_pass(pass->name, function, index);
    }
    return function.revision != revision;
  }

  /// Restores the wait states that the passes have removed. In MIR that is left to llc.
  void repair(ir::Function& function, std::size_t index) {
    if (function.is_mir() || (!options_.trims_nops && !function.is_edited())) return;
    const ir::Function& original = input_.module().functions[index];
    checks::repair_edits(function, original, options_.trims_nops);
    boundaries_.restore_wait_states(function, original);
    if (traces_[index].kept != 0) hoist_wait_states(function, input_);
  }

  void run_layout_pass(const Pass& pass, ir::Module& module, std::span<const Level> levels) {
    const bool is_chosen = std::ranges::count(options_.passes, &pass) != 0;
    const auto is_enabled = [&](std::size_t index) {
      return is_chosen && pass.levels.has(levels[index]);
    };
    std::vector<std::uint64_t> revisions(module.functions.size());
    std::ranges::transform(module.functions, revisions.begin(), &ir::Function::revision);
    std::get<LayoutPass>(pass.run)(module, {input_.module(), misses_, is_enabled});
    for (std::size_t index = 0; index < revisions.size(); ++index) {
      result_.has_layout_edits |= module.functions[index].revision != revisions[index];
      if (levels[index] != Level::none) after_pass(pass.name, module.functions[index], index);
    }
  }

  void after_pass(std::string_view name, ir::Function& function, std::size_t index) {
    if (options_.lists_remarks) traces_[index].rewrites.add_rewrites(name, function);
    if (std::ranges::count(options_.print_after, name, &Pass::name) != 0)
      traces_[index].printed_ir += fmt::format("; after {}\n{}", name, ir::print(function));
    if (const auto problem = options_.validates ? ir::validate(function) : std::nullopt)
      fail("internal error: after {}, the IR of {} is not valid: {}", name, function.name,
           *problem);
  }

  const formats::Document& input_;
  const PassOptions& options_;
  checks::CallBoundaries boundaries_;
  std::vector<passes::Remarks> misses_;       ///< by function
  std::vector<passes::Remarks> late_misses_;  ///< kept apart, as each round clears `misses_`
  std::vector<Trace> traces_;                 ///< by function
  PassResult result_;
};

}  // namespace

PassResult run_passes(const formats::Document& input, const PassOptions& options) {
  return PassManager(input, options).run();
}

}  // namespace wavehone::pipeline
