// MIR is read, changed and written, since the passes count on what the reader lets through.
#include "driver/fix.h"
#include "driver/optimise.h"
#include "formats/mir/yaml_reader.h"
#include "target.h"

namespace wavehone::fuzz {

void try_input(ByteView input) {
  if (!formats::mir::is_mir(input)) fail("not MIR");
  // A seed's first line names the target of functions that name none, as "# gfx942".
  const std::string_view first_line = input.substr(0, input.find('\n'));
  const formats::InputOptions options{
      .cpu = first_line.starts_with("# gfx") ? std::string(first_line.substr(2)) : "gfx942"};
  driver::optimise("input", input, {.input = options, .passes = "fold,dpp,mfma,dce,shrink"});
  driver::fix("input", input, {.input = options, .output_name = "output"});
}

}  // namespace wavehone::fuzz
