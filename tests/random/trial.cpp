#include "trial.h"

#include <algorithm>
#include <set>

#include "driver/check/findings.h"
#include "driver/optimise.h"
#include "driver/run/run.h"
#include "driver/verify.h"
#include "grammar.h"
#include "mutation.h"
#include "program.h"
#include "support/files.h"
#include "support/text.h"

namespace wavehone::random {
namespace {

using driver::LoadedKernel;

class Trial {
 public:
  Trial(std::uint64_t seed, const Settings& settings, Tally& tally)
      : seed_(seed), settings_(settings), tally_(tally), dice_(seed) {}

  void run() {
    ++tally_.programs;
    try {
      program_ = make_program(dice_, settings_.family, settings_.cpu);
      finish(program_);
      count_features();
      for (const std::string& line : program_.dropped) remark("dropped " + line);
      original_.emplace(load(program_.text));
      expected_ = results_of(*original_);
      optimise();
      compare();
      for (unsigned count = 0; count < settings_.mutants; ++count) try_mutant();
    } catch (const Error& error) {
      ++tally_.failures;
      fmt::print("seed {} ({}, {} threads) fails: {}", seed_, program_.family, program_.threads,
                 to_string(error.diagnostics().front()));
      write_programs();
    }
  }

 private:
  struct Mutant {
    LoadedKernel kernel;
    emulator::LaunchResult outcome;
  };

  /// Loads stay in flight across calls, and `fix` adds no wait for them, because it takes a callee
  /// to follow the calling convention. So only the programs without calls are free of races.
  [[nodiscard]] bool has_calls() const { return contains(program_.text, "s_setpc_b64"); }

  void count_features() {
    tally_.lines += program_.lines;
    tally_.dropped_lines += program_.dropped.size();
    tally_.with_partial_wave += program_.has_partial_wave ? 1 : 0;
    tally_.with_several_waves += program_.waves > 1 ? 1 : 0;
    tally_.with_barriers += contains(program_.text, "s_barrier") ? 1 : 0;
    tally_.with_loads_to_lds += contains(program_.text, " lds\n") ||
                                        contains(program_.text, "_load_lds") ||
                                        contains(program_.text, "_to_lds")
                                    ? 1
                                    : 0;
    tally_.with_counted_waits +=
        contains(program_.text, "cnt(1)") || contains(program_.text, "cnt 0x1\n") ? 1 : 0;
    tally_.with_calls += has_calls() ? 1 : 0;
    tally_.with_scheduling_mode += contains(program_.text, "SCHED_MODE") ? 1 : 0;
  }

  [[nodiscard]] LoadedKernel load(const std::string& text) const {
    return {"random.s", text, program_.options};
  }

  [[nodiscard]] emulator::LaunchResult launch(const LoadedKernel& kernel) const {
    constexpr std::uint64_t max_steps = 50'000;
    return kernel
        .run({.block = {program_.threads, 1, 1},
              .max_steps = max_steps,
              .detects_races = !has_calls()},
             {{.kind = emulator::Argument::Kind::inout,
               .label = "rows",
               .borrowed = program_.buffer}})
        .outcome;
  }

  [[nodiscard]] Bytes results_of(const LoadedKernel& kernel) const {
    emulator::LaunchResult outcome = launch(kernel);
    if (outcome.trap) fail("{} {}", outcome.trap->mnemonic, outcome.trap->reason);
    return std::move(outcome.buffers.front());
  }

  /// The proof of `verify`, without assembling both programs once more.
  [[nodiscard]] std::optional<std::string> doubt_about(const LoadedKernel& kernel) const {
    const std::vector<ir::Function>& before = original_->document().module().functions;
    const std::vector<ir::Function>& after = kernel.document().module().functions;
    if (before.size() != after.size()) return "the programs have different functions";
    for (std::size_t index = 0; index < before.size(); ++index) {
      if (auto doubt = pipeline::prove_function(before[index], after[index])) return doubt;
    }
    return pipeline::prove_document(original_->document(), kernel.document());
  }

  void require_no_new_finding(const LoadedKernel& kernel) const {
    const driver::CheckResult checked =
        driver::check_document(kernel.document(), "random.s", {}, /*is_pedantic=*/true);
    for (const auto& [rule, found] : checked.tallies()) {
      const auto known = program_.findings.find(rule);
      const driver::Tally had = known != program_.findings.end() ? known->second : driver::Tally();
      if (found.errors > had.errors || found.errors + found.warnings > had.errors + had.warnings)
        fail("opt adds a finding of {}", rule);
    }
  }

  /// Without the proof, which would hide a wrong pass from the emulator.
  void optimise() {
    driver::OptimiseResult optimised = driver::optimise("random.s", program_.text,
                                                        {.input = program_.options,
                                                         .passes = settings_.passes,
                                                         .verifies = false,
                                                         .lists_remarks = true,
                                                         .validates_ir = true});
    optimised_ = std::move(optimised.bytes);
    std::set<std::string> passes;
    for (const pipeline::Remark& each : optimised.remarks) {
      if (each.is_applied) passes.insert(each.pass);
    }
    for (const std::string& pass : passes) ++tally_.changed_by[pass];
    tally_.held_back += optimised.notes.empty() ? 0 : 1;
    for (const Diagnostic& note : optimised.notes) remark(note.message);
    if (settings_.is_verbose && !optimised.notes.empty()) write_programs();
  }

  void compare() {
    const LoadedKernel kernel = load(optimised_);
    const Bytes found = results_of(kernel);
    const std::optional<std::string> doubt = doubt_about(kernel);
    if (found != expected_) {
      const auto at = std::ranges::mismatch(found, expected_).in1 - found.begin();
      fail("opt changes row {} at offset {}, and verify {}", at / row_bytes, at % row_bytes,
           doubt ? "refuses that" : "proves that");
    }
    require_no_new_finding(kernel);
    if (!doubt) return;
    ++tally_.unproved;
    remark(*doubt);
    if (settings_.is_verbose) write_programs();
  }

  /// Tries again if a mutant does not assemble or link, or stops for a reason other than a race.
  void try_mutant() {
    constexpr unsigned max_tries = 4;
    const auto any_kind = static_cast<Mutation>(dice_.below(mutation_names.size()));
    const Mutation kind = settings_.mutation.value_or(any_kind);
    MutantTally& counts = tally_.mutants[static_cast<std::size_t>(kind)];
    ++counts.tried;
    for (unsigned tries = 0; tries < max_tries; ++tries) {
      const std::optional<Mutant> mutant = run_mutant(kind);
      if (!mutant) continue;
      const emulator::LaunchResult& outcome = mutant->outcome;
      if (outcome.trap && !outcome.trap->cause) continue;
      ++counts.judged;
      if (!outcome.trap && outcome.buffers.front() == expected_) return;
      ++counts.different;
      counts.with_race += outcome.trap ? 1 : 0;
      if (doubt_about(mutant->kernel)) return;
      if (!outcome.trap) fail("verify proves a mutant whose results differ");
      fail("verify proves a mutant in which {} {}", outcome.trap->mnemonic, outcome.trap->reason);
    }
  }

  std::optional<Mutant> run_mutant(Mutation kind) {
    mutant_ = mutate(optimised_, kind, dice_).value_or("");
    if (mutant_.empty()) return {};
    try {
      LoadedKernel kernel = load(mutant_);
      emulator::LaunchResult outcome = launch(kernel);
      return Mutant{std::move(kernel), std::move(outcome)};
    } catch (const Error&) {
      return {};
    }
  }

  void remark(const std::string& text) const {
    if (settings_.is_verbose) fmt::print("seed {}: {}\n", seed_, text);
  }

  void write_programs() const {
    const auto write = [&](std::string_view name, const std::string& contents) {
      if (!contents.empty())
        write_file(fmt::format("{}/{}-{}", settings_.folder, seed_, name), contents);
    };
    write("before.s", program_.text);
    write("after.s", optimised_);
    write("mutant.s", mutant_);
  }

  std::uint64_t seed_;
  const Settings& settings_;
  Tally& tally_;
  Dice dice_;
  Program program_;
  std::optional<LoadedKernel> original_;
  Bytes expected_;
  std::string optimised_;
  std::string mutant_;
};

}  // namespace

void run_trial(std::uint64_t seed, const Settings& settings, Tally& tally) {
  Trial(seed, settings, tally).run();
}

}  // namespace wavehone::random
