#include <csignal>
#include <exception>
#include <new>

#include "cli/commands.h"
#include "cli/console.h"
#include "cli/refusal.h"
#include "support/malloc_tuning.h"

int main(int argc, char** argv) {
  using namespace wavehone;
  // Override the inherited signal dispositions: a closed pipe ends the process quietly, and
  // exceeding the file size limit is a write error.
  std::signal(SIGPIPE, SIG_DFL);
  std::signal(SIGXFSZ, SIG_IGN);
  tune_heap();
  const std::vector<std::string> args(argv + 1, argv + argc);
  try {
    const auto parsed = cli::parse_arguments(args);
    const auto* arguments = std::get_if<cli::Arguments>(&parsed);
    return static_cast<int>(arguments != nullptr ? cli::run(*arguments)
                                                 : std::get<cli::ExitStatus>(parsed));
  } catch (const Error& error) {
    cli::print_refusal(error.diagnostics(), args);
  } catch (const std::bad_alloc&) {
    cli::print_message("wavehone: error: out of memory\n");
  } catch (const std::exception& error) {
    cli::print_message("wavehone: internal error: ");
    cli::print_message(error.what());
    cli::print_message("\n");
  }
  return static_cast<int>(cli::ExitStatus::bad_input);
}
