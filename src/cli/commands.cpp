#include "cli/commands.h"

#include <nlohmann/json.hpp>

#include "cli/console.h"
#include "driver/explain.h"
#include "driver/reports.h"
#include "support/files.h"

namespace wavehone::cli {
namespace {

template <typename Report>
void print(const Report& report, const Arguments& arguments) {
  print_output(arguments.format == Format::text ? driver::to_text(report)
                                                : driver::to_text(driver::to_json(report)));
}

/// The table goes to stderr. So does JSON, if the program itself goes to stdout.
void report(const driver::Optimised& result, const Arguments& arguments) {
  if (arguments.format == Format::text) {
    print_messages(result.notes);
    print_message(driver::to_text(result));
    return;
  }
  const std::string json = driver::to_text(driver::to_json(result));
  arguments.output == "-" ? print_message(json) : print_output(json);
}

ExitStatus opt(const Arguments& arguments) {
  const std::string& input = arguments.inputs.front();
  const driver::Optimised result =
      driver::optimise(display_name(input), read_file(input),
                       {arguments.input_options, arguments.passes, arguments.emit_assembly});
  write_file(arguments.output, result.bytes, arguments.emit_assembly ? "" : input);
  report(result, arguments);
  return ExitStatus::done;
}

/// One bad input does not hide the figures of the others.
ExitStatus stats(const Arguments& arguments) {
  ExitStatus status = ExitStatus::done;
  driver::Measured all;
  for (const std::string& input : arguments.inputs) {
    driver::Measured one;
    try {
      one = driver::measure(display_name(input), read_file(input), arguments.input_options);
    } catch (const Error& error) {
      one.notes = error.diagnostics();
      status = ExitStatus::bad_input;
    }
    print_messages(one.notes);
    all.documents.insert(all.documents.end(), one.documents.begin(), one.documents.end());
    all.notes.insert(all.notes.end(), one.notes.begin(), one.notes.end());
  }
  print(all, arguments);
  return status;
}

std::vector<isa::Target> targets_of(const formats::InputOptions& options) {
  std::vector<isa::Target> targets;
  if (!options.cpu.empty()) {
    const isa::Chip& chip = isa::require_chip(isa::TargetId::parse(options.cpu).processor);
    return {isa::Target::of(chip, options.features)};
  }
  for (const isa::Chip& chip : isa::chips()) {
    if (targets.empty() || !targets.back().is(chip.architecture))
      targets.push_back(isa::Target::of(chip));
  }
  return targets;
}

ExitStatus explain(const Arguments& arguments) {
  print(driver::explain(arguments.inputs.front(), targets_of(arguments.input_options)), arguments);
  return ExitStatus::done;
}

}  // namespace

ExitStatus run(const Arguments& arguments) {
  switch (arguments.command) {
    case Command::opt: return opt(arguments);
    case Command::stats: return stats(arguments);
    case Command::explain: break;
  }
  return explain(arguments);
}

}  // namespace wavehone::cli
