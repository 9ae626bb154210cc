#include "cli/commands.h"

#include <deque>
#include <filesystem>

#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Threading.h>

#include "cli/console.h"
#include "driver/check/baseline.h"
#include "driver/check/check.h"
#include "driver/project/projects.h"
#include "driver/run/arguments.h"
#include "report/analysis.h"
#include "report/json.h"
#include "report/text.h"
#include "support/files.h"
#include "support/input_file.h"
#include "support/parallel.h"
#include "support/spill_buffer.h"

namespace wavehone::cli {
namespace {

template <typename Result>
void print(const Result& result, const Arguments& arguments) {
  print_output(arguments.format == Format::text ? report::to_text(result)
                                                : report::to_json(result));
}

/// Prints to stdout, or to stderr if the output program goes to stdout.
void print_beside_output(std::string_view text, const Arguments& arguments) {
  is_standard_output(arguments.output) ? print_message(text) : print_output(text);
}

/// The flags, completed by the project of the first input.
formats::InputOptions input_options_of(const Arguments& arguments) {
  return driver::Projects(!arguments.ignores_projects)
      .options_for(arguments.inputs.front(), arguments.input_options);
}

/// `options`, with which a large container draws `bar`.
formats::InputOptions with_progress(formats::InputOptions options, ProgressBar& bar) {
  options.progress = [&bar](std::uint64_t done, std::uint64_t total) {
    constexpr unsigned kibibyte = 1024;
    bar.show_if_slow(done / kibibyte, total / kibibyte);
  };
  return options;
}

void require_folder_of(const std::string& output) {
  const std::filesystem::path folder = std::filesystem::path(output).parent_path();
  std::error_code error;
  if (!folder.empty() && !std::filesystem::is_directory(folder, error)) {
    if (!error) error = std::make_error_code(std::errc::not_a_directory);
    throw Error({output}, "cannot write: " + error.message());
  }
}

ExitStatus opt(const Arguments& arguments) {
  const std::string& input = arguments.inputs.front();
  const InputFile file(input);
  driver::OptimiseOptions options = arguments.optimise;
  ProgressBar bar("KiB");
  options.input = with_progress(input_options_of(arguments), bar);
  options.emit_assembly = arguments.emit_assembly;
  options.verifies = !arguments.skips_proof;
  const std::string like = arguments.emit_assembly ? "" : input;
  std::optional<SpillBuffer> pieces;
  if (driver::comes_in_pieces(file.bytes()) && !options.makes_diff)
    pieces.emplace(arguments.output);
  const auto keep = [&](ByteView piece) {
    if (pieces) {
      pieces->append(piece);
    } else if (!options.makes_diff) {
      bar.wipe();
      write_output(arguments.output, piece, like);
    }
  };
  const auto result = driver::optimise(display_name(input), file.bytes(), options, keep);
  bar.wipe();
  print_message(result.printed_ir);
  if (pieces) write_file(arguments.output, std::bind_front(&SpillBuffer::replay, &*pieces), like);
  if (arguments.format == Format::text) {
    if (options.makes_diff) print_output(result.diff);
    print_messages(result.notes);
    print_message(report::to_text(result));
  } else {
    print_beside_output(report::to_json(result), arguments);
  }
  return ExitStatus::done;
}

ExitStatus status_of(const driver::CheckResult& result, const Arguments& arguments) {
  if (result.has_bad_input()) return ExitStatus::bad_input;
  return result.fails(arguments.is_strict) ? ExitStatus::found_errors : ExitStatus::done;
}

void print_findings(std::span<const driver::Finding> findings, const Arguments& arguments,
                    Stream stream = Stream::output) {
  const report::Colour colour = colour_on(stream);
  if (!arguments.lists_repeats)
    return print_coloured(stream, report::to_folded_text(findings, colour));
  constexpr std::size_t batch = 128;  // the whole text may take hundreds of megabytes
  for (std::size_t next = 0; next < findings.size(); next += batch) {
    const auto some = findings.subspan(next, std::min(batch, findings.size() - next));
    print_coloured(stream, report::to_text(some, colour));
  }
}

void print_check_result(const driver::CheckResult& result, const Arguments& arguments) {
  print_messages(result.all_messages());
  switch (arguments.format) {
    case Format::text:
      print_findings(result.findings, arguments);
      print_message(report::summary_of(result));
      break;
    case Format::json: print_output(report::to_json(result)); break;
    case Format::sarif: print_output(report::to_sarif(result, version())); break;
    case Format::html: break;  // only `analyze` takes it
  }
}

driver::CheckOptions check_options_of(const Arguments& arguments) {
  return {.input = arguments.input_options,
          .allowed_rules = arguments.allowed_rules,
          .allows_unread = arguments.allows_unread,
          .is_pedantic = arguments.selection.is_pedantic,
          .excludes_named = arguments.excludes_named};
}

driver::CheckResult check_inputs(const Arguments& arguments, const driver::Projects& projects) {
  const bool may_print_at_once =
      arguments.format == Format::text && !arguments.baseline && !arguments.new_baseline;
  ProgressBar bar("files");
  ProgressBar file_bar("KiB");
  const auto on_file = [&](driver::CheckResult& file, std::size_t done, std::size_t total) {
    file_bar.wipe();
    if (may_print_at_once && !file.findings.empty() && projects.baselines().empty()) {
      bar.wipe();
      print_findings(file.findings, arguments);
      file.drop_findings();
    }
    bar.show(done, total);
  };
  driver::CheckOptions options = check_options_of(arguments);
  options.input = with_progress(options.input, file_bar);
  return driver::check(arguments.inputs, options, projects, on_file);
}

ExitStatus check(const Arguments& arguments) {
  // A bad baseline is refused before the work starts.
  std::optional<driver::Baseline> baseline;
  if (arguments.baseline) baseline = driver::Baseline::read(*arguments.baseline);
  if (arguments.new_baseline) baseline = driver::Baseline::replacing(*arguments.new_baseline);

  const driver::Projects projects(!arguments.ignores_projects);
  driver::CheckResult result = check_inputs(arguments, projects);
  if (arguments.new_baseline && result.has_bad_input()) {
    result.messages.push_back(
        {Severity::note, {*arguments.new_baseline}, "not written, as it would be incomplete"});
  } else if (arguments.new_baseline) {
    baseline->add(result.findings);
    baseline->write();
  }
  if (baseline) {
    baseline->subtract_from(result);
  } else {
    for (const std::string& path : projects.baselines())
      driver::Baseline::read(path).subtract_from(result);
  }
  print_check_result(result, arguments);
  return status_of(result, arguments);
}

ExitStatus fix(const Arguments& arguments) {
  const std::string& input = arguments.inputs.front();
  const bool takes_stdout = is_standard_output(arguments.output);
  const driver::CheckOptions options = driver::options_for(
      input, check_options_of(arguments), driver::Projects(!arguments.ignores_projects));
  checks::Selection selection = arguments.selection;
  selection.is_pedantic = options.is_pedantic;
  ProgressBar bar("KiB");
  driver::FixResult result = driver::fix(
      display_name(input), InputFile(input).bytes(),
      {with_progress(options.input, bar), options.allowed_rules,
       takes_stdout ? "<stdout>" : arguments.output, arguments.emit_assembly, selection});
  result.remaining.allows_unread = arguments.allows_unread;
  driver::set_severities(result.remaining, options);
  bar.wipe();
  write_output(arguments.output, result.bytes, arguments.emit_assembly ? "" : input);
  if (arguments.format == Format::text) {
    print_messages(result.remaining.all_messages());
    print_findings(result.remaining.findings, arguments,
                   takes_stdout ? Stream::messages : Stream::output);
    print_message(report::summary_of(result));
  } else {
    print_beside_output(report::to_json(result), arguments);
  }
  return status_of(result.remaining, arguments);
}

driver::LoadedKernel load_kernel(const std::string& input, const Arguments& arguments) {
  return {display_name(input), InputFile(input).bytes(), input_options_of(arguments),
          arguments.kernel};
}

emulator::Launch launch_of(const Arguments& arguments, ProgressBar& bar) {
  emulator::Launch launch = arguments.launch;
  launch.threads = llvm::hardware_concurrency(arguments.threads).compute_thread_count();
  if (arguments.traces) return launch;
  launch.progress = std::bind_front(&ProgressBar::show_if_slow, &bar);
  return launch;
}

ExitStatus run_kernel(const Arguments& arguments) {
  const driver::LoadedKernel kernel = load_kernel(arguments.inputs.front(), arguments);
  const driver::RunArguments kernel_arguments(arguments.kernel_arguments, arguments.arguments_file);
  kernel_arguments.require_writable();
  const bool is_text = arguments.format == Format::text;
  ProgressBar bar("workgroups");
  emulator::Launch launch = launch_of(arguments, bar);
  if (arguments.traces) launch.trace = is_text ? print_output : print_message;
  const driver::RunResult result = kernel.run(launch, kernel_arguments.all());
  bar.wipe();
  if (!result.outcome.trap) kernel_arguments.write_back(result.outcome.buffers);
  if (is_text && result.profile) print_output(report::to_text(*result.profile));
  is_text ? print_message(report::to_text(result)) : print(result, arguments);
  return result.outcome.trap ? ExitStatus::found_errors : ExitStatus::done;
}

ExitStatus compare_runs(const Arguments& arguments) {
  const driver::LoadedKernel first = load_kernel(arguments.inputs.front(), arguments);
  const driver::LoadedKernel second = load_kernel(arguments.inputs.back(), arguments);
  const driver::RunArguments kernel_arguments(arguments.kernel_arguments, arguments.arguments_file);
  ProgressBar bar("workgroups");
  const driver::RunComparison result =
      driver::compare_runs(first, second, launch_of(arguments, bar), kernel_arguments.all(),
                           kernel_arguments.outputs(), arguments.tolerance);
  bar.wipe();
  print(result, arguments);
  return result.is_equal() ? ExitStatus::done : ExitStatus::found_errors;
}

ExitStatus verify(const Arguments& arguments) {
  const std::string& first = arguments.inputs.front();
  const std::string& second = arguments.inputs.back();
  if (first == "-" && second == "-") fail("only one program can come from the standard input");
  if (arguments.compares_runs) return compare_runs(arguments);
  ProgressBar bar("KiB");
  const driver::VerifyResult result =
      driver::verify({display_name(first), InputFile(first).bytes()},
                     {display_name(second), InputFile(second).bytes()},
                     with_progress(input_options_of(arguments), bar));
  bar.wipe();
  if (arguments.format == Format::text) print_messages(result.notes);
  print(result, arguments);
  return result.mismatches.empty() ? ExitStatus::done : ExitStatus::found_errors;
}

ExitStatus stats(const Arguments& arguments) {
  ProgressBar bar("KiB");
  const formats::InputOptions& flags = arguments.input_options;
  const driver::StatsResult result = driver::collect_stats(
      arguments.inputs, arguments.inputs.size() == 1 ? with_progress(flags, bar) : flags,
      driver::Projects(!arguments.ignores_projects));
  bar.wipe();
  print_messages(result.notes);
  print(result, arguments);
  const bool has_bad_input =
      std::ranges::count(result.notes, Severity::error, &Diagnostic::severity) != 0;
  return has_bad_input ? ExitStatus::bad_input : ExitStatus::done;
}

std::string analysis_report(const driver::AnalyzeResult& result, const Arguments& arguments) {
  if (arguments.format == Format::html) return report::to_html(result);
  if (arguments.format == Format::json) return report::to_json(result);
  return report::to_text(result, arguments.has_listing);
}

ExitStatus analyze(const Arguments& arguments) {
  const std::string output = arguments.output.empty() ? "-" : arguments.output;
  if (std::ranges::count(arguments.inputs, "-") + std::ranges::count(arguments.profiles, "-") > 1)
    fail("only one file can come from the standard input");
  std::deque<InputFile> files;
  const auto read_all = [&](const std::vector<std::string>& paths) {
    std::vector<driver::Program> contents;
    for (const std::string& path : paths) {
      if (!is_stream(output) && llvm::sys::fs::equivalent(path, output))
        fail("the report would replace its input '{}'", path);
      contents.push_back({display_name(path), files.emplace_back(path).bytes()});
    }
    return contents;
  };
  const std::vector<driver::Program> programs = read_all(arguments.inputs);
  const std::vector<driver::Program> profiles = read_all(arguments.profiles);
  driver::AnalyzeOptions options = arguments.analyze;
  if (arguments.has_listing || arguments.format == Format::json)
    options.detail = driver::Detail::listing;
  if (arguments.format == Format::html) options.detail = driver::Detail::timeline;
  const auto result = driver::analyze(programs, profiles, input_options_of(arguments), options);
  print_messages(result.notes);
  write_output(output, analysis_report(result, arguments));
  return ExitStatus::done;
}

std::vector<isa::Target> targets_of(const formats::InputOptions& options) {
  std::vector<isa::Target> targets;
  if (!options.cpu.empty()) {
    const isa::Chip& chip = isa::require_chip(isa::TargetId::parse(options.cpu).processor);
    return {isa::Target::of(chip, options.features)};
  }
  isa::Architectures seen;
  for (const isa::Chip& chip : isa::chips()) {
    if (!seen.has(chip.architecture)) targets.push_back(isa::Target::of(chip));
    seen.add(chip.architecture);
  }
  return targets;
}

ExitStatus explain_topic(const Arguments& arguments) {
  const std::string& name = arguments.inputs.front();
  const std::vector<isa::Target> targets = targets_of(arguments.input_options);
  if (name == "rules" && arguments.format == Format::text) {
    print_output(report::summary_of(explain::describe_all_rules(targets)));
  } else if (name == "rules") {
    print(explain::describe_all_rules(targets), arguments);
  } else if (explain::looks_like_rule(name)) {
    print(explain::describe_rule(name, targets), arguments);
  } else {
    print(explain::describe_instruction(name, targets), arguments);
  }
  return ExitStatus::done;
}

}  // namespace

ExitStatus run(const Arguments& arguments) {
  require_folder_of(arguments.output);
  require_folder_of(arguments.new_baseline.value_or(""));
  const ThreadPool threads(arguments.threads);
  switch (arguments.command) {
    case Command::opt: return opt(arguments);
    case Command::check: return check(arguments);
    case Command::fix: return fix(arguments);
    case Command::verify: return verify(arguments);
    case Command::stats: return stats(arguments);
    case Command::analyze: return analyze(arguments);
    case Command::run: return run_kernel(arguments);
    case Command::explain: break;
  }
  return explain_topic(arguments);
}

}  // namespace wavehone::cli
