// A finding in words.
#pragma once

#include <string>

#include "checks/findings.h"

namespace wavehone::checks {

struct Wording {
  /// "v_add_f32 reads v12 3 wait states after v_mfma_f32_4x4x1_16b_f32 wrote it; gfx950 needs 4"
  std::string problem;
  std::string producer;  ///< "written here"; empty if the finding has none
  /// "insert `s_nop 4` before", for the consumer's place to complete; empty if nothing repairs it.
  std::string remedy;
};

Wording describe(const Finding& finding, const ir::Function& function);

/// What the rule asks for, such as "2 wait states" or "s_waitcnt_depctr".
std::string requirement_of(const Rule& rule);

}  // namespace wavehone::checks
