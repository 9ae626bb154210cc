// Tests the passes and the prover against the emulator, on a range of random programs.
#include <algorithm>
#include <cstdio>
#include <span>
#include <vector>

#include "isa/target.h"
#include "program.h"
#include "support/text.h"
#include "trial.h"

namespace wavehone::random {
namespace {

constexpr std::string_view usage = R"(usage: random_programs [OPTION...]
  --first=SEED    the first seed (0)
  --count=N       how many programs (1000)
  --family=NAME   only mixed, fold, simplify, dpp, shrink, scalar, matrix, waves or pipelined
                  programs
  --mcpu=NAME     only programs for this processor
  --passes=LIST   as opt takes it
  --mutants=N     of each program (1)
  --mutation=KIND only instruction, order or wait mutants
  --folder=PATH   where the programs of a failure go (.)
  --verbose       name dropped lines; name and write out results that are held back or not proved
)";

struct Batch {
  std::uint64_t first = 0;
  std::uint64_t count = 1000;
  Settings settings;
};

bool take_option(std::string_view option, Batch& batch) {
  const std::string_view name = option.substr(0, option.find('='));
  const std::string_view value = option.substr(std::min(option.size(), name.size() + 1));
  const std::int64_t number = parse_integer(value).value_or(-1);
  if (name == "--first" && number >= 0) {
    batch.first = static_cast<std::uint64_t>(number);
  } else if (name == "--count" && number > 0) {
    batch.count = static_cast<std::uint64_t>(number);
  } else if (name == "--mutants" && number >= 0) {
    batch.settings.mutants = static_cast<unsigned>(number);
  } else if (name == "--family" && std::ranges::count(families, value) != 0) {
    batch.settings.family = value;
  } else if (const auto kind = std::ranges::find(mutation_names, value);
             name == "--mutation" && kind != mutation_names.end()) {
    batch.settings.mutation = static_cast<Mutation>(kind - mutation_names.begin());
  } else if (name == "--mcpu" && isa::find_chip(value) != nullptr) {
    batch.settings.cpu = value;
  } else if (name == "--passes") {
    batch.settings.passes = value;
  } else if (name == "--folder") {
    batch.settings.folder = value;
  } else if (option == "--verbose") {
    batch.settings.is_verbose = true;
  } else {
    return false;
  }
  return true;
}

/// A count, and the share of a whole that it has while generator and product are in good order.
struct Row {
  std::string name;
  std::uint64_t count;
  std::uint64_t whole;
  unsigned least_percent;
  unsigned max_percent;
};

void add_rows(Mutation kind, const MutantTally& tally, std::vector<Row>& rows) {
  const std::string_view name = mutation_names[static_cast<std::size_t>(kind)];
  // Some programs have no wait to weaken.
  rows.push_back({fmt::format("{} mutants that run", name), tally.judged, tally.tried,
                  kind == Mutation::wait ? 40U : 90U, 100});
  rows.push_back({"  that run tells apart", tally.different, tally.judged, 25, 100});
  rows.push_back(
      {"  by a race", tally.with_race, tally.judged, kind == Mutation::wait ? 25U : 0U, 100});
}

std::vector<Row> rows_of(Tally tally, const Settings& settings) {
  const bool is_matrix = settings.family == "matrix";
  const bool is_pipelined = settings.family == "pipelined";
  const bool is_waves = settings.family == "waves" || is_pipelined;
  std::vector<Row> rows{
      {"lines that the assembler refused", tally.dropped_lines, tally.lines, 0, 3},
      {"programs with a partial wave", tally.with_partial_wave, tally.programs, 30, 70},
      {"programs with several waves", tally.with_several_waves, tally.programs, 5,
       is_waves ? 100U : 50U},
      {"programs with barriers", tally.with_barriers, tally.programs,
       settings.family.empty() || is_waves ? 5U : 0U, 100},
      {"programs with loads to LDS", tally.with_loads_to_lds, tally.programs,
       settings.family.empty() || is_pipelined ? 1U : 0U, 50},
      {"programs with counted waits", tally.with_counted_waits, tally.programs, 5, 100},
      {"programs with calls", tally.with_calls, tally.programs, is_matrix || is_pipelined ? 0U : 5U,
       50},
      {"programs in scheduling mode 2", tally.with_scheduling_mode, tally.programs,
       is_matrix ? 0U : 1U, 20}};
  const std::string passes = settings.passes.value_or("fold,simplify,dpp,mfma,dce,shrink,schedule");
  for (const std::string_view pass : split(passes, ',')) {
    rows.push_back({fmt::format("programs changed by {}", pass),
                    tally.changed_by[std::string(pass)], tally.programs,
                    settings.family.empty() ? 10U : 1U, 100});
  }
  rows.push_back({"results that opt held back", tally.held_back, tally.programs, 0, 8});
  rows.push_back({"equal results that are not proved", tally.unproved, tally.programs, 0, 5});
  for (std::size_t kind = 0; kind < mutation_names.size(); ++kind)
    add_rows(static_cast<Mutation>(kind), tally.mutants[kind], rows);
  return rows;
}

/// Returns whether the counts are plausible. Those of a small batch, or of one processor, always
/// are.
bool report(const Tally& tally, const Settings& settings) {
  constexpr std::uint64_t smallest_sample = 300;
  bool is_plausible = true;
  for (const Row& row : rows_of(tally, settings)) {
    const bool is_expected = row.count * 100 >= row.whole * row.least_percent &&
                             row.count * 100 <= row.whole * row.max_percent;
    fmt::print("{:<36}{:>8} of {}\n", row.name, row.count, row.whole);
    if (is_expected || tally.programs < smallest_sample || !settings.cpu.empty()) continue;
    fmt::print("error: that should be {}% to {}%\n", row.least_percent, row.max_percent);
    is_plausible = false;
  }
  fmt::print("{:<36}{:>8} of {}\n", "failures", tally.failures, tally.programs);
  return is_plausible;
}

int run(std::span<char*> options) {
  Batch batch;
  for (const std::string_view option : options) {
    if (take_option(option, batch)) continue;
    fmt::print(stderr, "error: bad option '{}'\n{}", option, usage);
    return 2;
  }
  Tally tally;
  for (std::uint64_t index = 0; index < batch.count; ++index) {
    run_trial(batch.first + index, batch.settings, tally);
    std::fflush(stdout);
  }
  return report(tally, batch.settings) && tally.failures == 0 ? 0 : 1;
}

}  // namespace
}  // namespace wavehone::random

int main(int count, char** arguments) {
  return wavehone::random::run({arguments + 1, arguments + count});
}
