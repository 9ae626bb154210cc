#include "driver/check/baseline.h"

#include "target.h"

namespace wavehone::fuzz {

void try_input(ByteView input) {
  const std::string text = driver::Baseline::parse("-", input).text();
  try {
    require(driver::Baseline::parse("-", text).text() == text, "a baseline reads back the same");
  } catch (const Error& error) {
    require(false, fmt::format("what was written can be read, but: {}", error.what()));
  }
}

}  // namespace wavehone::fuzz
