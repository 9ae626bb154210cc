// Edited code as it will lie in the output, reduced to what its alignment depends on.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "ir/module.h"
#include "timing/fetch_alignment.h"

namespace wavehone::passes {

/// An instruction, or a block of data or padding.
struct CodeItem {
  static constexpr ir::BlockIndex nowhere = ~ir::BlockIndex{0};

  ir::Position at{nowhere};
  timing::Fetched fetched;
  std::uint8_t depth = 0;      ///< of loops
  std::uint8_t old_stall = 0;  ///< the cycles that its fetch lost in the input
  bool may_grow = false;       ///< it has 4 bytes, and may have an encoding of 8
  bool has_shrunk = false;     ///< it had 8 in the input
  bool takes_nop = false;      ///< an `s_nop` may be inserted before it
};

/// Code of one function, with no alignment inside it.
struct Fragment {
  std::size_t function = 0;
  std::uint32_t alignment = 1;
  std::uint32_t max_padding = 0;  ///< as in `ir::Block`
  std::uint32_t spare_bytes = 0;  ///< how much it may grow
  std::vector<CodeItem> items;
};

/// Fragments that move together: the first has a known offset in its fetch window, and each later
/// fragment follows its predecessor.
struct FragmentChain {
  std::uint32_t address = 0;
  std::vector<Fragment> fragments;
};

/// `edited` is a changed copy of `input`.
void for_each_chain(const ir::Module& edited, const ir::Module& input,
                    const std::function<void(const FragmentChain&)>& visit);

}  // namespace wavehone::passes
