// Writes the contents of a listing's sections.
#pragma once

#include <string>

#include "formats/disasm/annotations.h"

namespace wavehone::formats::listing {

/// Every listed section, from its directive to its last byte.
std::string write_sections(const Plan& plan);

}  // namespace wavehone::formats::listing
