// The text of findings.
#pragma once

#include <string>
#include <vector>

#include "checks/findings.h"

namespace wavehone::checks {

struct FindingText {
  /// "v_add_f32 reads v12 3 wait states after v_mfma_f32_4x4x1_16b_f32 wrote it; gfx950 needs 4"
  std::string problem;
  std::string producer;  ///< "written here"; empty if the finding has none
  /// Such as "insert `s_nop 4` before", which the consumer's location completes. Empty without a
  /// remedy.
  std::string remedy;
  std::vector<std::string> insertions;  ///< the lines that `remedy` puts before the consumer
};

FindingText describe(const Finding& finding, const ir::Function& function);

/// What the rule asks for, such as "2 wait states" or "s_waitcnt_depctr".
std::string requirement_of(const Rule& rule);

}  // namespace wavehone::checks
