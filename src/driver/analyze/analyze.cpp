#include "driver/analyze/analyze.h"

#include <algorithm>
#include <iterator>
#include <map>

#include <llvm/ADT/STLExtras.h>

#include "formats/open.h"
#include "support/parallel.h"
#include "support/text.h"

namespace wavehone::driver {
namespace {

struct DocumentAnalysis {
  std::vector<FunctionAnalysis> functions;
  std::vector<std::string> other_names;  ///< of the functions that `--kernel` left out
  bool is_profiled = false;
  std::optional<std::string> difference;  ///< from the profile, whose kernel the document has
};

struct FunctionTiming {
  std::vector<timing::LoopAnalysis> loops;
  std::optional<RegisterPressure> pressure;
};

void require_valid(const timing::Launch& launch) {
  for (const LaunchRange& range : {waves_range, block_range, lds_range, latency_range}) {
    const std::optional<unsigned> value = launch.*range.field;
    if (value && (*value < range.min || *value > range.max))
      fail("{} takes a number from {} to {}, not {}", range.flag, range.min, range.max, *value);
  }
}

FunctionAnalysis describe(const ir::Function& function, const std::string& file,
                          const timing::Launch& launch) {
  const isa::SchedModel& model = isa::sched_model(function.target());
  return {.file = file,
          .name = function.name,
          .target = function.target(),
          .is_kernel = function.kernel.has_value(),
          .is_validated = model.is_validated,
          .is_allocated = !function.is_ssa(),
          .lacks_lds = function.kernel && timing::has_unknown_lds(function, launch),
          .waves = timing::residency_of(function, launch).waves,
          .memory_latency = launch.memory_latency.value_or(model.vmem.latency),
          .occupancy = occupancy_of(function, launch)};
}

/// Analyses the documents of one input.
class ProgramAnalyzer {
 public:
  ProgramAnalyzer(const Program& program, const RecordedRun* run,
                  const formats::InputOptions& input, const AnalyzeOptions& options)
      : program_(program), run_(run), input_(input), options_(options) {}

  std::vector<FunctionAnalysis> analyze(Diagnostics& notes) const {
    InOrder<DocumentAnalysis> results;
    const auto visit = [&](const formats::Document& document, std::size_t number) {
      results.put(number, analyze(document));
    };
    llvm::append_range(notes,
                       formats::visit_documents(program_.name, program_.bytes, input_, visit));
    std::vector<DocumentAnalysis> documents = std::move(results).take();
    if (run_ != nullptr) require_profiled(documents);
    std::vector<FunctionAnalysis> functions;
    for (DocumentAnalysis& each : documents)
      std::ranges::move(each.functions, std::back_inserter(functions));
    if (functions.empty() && !options_.kernel.empty()) refuse_kernel(documents);
    return functions;
  }

 private:
  [[nodiscard]] DocumentAnalysis analyze(const formats::Document& document) const {
    DocumentAnalysis result;
    if (run_ != nullptr && run_->has_kernel_in(document)) {
      result.difference = run_->difference_from(document);
      result.is_profiled = !result.difference;
    }
    std::vector<const ir::Function*> chosen;
    for (const ir::Function& function : document.module().functions) {
      if (!function.any_instruction([](const auto& each) { return !each.opcode->is_meta; }))
        continue;
      if (options_.kernel.empty() || options_.kernel == function.name) {
        chosen.push_back(&function);
        result.functions.push_back(describe(function, document.name(), options_.launch));
      } else {
        result.other_names.push_back(function.name);
      }
    }
    if (!chosen.empty()) add_loops(result, document, chosen);
    return result;
  }

  void add_loops(DocumentAnalysis& result, const formats::Document& document,
                 const std::vector<const ir::Function*>& chosen) const {
    const auto profile_of = [&](std::size_t index) {
      return result.is_profiled ? run_->profile_of(*chosen[index]) : nullptr;
    };
    std::vector<FunctionTiming> timings = parallel_map(chosen.size(), [&](std::size_t index) {
      FunctionTiming timing{timing::analyse_loops(
          *chosen[index], {.launch = options_.launch,
                           .profile = profile_of(index),
                           .has_timeline = options_.detail == Detail::timeline})};
      if (!timing.loops.empty()) timing.pressure.emplace(*chosen[index]);
      return timing;
    });
    LoopReporter reporter(document, SourceFiles(input_.include_folders, program_.name));
    for (std::size_t index = 0; index < chosen.size(); ++index) {
      std::vector<LoopReport>& loops = result.functions[index].loops;
      FunctionTiming timing = std::move(timings[index]);
      for (timing::LoopAnalysis& each : timing.loops) {
        LoopReport& loop = loops.emplace_back(
            reporter.report(*chosen[index], std::move(each), *timing.pressure, profile_of(index)));
        if (options_.detail != Detail::summary) continue;
        loop.listing = std::vector<ListedInstruction>();
        loop.lines = std::vector<LineTotal>();
      }
      if (profile_of(index) != nullptr) count_trips(loops, *chosen[index]);
    }
  }

  void count_trips(std::vector<LoopReport>& reports, const ir::Function& function) const {
    const analysis::LoopInfo loops(function);
    for (std::size_t index = 0; index < reports.size(); ++index)
      reports[index].profile->trips = run_->trips_of(loops.loops()[index], function);
  }

  void require_profiled(const std::vector<DocumentAnalysis>& documents) const {
    if (std::ranges::any_of(documents, &DocumentAnalysis::is_profiled)) return;
    std::string reason = fmt::format("the input has no kernel '{}'", run_->kernel());
    for (const DocumentAnalysis& each : documents) reason = each.difference.value_or(reason);
    throw Error({run_->name()},
                fmt::format("this profile is of other code than {}: {}", program_.name, reason));
  }

  [[noreturn]] void refuse_kernel(const std::vector<DocumentAnalysis>& documents) const {
    std::vector<std::string> names;
    for (const DocumentAnalysis& each : documents) llvm::append_range(names, each.other_names);
    const std::vector<std::string> near = near_names(options_.kernel, names, 1);
    throw Error({program_.name},
                fmt::format("it has no function '{}'; {}", options_.kernel,
                            near.empty() ? "`wavehone stats` lists its functions"
                                         : fmt::format("did you mean '{}'?", near.front())));
  }

  const Program& program_;
  const RecordedRun* run_;
  const formats::InputOptions& input_;
  const AnalyzeOptions& options_;
};

void warn_of_occupancy(const FunctionAnalysis& function, Diagnostics& notes) {
  const auto warn = [&](std::string_view problem) {
    notes.push_back(
        {Severity::warning, {function.file}, fmt::format("'{}' {}", function.name, problem)});
  };
  if (!function.occupancy.holds_workgroup)
    warn(fmt::format("has too many registers for a workgroup of {} threads",
                     function.occupancy.block));
  if (function.lacks_lds)
    warn("uses LDS that its launch allocates, so its occupancy may be lower; pass --lds");
}

/// Functions pair up by name and processor. If each input has only one, those two do.
void pair_functions(AnalyzeResult& result) {
  const std::vector<FunctionAnalysis>& functions = result.functions;
  const bool has_one_each = functions.size() == 2 && functions[0].input != functions[1].input;
  using Key = std::pair<std::string_view, const isa::Chip*>;
  const auto key_of = [&](const FunctionAnalysis& function) {
    return has_one_each ? Key() : Key(function.name, function.target.chip);
  };
  const auto note = [&](const FunctionAnalysis& function, std::string_view reason) {
    result.notes.push_back({Severity::note,
                            {function.file},
                            fmt::format("'{}' is not compared: {}", function.name, reason)});
  };
  std::multimap<Key, std::size_t> later;
  for (std::size_t index = 0; index < functions.size(); ++index) {
    if (functions[index].input == 1) later.emplace(key_of(functions[index]), index);
  }
  for (std::size_t index = 0; index < functions.size() && functions[index].input == 0; ++index) {
    const FunctionAnalysis& before = functions[index];
    const auto [partner, end] = later.equal_range(key_of(before));
    if (partner == end) {
      if (!before.loops.empty()) note(before, "the second input lacks it");
      continue;
    }
    const std::size_t loops = functions[partner->second].loops.size();
    if (loops == before.loops.size()) {
      result.pairs.push_back({index, partner->second});
    } else {
      note(before, fmt::format("it has {}, but {} in the second input",
                               count_of(before.loops.size(), "loop"), loops));
    }
    later.erase(partner);
  }
}

}  // namespace

double speedup(const LoopReport& before, const LoopReport& after) {
  const auto cycles_per_wave = [](const LoopReport& loop) {
    return static_cast<double>(std::max<Cycle>(loop.cycles(), 1)) / loop.analysis.residency.waves;
  };
  return cycles_per_wave(before) / cycles_per_wave(after);
}

AnalyzeResult analyze(std::span<const Program> programs, std::span<const Program> profiles,
                      const formats::InputOptions& input, const AnalyzeOptions& options) {
  require_valid(options.launch);
  if (!profiles.empty() && profiles.size() != programs.size()) {
    fail("each input needs its own --profile: got {} for {}", count_of(profiles.size(), "profile"),
         count_of(programs.size(), "input"));
  }
  AnalyzeResult result;
  for (std::size_t index = 0; index < programs.size(); ++index) {
    std::optional<RecordedRun> run;
    if (!profiles.empty()) run.emplace(profiles[index].name, profiles[index].bytes);
    const ProgramAnalyzer analyzer(programs[index], run ? &*run : nullptr, input, options);
    result.inputs.push_back(programs[index].name);
    for (FunctionAnalysis& function : analyzer.analyze(result.notes)) {
      function.input = index;
      if (!options.launch.waves) warn_of_occupancy(function, result.notes);
      result.functions.push_back(std::move(function));
    }
  }
  if (programs.size() == 2) pair_functions(result);
  return result;
}

}  // namespace wavehone::driver
