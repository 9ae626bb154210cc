// A step of the build: writes the manuals into the folder that it is given.
#include <exception>

#include "cli/arguments.h"
#include "cli/console.h"
#include "cli/manuals/manuals.h"
#include "support/files.h"

int main(int argc, char** argv) try {
  using namespace wavehone;
  if (argc != 2) fail("the one argument is the folder to write to");
  const std::string stem = std::string(argv[1]) + "/wavehone.";
  const cli::Syntax program = cli::syntax();
  write_file(stem + "1", cli::man_page(program));
  write_file(stem + "bash", cli::bash_completion(program));
  write_file(stem + "fish", cli::fish_completion(program));
  write_file(stem + "zsh", cli::zsh_completion(program));
  return 0;
} catch (const std::exception& error) {
  wavehone::cli::print_message(error.what());
  wavehone::cli::print_message("\n");
  return 1;
}
