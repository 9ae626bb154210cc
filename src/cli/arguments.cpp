#include "cli/arguments.h"

#include <algorithm>
#include <map>

#include <CLI/CLI.hpp>

#include "cli/spelling.h"
#include "driver/tuning_options.h"
#include "support/text.h"

namespace wavehone::cli {
namespace {

std::pair<std::string, std::int64_t> parse_symbol(const std::string& definition) {
  const std::size_t equals = definition.find('=');
  const std::optional<std::int64_t> value =
      equals == std::string::npos ? std::nullopt : parse_integer(definition.substr(equals + 1));
  if (!value || equals == 0) fail("--defsym takes NAME=INTEGER, not '{}'", definition);
  return {definition.substr(0, equals), *value};
}

std::uint64_t parse_count(std::string_view option, std::string_view text, std::int64_t min,
                          std::int64_t max = INT64_MAX) {
  const std::optional<std::int64_t> value = parse_integer(text);
  if (!value || *value < min || *value > max)
    fail("{} takes a number from {} to {}, not '{}'", option, min, max, text);
  return static_cast<std::uint64_t>(*value);
}

emulator::Dim3 parse_dim3(std::string_view option, std::string_view text) {
  emulator::Dim3 size{1, 1, 1};
  const std::vector<std::string_view> parts = split(text, ',');
  if (parts.size() > size.size() || std::ssize(parts) != std::ranges::count(text, ',') + 1)
    fail("{} takes X[,Y[,Z]], not '{}'", option, text);
  for (std::size_t axis = 0; axis < parts.size(); ++axis)
    size.at(axis) = static_cast<std::uint32_t>(parse_count(option, parts[axis], 1, UINT32_MAX));
  return size;
}

std::vector<emulator::WorkgroupRange> parse_workgroups(std::string_view text) {
  constexpr std::string_view option = "--workgroups";
  std::vector<emulator::WorkgroupRange> ranges;
  for (const std::string_view part : split(text, ',')) {
    const std::size_t dash = part.find('-');
    const std::uint64_t first = parse_count(option, part.substr(0, dash), 0, UINT32_MAX);
    const std::string_view last = dash == std::string_view::npos ? part : part.substr(dash + 1);
    ranges.push_back(
        {first, parse_count(option, last, static_cast<std::int64_t>(first), UINT32_MAX)});
  }
  if (ranges.empty()) fail("{} takes numbers and ranges, as in 0,4-7", option);
  return ranges;
}

class Parser {
 public:
  Parser() {
    app_.set_version_flag("-V,--version", fmt::format("wavehone {}", version()));
    app_.require_subcommand(1);
    app_.footer(
        "Exit status: 0 done or clean, 1 errors found or not proved, 2 bad input or usage.");
    add_opt();
    add_check();
    add_fix();
    add_verify();
    add_stats();
    add_analyze();
    add_explain();
    add_run();
  }

  std::variant<Arguments, ExitStatus> parse(std::vector<std::string> args) && {
    args = normalise(std::move(args), syntax_of(app_));
    std::ranges::reverse(args);
    try {
      app_.parse(args);
    } catch (const CLI::Success& success) {
      app_.exit(success);
      return ExitStatus::done;
    } catch (const CLI::ParseError& error) {
      fail("{}; see --help", error.what());
    }
    unmark(arguments_.inputs);
    unmark(arguments_.kernel_arguments);
    arguments_.input_options.preprocesses =
        arguments_.command != Command::opt && arguments_.command != Command::fix;
    for (const std::string& symbol : symbols_) {
      arguments_.input_options.symbols.push_back(parse_symbol(symbol));
    }
    arguments_.format = formats_.at(format_);
    arguments_.emit_assembly = !emit_.empty();
    arguments_.traces = !traced_wave_.empty();
    if (arguments_.traces) arguments_.launch.traced_wave = parse_count("--trace", traced_wave_, 0);
    return std::move(arguments_);
  }

  [[nodiscard]] const CLI::App& definitions() const { return app_; }

 private:
  CLI::App& add_command(Command command, const std::string& name, const std::string& job) {
    CLI::App& app = *app_.add_subcommand(name, job);
    app.callback([this, command] { arguments_.command = command; });
    app.add_option("--mcpu", arguments_.input_options.cpu,
                   "The target, such as gfx942, where the input does not name it")
        ->type_name("CPU");
    app.add_option("--mattr", arguments_.input_options.features,
                   "Target features, such as +wavefrontsize64,-xnack")
        ->type_name("LIST");
    std::vector<std::string> formats{"text", "json"};
    if (command == Command::check) formats.emplace_back("sarif");
    if (command == Command::analyze) formats.emplace_back("html");
    app.add_option("--format", format_, "The form of the report")->check(CLI::IsMember(formats));
    if (command != Command::explain) {
      constexpr unsigned max_threads = 1024;
      app.add_option("-j,--jobs", arguments_.threads,
                     command == Command::run ? "How many threads share workgroups"
                                             : "How many threads share files and functions")
          ->check(CLI::Range(1U, max_threads));
    }
    return app;
  }

  void add_source_options(CLI::App& app) {
    app.add_option("-I", arguments_.input_options.include_folders, "A folder for included files")
        ->type_name("FOLDER")
        ->allow_extra_args(false);
    app.add_option("--defsym", symbols_, "Define an assembler symbol, as NAME=INTEGER")
        ->type_name("NAME=INTEGER")
        ->allow_extra_args(false);
    app.add_flag("--no-config", arguments_.ignores_projects, "Do not read wavehone.toml");
  }

  /// For the commands that write no program.
  void add_preprocessor_options(CLI::App& app) {
    add_source_options(app);
    app.add_option("-D", arguments_.input_options.macros, "Define a macro for a .S source")
        ->type_name("NAME[=TEXT]")
        ->allow_extra_args(false);
  }

  void add_input_and_output(CLI::App& app) {
    app.add_option("input", arguments_.inputs, "The file to read, or -")->required()->expected(1);
    app.add_option("-o,--output", arguments_.output, "The file to write, or -")
        ->type_name("FILE")
        ->required();
    app.add_option("--emit", emit_, "Write a code object as assembly")
        ->check(CLI::IsMember({"asm"}));
    add_source_options(app);
  }

  void add_allow(CLI::App& app) {
    app.add_option("--allow", arguments_.allowed_rules, "Pass over the findings of these rules")
        ->type_name("RULE,...")
        ->delimiter(',')
        ->allow_extra_args(false);
    app.add_flag("--allow-unread", arguments_.allows_unread,
                 "Do not fail for GPU code that cannot be read");
    app.add_flag("--pedantic", arguments_.selection.is_pedantic,
                 "Add the rules that only LLVM asks for, or that shipped kernels break");
    app.add_flag("--repeats", arguments_.lists_repeats, "Print each repeat of a finding in full");
  }

  void add_tuning(CLI::App& app) {
    const auto add = [&](const driver::TuningOption& option, const std::string& type,
                         const std::string& help) {
      const auto take = [this, option](const std::string& text) {
        option.set(arguments_.optimise.tuning,
                   parse_count(option.flag, text, option.min, option.max));
      };
      app.add_option_function<std::string>(std::string(option.flag), take, help)->type_name(type);
    };
    add(driver::lds_option, "BYTES", "LDS that is added at launch");
    add(driver::block_option, "N", "Work-items in a workgroup (default: as stated, or 256)");
    add(driver::max_occupancy_option, "WAVES", "Raise no kernel's waves per SIMD past this");
    add(driver::effort_option, "N", "How long to search for a schedule (default 1)");
  }

  void add_opt() {
    CLI::App& app = add_command(Command::opt, "opt", "Optimise a program");
    add_input_and_output(app);
    app.add_option("--passes", arguments_.optimise.passes,
                   "'none', or a comma-separated list of passes")
        ->type_name("PASS,...");
    add_tuning(app);
    app.add_flag("--trim-nops", arguments_.optimise.trims_nops,
                 "Also drop the wait states that no rule explains");
    app.add_flag("--expand", arguments_.optimise.expands,
                 "Write out macros, repetitions and includes to optimise their instructions");
    app.add_flag("--no-verify", arguments_.skips_proof, "Keep changes without proving them");
    app.add_flag("--remarks", arguments_.optimise.lists_remarks,
                 "List each rewrite, and each near miss with its reason");
    app.add_option("--print-after", arguments_.optimise.print_after,
                   "Print the IR after these passes")
        ->type_name("PASS,...");
    app.add_flag("--verify-each", arguments_.optimise.validates_ir,
                 "Validate the IR after each pass")
        ->envname("WAVEHONE_VERIFY_EACH");
    CLI::Option* output = app.get_option("--output")->required(false);
    const CLI::Option* diff = app.add_flag("--diff", arguments_.optimise.makes_diff,
                                           "Print the changes, and write nothing")
                                  ->excludes(output);
    app.parse_complete_callback([output, diff] {
      if (output->empty() && diff->empty()) throw CLI::RequiredError("--output");
    });
  }

  void add_check() {
    CLI::App& app = add_command(Command::check, "check", "Report hazards and missing waits");
    app.add_option("inputs", arguments_.inputs, "The files and folders to read, or -")->required();
    add_preprocessor_options(app);
    add_allow(app);
    app.add_flag("--strict", arguments_.is_strict, "Fail on warnings too");
    app.add_flag("--force-exclude", arguments_.excludes_named,
                 "Skip the files that wavehone.toml excludes even if they are named");
    CLI::Option* baseline =
        app.add_option("--baseline", arguments_.baseline, "Pass over the findings in this file")
            ->type_name("FILE");
    app.add_option("--write-baseline", arguments_.new_baseline, "Record all findings in this file")
        ->type_name("FILE")
        ->excludes(baseline);
  }

  void add_fix() {
    CLI::App& app = add_command(Command::fix, "fix", "Insert the waits that check asks for");
    add_input_and_output(app);
    add_allow(app);
    app.add_flag("--errors-only", arguments_.selection.errors_only, "Leave the warnings");
  }

  void add_verify() {
    CLI::App& app = add_command(Command::verify, "verify", "Prove that two programs do the same");
    app.add_option("inputs", arguments_.inputs, "The original, then the changed program")
        ->required()
        ->expected(2)
        ->allow_extra_args(false);
    add_preprocessor_options(app);
    CLI::Option* run = app.add_flag("--run", arguments_.compares_runs,
                                    "In place of the proof, run both and compare their buffers");
    const std::vector<CLI::Option*> launch = add_launch(app);
    for (CLI::Option* option : launch) option->needs(run);
    run->needs(launch[0], launch[1]);
    const auto add_tolerance = [&](const std::string& name, double driver::Tolerance::* field,
                                   const std::string& help) {
      const auto take = [this, field](double value) {
        driver::Tolerance tolerance = arguments_.tolerance.value_or(driver::Tolerance{});
        tolerance.*field = value;
        arguments_.tolerance = tolerance;
      };
      app.add_option_function<double>(name, take, help)->type_name("NUMBER")->needs(run);
    };
    add_tolerance("--atol", &driver::Tolerance::absolute, "Let floats differ by this much");
    add_tolerance("--rtol", &driver::Tolerance::relative,
                  "Let floats also differ by this fraction of the first program's value");
  }

  void add_stats() {
    CLI::App& app = add_command(Command::stats, "stats", "Print each kernel's figures");
    app.add_option("inputs", arguments_.inputs, "The files to read, or -")->required();
    add_preprocessor_options(app);
  }

  void add_analyze() {
    CLI::App& app = add_command(Command::analyze, "analyze", "Show where each loop's time goes");
    app.add_option("inputs", arguments_.inputs, "The file to read, or -; or two files to compare")
        ->required()
        ->expected(1, 2);
    app.add_option("-o,--output", arguments_.output, "Write the report to this file")
        ->type_name("FILE");
    app.add_option("--kernel", arguments_.analyze.kernel, "Only the function of this name")
        ->type_name("NAME");
    const auto add = [&](const driver::LaunchRange& range, const std::string& type,
                         const std::string& help) {
      const auto take = [this, range](const std::string& text) {
        arguments_.analyze.launch.*range.field =
            static_cast<unsigned>(parse_count(range.flag, text, range.min, range.max));
      };
      app.add_option_function<std::string>(std::string(range.flag), take, help)->type_name(type);
    };
    add(driver::waves_range, "N", "Waves on a SIMD (default: the kernel's occupancy)");
    add(driver::block_range, "N", "Work-items in a workgroup (default: as stated, or 256)");
    add(driver::lds_range, "BYTES", "Dynamic LDS");
    add(driver::latency_range, "CYCLES", "The latency of a vector load");
    app.add_option("--profile", arguments_.profiles,
                   "The JSON report of run --profile, once for each input")
        ->type_name("FILE")
        ->allow_extra_args(false);
    app.add_flag("--listing", arguments_.has_listing,
                 "Also list each loop's instructions and source lines");
    add_preprocessor_options(app);
  }

  void add_explain() {
    CLI::App& app = add_command(Command::explain, "explain", "Describe an instruction or a rule");
    app.add_option("name", arguments_.inputs, "A mnemonic, a rule, or 'rules' to list them")
        ->type_name("TOPIC")
        ->required()
        ->expected(1);
  }

  /// Returns the added options. The first two, --grid and --block, have no default.
  std::vector<CLI::Option*> add_launch(CLI::App& app) {
    emulator::Launch& launch = arguments_.launch;
    const auto add = [&](const std::string& name, const std::string& type, const std::string& help,
                         const std::function<void(const std::string&)>& take) {
      return app.add_option_function(name, take, help)->type_name(type);
    };
    return {
        add("--grid", "X[,Y,Z]", "How many workgroups",
            [&](const auto& text) { launch.grid = parse_dim3("--grid", text); }),
        add("--block", "X[,Y,Z]", "How many work-items in each",
            [&](const auto& text) { launch.block = parse_dim3("--block", text); }),
        add("--lds", "BYTES", "Dynamic LDS",
            [&](const auto& text) {
              launch.dynamic_lds =
                  static_cast<std::uint32_t>(parse_count("--lds", text, 0, UINT32_MAX));
            }),
        add("--max-steps", "N",
            fmt::format("Stop a wave after N instructions (default {})", launch.max_steps),
            [&](const auto& text) { launch.max_steps = parse_count("--max-steps", text, 1); }),
        add("--workgroups", "N[-M],...", "Run only these workgroups, numbered with X fastest",
            [&](const auto& text) { launch.workgroups = parse_workgroups(text); }),
        app.add_flag_callback(
            "--no-races", [&] { launch.detects_races = false; },
            "Do not stop at races, early uses or undefined values"),
        app.add_option("--args", arguments_.arguments_file,
                       "A JSON file with arguments by name, structs and arrays of pointers")
            ->type_name("FILE"),
        app.add_option("--kernel", arguments_.kernel, "The kernel, where there are several")
            ->type_name("NAME"),
        app.add_option("arguments", arguments_.kernel_arguments,
                       "FILE.npy, inout:FILE.npy, i32:5, f32:1.5 and the like, lds:BYTES, null"),
    };
  }

  void add_run() {
    CLI::App& app = add_command(Command::run, "run", "Execute a kernel on the CPU");
    app.add_option("input", arguments_.inputs, "The file to read, or -")
        ->required()
        ->expected(1)
        ->allow_extra_args(false);
    const std::vector<CLI::Option*> launch = add_launch(app);
    launch[0]->required();
    launch[1]->required();
    app.add_flag(
        "--trace{0}", traced_wave_,
        "Print the instructions of the first wave, or with =N of wave N, and their results");
    app.add_flag("--profile", arguments_.launch.profiles,
                 "Count executions, LDS bank conflicts and cache lines, by instruction and line");
    add_preprocessor_options(app);
  }

  const std::map<std::string, Format> formats_{{"text", Format::text},
                                               {"json", Format::json},
                                               {"sarif", Format::sarif},
                                               {"html", Format::html}};
  CLI::App app_{"An optimiser and checker for AMD GPU machine code.", "wavehone"};
  Arguments arguments_;
  std::vector<std::string> symbols_;
  std::string format_ = "text";
  std::string emit_;
  std::string traced_wave_;
};

}  // namespace

std::string_view version() { return WAVEHONE_VERSION; }

Syntax syntax() { return syntax_of(Parser().definitions()); }

std::variant<Arguments, ExitStatus> parse_arguments(std::vector<std::string> args) {
  return Parser().parse(std::move(args));
}

}  // namespace wavehone::cli
