// Keeps the runs of 8-byte instructions in gfx9 loops on 8-byte boundaries.
#pragma once

#include <vector>

#include "ir/module.h"

namespace wavehone::passes {

/// A smaller instruction that could take another's place.
struct Offer {
  std::size_t function = 0;
  ir::Position at;
  ir::Instruction replacement;
};

/// Drops the offers that save the fewest bytes, so that the rest move no aligned run off its
/// boundary. `offers` are in program order.
void decline_misaligning(std::vector<Offer>& offers, const ir::Module& module);

}  // namespace wavehone::passes
