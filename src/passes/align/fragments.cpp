#include "passes/align/fragments.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include <llvm/ADT/DenseMap.h>

#include "analysis/loops.h"

namespace wavehone::passes {
namespace {

std::int64_t bytes_saved(const ir::Block& block) {
  std::int64_t saved = block.kind == ir::Block::Kind::code ? block.source.size : 0;
  for (const ir::Instruction& instruction : block.instructions) saved -= instruction.size;
  return saved;
}

/// The `s_nop` that end the block and have no statement of their own.
std::size_t trailing_padding(const ir::Block& block) {
  const auto last = std::find_if_not(
      block.instructions.rbegin(), block.instructions.rend(), [](const ir::Instruction& each) {
        return each.is_pinned && each.opcode->has(isa::Trait::is_padding);
      });
  return static_cast<std::size_t>(last - block.instructions.rbegin());
}

/// Places blocks as `ir::lay_out` does in a code object, and as the assembler does in a source.
class FragmentBuilder {
 public:
  FragmentBuilder(bool functions_stay, const std::function<void(const FragmentChain&)>& visit)
      : functions_stay_(functions_stay), visit_(visit) {}

  void add(std::size_t index, const ir::Function& function, const ir::Function& input) {
    analysis::LoopInfo loops(input);
    const std::vector<timing::StallAt> stalls = timing::find_stalls(input, loops);
    if (function.cfg_revision != input.cfg_revision) loops = analysis::LoopInfo(function);
    old_stalls_.clear();
    for (const timing::StallAt& each : stalls) old_stalls_[input[each.at].id] = each.cycles;

    std::vector<std::int64_t> saved;
    saved.reserve(function.blocks.size());
    for (const ir::Block& block : function.blocks) saved.push_back(bytes_saved(block));
    // Reordered code may grow, as its loops are faster for it.
    constexpr std::uint32_t reordering_allowance = 128;
    const std::uint32_t allowance =
        function.any_instruction([](const ir::Instruction& each) { return each.is_moved; })
            ? reordering_allowance
            : 0;
    std::int64_t unshared = std::accumulate(saved.begin(), saved.end(), std::int64_t{0});

    for (ir::BlockIndex block = 0; block < function.blocks.size();) {
      start_fragment(index, function.blocks[block], block == 0);
      std::int64_t spare = 0;
      do {
        spare += saved[block];
        add_block(function, block, loops);
        ++block;
      } while (block < function.blocks.size() && !is_placed(function.blocks[block], false));
      spare = std::max<std::int64_t>(std::min(spare, unshared), 0);
      unshared -= spare;
      chain_.fragments.back().spare_bytes = static_cast<std::uint32_t>(spare) + allowance;
    }
  }

  void finish() {
    if (!chain_.fragments.empty()) visit_(chain_);
    chain_.fragments.clear();
  }

 private:
  /// Whether the block keeps its place in a fetch window, whatever comes before it.
  [[nodiscard]] bool is_anchored(const ir::Block& block, bool is_first) const {
    if (block.source.offset == 0 ||
        (block.alignment >= isa::fetch_window && block.max_padding == 0))
      return true;
    return functions_stay_ ? is_first || block.is_fixed
                           : block.is_fixed && block.kind == ir::Block::Kind::code;
  }

  [[nodiscard]] bool is_placed(const ir::Block& block, bool is_first) const {
    return block.alignment > 1 || is_anchored(block, is_first);
  }

  void start_fragment(std::size_t function, const ir::Block& block, bool is_first) {
    if (is_anchored(block, is_first) || chain_.fragments.empty()) {
      finish();
      chain_.address = block.source.offset;
    } else if (block.alignment > 1) {
      std::vector<CodeItem>& items = chain_.fragments.back().items;
      items.resize(items.size() - padding_);
    }
    chain_.fragments.push_back(
        {.function = function, .alignment = block.alignment, .max_padding = block.max_padding});
    run_ = 0;
  }

  void add_block(const ir::Function& function, ir::BlockIndex index,
                 const analysis::LoopInfo& loops) {
    const ir::Block& block = function.blocks[index];
    std::vector<CodeItem>& items = chain_.fragments.back().items;
    if (block.kind != ir::Block::Kind::code) {
      const auto size = static_cast<std::uint8_t>(block.source.size % isa::fetch_window);
      items.push_back({.fetched = {size}});
      padding_ = block.kind == ir::Block::Kind::padding ? 1 : 0;
      return;
    }
    padding_ = trailing_padding(block);
    const bool leads_to_loop = index + 1 < function.blocks.size() && loops.starts_loop(index + 1);
    for (std::uint32_t nth = 0; nth < block.instructions.size(); ++nth) {
      const ir::Instruction& instruction = block.instructions[nth];
      const bool is_short = instruction.size == 4 && !instruction.is_pinned;
      const bool has_shrunk = is_short && instruction.source.size == 8;
      const bool is_last = nth + 1 + padding_ == block.instructions.size();
      items.push_back({
          .at = {index, nth},
          .fetched = timing::fetched_at(function, loops, {index, nth}),
          .depth = static_cast<std::uint8_t>(loops.depth(index)),
          .old_stall = old_stalls_.lookup(instruction.id),
          .may_grow = has_shrunk || (is_short && instruction.opcode->is_vector_alu()),
          .has_shrunk = has_shrunk,
          .takes_nop =
              is_last && (leads_to_loop || loops.depth(index) == 0) && may_follow_nop(instruction),
      });
      run_ = items.back().fetched.extends_run() ? run_ + 1 : 0;
      if (run_ == isa::slow_run) {
        CodeItem& first = items[items.size() - run_];
        first.takes_nop = may_follow_nop(function[first.at]);
      }
    }
  }

  /// A pinned instruction may rely on its distance from an `s_getpc_b64`.
  static bool may_follow_nop(const ir::Instruction& instruction) {
    return !instruction.is_pinned || instruction.opcode->control != isa::Control::none;
  }

  bool functions_stay_;
  const std::function<void(const FragmentChain&)>& visit_;
  FragmentChain chain_;
  std::size_t padding_ = 0;  ///< how many trailing items are padding that alignment regenerates
  std::size_t run_ = 0;      ///< how many trailing items are 8-byte VALU instructions of a loop
  llvm::DenseMap<ir::InstId, std::uint8_t> old_stalls_;  ///< the input's, in cycles
};

}  // namespace

void for_each_chain(const ir::Module& edited, const ir::Module& input,
                    const std::function<void(const FragmentChain&)>& visit) {
  FragmentBuilder builder(edited.functions_stay, visit);
  for (std::size_t index = 0; index < edited.functions.size(); ++index) {
    if (timing::has_fetch_windows(edited.functions[index]))
      builder.add(index, edited.functions[index], input.functions[index]);
  }
  builder.finish();
}

}  // namespace wavehone::passes
