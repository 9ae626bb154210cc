// Which physical VGPRs and AGPRs hold a value that is read later, lane by lane.
#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "ir/module.h"
#include "mc/vector_set.h"

namespace wavehone::analysis {

/// Whether the instruction reads dword `element` of the vector register in `slot`.
bool reads_element(const ir::Instruction& instruction, unsigned slot, unsigned element);

/// For finished code that `DefUse` can describe, and in which no instruction is a barrier.
class VectorLiveness {
 public:
  explicit VectorLiveness(const ir::Function& function);

  [[nodiscard]] const mc::VectorSet& on_entry(ir::BlockIndex block) const {
    return blocks_[block].on_entry;
  }
  [[nodiscard]] const mc::VectorSet& on_exit(ir::BlockIndex block) const {
    return blocks_[block].on_exit;
  }

  /// Whether the write at `at` leaves lanes or bits of this register that are read later.
  [[nodiscard]] bool keeps_old_value(ir::Position at, unsigned number) const {
    return std::ranges::binary_search(blocks_[at.block].partial_writes,
                                      std::pair(at.index, number));
  }

  struct OfBlock {
    mc::VectorSet on_entry;
    mc::VectorSet on_exit;
    std::vector<std::pair<std::uint32_t, unsigned>> partial_writes;  ///< index and register; sorted
  };

 private:
  std::vector<OfBlock> blocks_;
};

}  // namespace wavehone::analysis
