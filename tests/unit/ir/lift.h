// Assembles the source of one function.
#pragma once

#include <string>

#include "formats/assembly/assembly.h"

namespace wavehone::ir {

inline Function lift(const std::string& cpu, const std::string& code) {
  return formats::open_assembly("k.s", "k:\n" + code + "\ns_endpgm\n", {.cpu = cpu})
      ->module()
      .functions.front();
}

}  // namespace wavehone::ir
