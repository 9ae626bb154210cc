// Each command of the driver as a function of the C API.
#include "api/boundary.h"
#include "api/launch.h"
#include "api/options.h"
#include "driver/check/check.h"
#include "report/analysis.h"
#include "report/json.h"
#include "report/text.h"

using namespace wavehone;

namespace {

driver::Program program_at(const char* name, const void* data, std::size_t size) {
  return {name != nullptr ? name : "<input>", api::bytes_at(data, size, "the program")};
}

api::HostMemory memory_of(const wavehone_launch* launch) {
  if (launch == nullptr) fail("the launch is a null pointer");
  launch->require_valid();
  return api::HostMemory(launch->arguments);
}

/// Calls `job` with the program and the options, once both are known to be sound.
template <typename Job>
wavehone_result* run_on(const char* name, const void* data, std::size_t size,
                        const wavehone_options* options, const Job& job) {
  return api::run_job([&] {
    const wavehone_options given = options != nullptr ? *options : wavehone_options{};
    given.require_valid();
    return job(program_at(name, data, size), given);
  });
}

template <typename Outcome>
wavehone_result result_of(const Outcome& outcome, const Diagnostics& notes,
                          bool has_failed = false) {
  return {has_failed ? WAVEHONE_FAILED : WAVEHONE_OK,
          report::to_text(notes) + report::to_text(outcome), report::to_json(outcome)};
}

/// `outcome` is `check`, or holds it.
template <typename Outcome>
wavehone_result result_with_findings(const Outcome& outcome, const driver::CheckResult& check,
                                     const wavehone_options& options) {
  wavehone_result result{.status = check.fails(options.is_strict) ? WAVEHONE_FAILED : WAVEHONE_OK,
                         .text = report::to_text(check.all_messages()),
                         .json = report::to_json(outcome),
                         .findings = check.findings};
  if (check.has_bad_input()) {
    result.status = WAVEHONE_BAD_INPUT;
  } else {
    result.text +=
        report::to_folded_text(check.findings, report::Colour::off) + report::summary_of(outcome);
  }
  return result;
}

wavehone_result analysis_of(const std::vector<driver::Program>& programs,
                            const wavehone_options& given) {
  std::vector<driver::Program> profiles;
  profiles.reserve(given.profiles.size());
  for (const std::string& json : given.profiles)
    profiles.push_back({fmt::format("<profile {}>", profiles.size() + 1), json});
  driver::AnalyzeOptions options = given.analyze;
  options.launch.block = given.optimise.tuning.launch.block;
  options.launch.lds_bytes = given.optimise.tuning.launch.lds_bytes;
  options.detail = given.makes_page ? driver::Detail::timeline : driver::Detail::listing;
  const driver::AnalyzeResult output =
      driver::analyze(programs, profiles, given.optimise.input, options);
  return {.text = report::to_text(output.notes) + report::to_text(output, given.has_listing),
          .json = report::to_json(output),
          .bytes = given.makes_page ? report::to_html(output) : ""};
}

}  // namespace

const char* wavehone_version() { return WAVEHONE_VERSION; }

wavehone_result* wavehone_optimize(const char* name, const void* data, size_t size,
                                   const wavehone_options* options) {
  return run_on(name, data, size, options, [](const auto& program, const auto& given) {
    driver::OptimiseResult output = driver::optimise(program.name, program.bytes, given.optimise);
    wavehone_result result = result_of(output, output.notes);
    result.text.insert(0, output.diff);
    result.bytes = std::move(output.bytes);
    return result;
  });
}

wavehone_result* wavehone_check(const char* name, const void* data, size_t size,
                                const wavehone_options* options) {
  return run_on(name, data, size, options, [](const auto& program, const auto& given) {
    const driver::CheckResult check = driver::check(program.name, program.bytes,
                                                    {.input = given.optimise.input,
                                                     .allowed_rules = given.allowed_rules,
                                                     .allows_unread = given.allows_unread,
                                                     .is_pedantic = given.selection.is_pedantic});
    return result_with_findings(check, check, given);
  });
}

wavehone_result* wavehone_fix(const char* name, const void* data, size_t size,
                              const wavehone_options* options) {
  return run_on(name, data, size, options, [](const auto& program, const auto& given) {
    driver::FixResult output = driver::fix(program.name, program.bytes,
                                           {.input = given.optimise.input,
                                            .allowed_rules = given.allowed_rules,
                                            .output_name = program.name,
                                            .emit_assembly = given.optimise.emit_assembly,
                                            .selection = given.selection});
    output.remaining.allows_unread = given.allows_unread;
    wavehone_result result = result_with_findings(output, output.remaining, given);
    result.bytes = std::move(output.bytes);
    return result;
  });
}

wavehone_result* wavehone_stats(const char* name, const void* data, size_t size,
                                const wavehone_options* options) {
  return run_on(name, data, size, options, [](const auto& program, const auto& given) {
    const driver::StatsResult output =
        driver::collect_stats(program.name, program.bytes, given.optimise.input);
    return result_of(output, output.notes);
  });
}

wavehone_result* wavehone_analyze(const char* name, const void* data, size_t size,
                                  const wavehone_options* options) {
  return run_on(name, data, size, options, [](const auto& program, const auto& given) {
    return analysis_of({program}, given);
  });
}

wavehone_result* wavehone_analyze_change(const char* first_name, const void* first_data,
                                         size_t first_size, const char* second_name,
                                         const void* second_data, size_t second_size,
                                         const wavehone_options* options) {
  return run_on(
      first_name, first_data, first_size, options, [&](const auto& first, const auto& given) {
        return analysis_of({first, program_at(second_name, second_data, second_size)}, given);
      });
}

wavehone_result* wavehone_verify(const char* first_name, const void* first_data, size_t first_size,
                                 const char* second_name, const void* second_data,
                                 size_t second_size, const wavehone_options* options) {
  return run_on(
      first_name, first_data, first_size, options, [&](const auto& first, const auto& given) {
        const driver::VerifyResult output = driver::verify(
            first, program_at(second_name, second_data, second_size), given.optimise.input);
        return result_of(output, output.notes, !output.mismatches.empty());
      });
}

wavehone_result* wavehone_run(const char* name, const void* data, size_t size,
                              const wavehone_launch* launch, const wavehone_options* options) {
  return run_on(name, data, size, options, [&](const auto& program, const auto& given) {
    const api::HostMemory memory = memory_of(launch);
    const driver::LoadedKernel kernel(program.name, program.bytes, given.optimise.input,
                                      launch->kernel);
    driver::RunResult output = kernel.run(launch->shape, memory.arguments());
    wavehone_result result = result_of(output, {}, output.outcome.trap.has_value());
    if (output.profile) result.text.insert(0, report::to_text(*output.profile));
    if (!output.outcome.trap) memory.write_back(std::move(output.outcome));
    return result;
  });
}

wavehone_result* wavehone_compare_runs(const char* first_name, const void* first_data,
                                       size_t first_size, const char* second_name,
                                       const void* second_data, size_t second_size,
                                       const wavehone_launch* launch,
                                       const wavehone_options* options) {
  return run_on(first_name, first_data, first_size, options,
                [&](const auto& first, const auto& given) {
                  const api::HostMemory memory = memory_of(launch);
                  const auto load = [&](const driver::Program& program) {
                    return driver::LoadedKernel(program.name, program.bytes, given.optimise.input,
                                                launch->kernel);
                  };
                  const driver::LoadedKernel original = load(first);
                  const driver::RunComparison output = driver::compare_runs(
                      original, load(program_at(second_name, second_data, second_size)),
                      launch->shape, memory.arguments(), memory.outputs(), launch->tolerance);
                  return result_of(output, {}, !output.is_equal());
                });
}
